import { chunks } from "../../games/lists.ts";
import { isMentionable } from "../../services/notices/outbox.ts";
import { readStart, startKind } from "../../services/notices/starts.ts";
import { type Mention, readMention, turnKind } from "../../services/notices/turns.ts";
import { reportMentioned, reportStart } from "../../services/notices/unheard.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import type { Screen } from "../contract.ts";
import { mention } from "../ui/markdown.ts";
import type { NoticeHandler } from "./contract.ts";

/** Discord's limit for `allowed_mentions`. */
const mostInOneMessage = 100;

/** As many messages as it takes to notify everyone. `draw` is given each one's mentions as text. */
export function mentioning(
  userIds: readonly (string | null)[],
  draw: (mentions: string) => Screen,
): Screen[] {
  return chunks(userIds.filter(isMentionable), mostInOneMessage).map((pings) => ({
    ...draw(pings.map(mention).join(" ")),
    pings,
  }));
}

/** Mentions whoever a game waits for, until they have moved. */
export function turnNotices(hosted: HostedGame, draw: (due: Mention) => Screen): NoticeHandler {
  return {
    kind: turnKind(hosted),
    earlier: "remove",
    async draw(context, { subject }) {
      const due = await readMention(context, hosted, subject);
      return due && { ...draw(due), pings: due.userIds };
    },
    async report(context, { subject, data, isLate }, isHeard) {
      if (isLate || !isHeard) await reportMentioned(context, hosted, subject, data.turn, isHeard);
    },
  };
}

/** Mentions those who have not noticed that a game without turns has begun, until it ends. */
export function startNotices(
  hosted: HostedGame,
  draw: (due: Omit<Mention, "turn">) => Screen,
): NoticeHandler {
  return {
    kind: startKind(hosted),
    earlier: "remove",
    async draw(context, { subject }) {
      const due = await readStart(context, hosted, subject);
      return due && { ...draw(due), pings: due.userIds };
    },
    async report(context, { subject, isLate }, isHeard) {
      if (isLate || !isHeard) await reportStart(context, hosted, subject, isHeard);
    },
  };
}
