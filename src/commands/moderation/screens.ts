import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type {
  ModeratedResult,
  Paged,
  PlayerRecord,
  readActions,
  readSetAsideResults,
} from "../../services/moderation/reading.ts";
import { controls as adminControls } from "../admin/controls.ts";
import type { Replay, Screen } from "../contract.ts";
import { shownName } from "../play/presentation.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  type ButtonColour,
  button,
  divider,
  panel,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { mention, relativeTime } from "../ui/markdown.ts";
import { controls, type PlayerAction } from "./controls.ts";
import { type ModerationContext, resultChoice, resultDate, resultTitle, statusMarks } from "./wording.ts";

function homeButton(say: Sentences): Button {
  return button(adminControls.home.id({ page: 0 }), { label: say.common.back });
}

function resultText(reader: ModerationContext, result: ModeratedResult): string {
  const { statuses, meanings } = reader.context.say.moderation.result;
  return [
    `**${resultTitle(reader, result)}**`,
    [resultDate(reader, result), `${statusMarks[result.status]} ${statuses[result.status]}`].join(dot),
    `-# ${meanings[result.status]}`,
  ].join("\n");
}

export function playerScreen(reader: ModerationContext, player: PlayerRecord, notice?: string): Screen {
  const { say } = reader.context;
  const words = say.moderation.player;
  const { userId: user, name, nickname, isHidden, isNicknameOff, result, latest } = player;
  const act = (action: PlayerAction, colour?: ButtonColour): Button =>
    button(controls.act.id({ action, user, game: result?.gameId }), { label: words.actions[action], colour });
  const resultRow = ({ gameId: game, status, game: played }: ModeratedResult): Row =>
    row(
      reader.games.some(({ hosted, watch }) => watch && hosted.rules.name === played) &&
        button(controls.watch.id({ user, game }), { label: words.watch, emoji: "🎞️" }),
      (status === "counts" || status === "restored") && act("strike", "red"),
      (status === "struck" || status === "held") && act("restore", "green"),
    );
  const others = latest.filter(({ gameId }) => gameId !== result?.gameId);
  return screen([
    panel([
      text(
        `### 🛡️ ${name === null ? say.admin.hiding.neverPlayed : shownName(name)}`,
        notice && `✅ ${notice}`,
        words.account(mention(user), user),
        nickname && (isNicknameOff ? words.nicknameOff : words.nickname)(shownName(nickname)),
        isHidden && words.hidden,
      ),
      row(
        act(isHidden ? "unhide" : "hide"),
        (nickname !== null || isNicknameOff) && act(isNicknameOff ? "nickname-on" : "nickname-off"),
      ),
      (result || others.length > 0) && divider(),
      result && text(resultText(reader, result)),
      result && resultRow(result),
      others.length > 0 &&
        select(
          controls.result.id({}),
          words.results,
          others.map((other) => resultChoice(reader, other)),
        ),
    ]),
    row(homeButton(say)),
  ]);
}

function pageRow(say: Sentences, { page, hasMore }: Paged<unknown>, list: typeof controls.log): Row {
  const { newer, older } = say.history;
  return row(
    homeButton(say),
    page > 0 && button(list.id({ page: page - 1 }), { label: newer }),
    hasMore && button(list.id({ page: page + 1 }), { label: older }),
  );
}

export function setAsideScreen(
  reader: ModerationContext,
  results: Awaited<ReturnType<typeof readSetAsideResults>>,
): Screen {
  const { say } = reader.context;
  const words = say.moderation.setAside;
  const choices = results.items.map((result) => {
    const { label, description, ...choice } = resultChoice(reader, result);
    return { ...choice, label: [result.name, label].join(dot), description };
  });
  return screen([
    panel([
      text(`### ⚖️ ${words.title}`, choices.length > 0 ? words.explanation : words.empty),
      choices.length > 0 && select(controls.result.id({}), words.choose, choices),
    ]),
    pageRow(say, results, controls.setAside),
  ]);
}

export function logScreen(reader: ModerationContext, log: Awaited<ReturnType<typeof readActions>>): Screen {
  const { say } = reader.context;
  const words = say.moderation.log;
  const who = (userId: string | null): string => (userId ? mention(userId) : say.common.formerPlayer);
  const lines = log.items.flatMap(({ at, action, moderatorId, userId, result }) => [
    words.actions[action](who(moderatorId), who(userId)),
    `-# ${relativeTime(at)}${result ? dot + resultTitle(reader, result) : ""}`,
  ]);
  return screen([
    panel([text(`### 📜 ${words.title}`), lines.length > 0 ? text(...lines) : text(words.empty)]),
    pageRow(say, log, controls.log),
  ]);
}

export function watchScreen(
  reader: ModerationContext,
  result: ModeratedResult,
  watched: Replay,
  wanted: number,
): Screen {
  const { userId: user, gameId: game } = result;
  const last = watched.pageCount - 1;
  const page = Math.min(wanted, last);
  const steps = [
    ["⏮️", 0],
    ["◀️", Math.max(0, page - 1)],
    ["▶️", Math.min(last, page + 1)],
    ["⏭️", last],
  ] as const;
  const paging = steps.map(([emoji, to], slot) =>
    button(controls.watch.id({ user, game, page: to, slot }), { emoji, disabled: to === page }),
  );
  const heading = text(
    `### 🎞️ ${resultTitle(reader, result)}`,
    [mention(user), resultDate(reader, result)].join(dot),
  );
  return screen([heading, ...watched.screen.components, last > 0 && row(...paging)], watched.screen.uploads);
}
