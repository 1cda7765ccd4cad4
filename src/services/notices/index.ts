import { eventRules } from "../../games/events/game.ts";
import type { Draft } from "../../host/draft.ts";
import type { EventDraft } from "../events/hosted.ts";
import { noticeEvent } from "../events/notices.ts";
import { eventRound } from "../events/round-games.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { noticePublic, type Renewals } from "./public-message.ts";
import { noticeRematch } from "./rematches.ts";
import { noticeStart } from "./starts.ts";
import { noticeTurn } from "./turns.ts";

/** Runs on every new version of a game, whether a player, a computer or a deadline made it. */
export function recordNotices(
  games: readonly HostedGame[],
  draft: Draft,
  now: number,
  renewals: Renewals,
): void {
  if (draft.gameName === eventRules.name) noticeEvent(draft as EventDraft);
  const hosted = games.find(({ rules }) => rules.name === draft.gameName);
  // The channel hears of an event's games through the event's own message.
  if (!hosted?.shared || hosted.modes[draft.mode] === "own" || eventRound.of(draft)) return;
  if (hosted.modes[draft.mode] === "lobby") noticeTurn(hosted, draft, now);
  noticeRematch(draft);
  noticeStart(hosted, draft, now);
  noticePublic(hosted, draft, now, renewals);
  if (draft.next) recordNotices(games, draft.next, now, renewals);
}
