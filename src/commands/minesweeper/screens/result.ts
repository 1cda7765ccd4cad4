import { minesweeper } from "../../../games/minesweeper/game.ts";
import { rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import { isPlayedAlone } from "../../../games/minesweeper/state.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Look } from "../../../render/look.ts";
import type { Context, Screen, Upload } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import { type Presentation, unlessBusy } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  type Button,
  button,
  divider,
  outcomeColours,
  panel,
  picture,
  present,
  type Row,
  row,
  text,
} from "../../ui/components.ts";
import { dot } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import type { Place } from "../desk.ts";
import { replayTask } from "../tasks.ts";
import { creditLines, leaderLines, personalLines } from "./achievements.ts";
import { captionOf } from "./board.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { sizeTitle } from "./wording.ts";

export async function replayUpload(
  { host, workers }: Context,
  { match, seat }: Place,
  look: Look,
): Promise<Upload> {
  const log = await host.log(minesweeper, match.id);
  return { name: "replay.gif", data: await workers.run(replayTask, { log, seat, look }) };
}

export async function finalFigure(
  context: Context,
  place: Place,
  presentation: Presentation,
): Promise<Figure> {
  const { say, look, animated } = presentation;
  const { board, isOver } = place.view;
  const altText = say.minesweeper.result.altText(sizeTitle(board, say));
  const still = boardFigure(board, {}, presentation, altText);
  const replay = animated && isOver && still.upload && (await unlessBusy(replayUpload(context, place, look)));
  return replay ? { ...still, component: picture(replay, altText), upload: replay } : still;
}

export function paceText(
  view: MinesweeperView,
  { durationMs, solvedThreeBV }: Result,
  say: Sentences,
): string {
  // A board that one click clears takes no time at all.
  const seconds = Math.max(durationMs ?? 0, 100) / 1000;
  return say.minesweeper.result.pace(solvedThreeBV / seconds, solvedThreeBV / Math.max(1, view.actions));
}

function figureLines(view: MinesweeperView, result: Result, say: Sentences): string[] {
  const words = say.minesweeper.result;
  if (result.durationMs === null) return [];
  const time = `⏱️ ${words.time} **${say.format.duration(result.durationMs)}**`;
  const score = result.score !== null && `⭐ ${words.score} **${say.format.number(result.score)}**`;
  const threeBV = result.how === "won" ? `${result.threeBV}` : `${result.solvedThreeBV}/${result.threeBV}`;
  return [present([time, score]).join(dot), `📐 3BV ${threeBV}${dot}${paceText(view, result, say)}`];
}

function leaderboardLink(context: Context, { mode, rules }: MinesweeperView): Button {
  const { kind, controls: scheme } = rules;
  const size = rankedSizeOf(rules.size) ?? "small";
  if (mode === "daily") return leaderboardButton(context, { game: "minesweeper", ranking: "daily" });
  return leaderboardButton(context, {
    game: "minesweeper",
    ranking: "time",
    size,
    board: kind,
    controls: scheme,
  });
}

function buttonRows(context: Context, { match, view }: Place, say: Sentences): Row[] {
  const words = say.minesweeper.result;
  const game = { game: match.id };
  const isOwn = isPlayedAlone(view.mode);
  const next = row(
    button(controls.again.id(game), { label: say.common.playAgain, colour: "green" }),
    isOwn && leaderboardLink(context, view),
    isOwn && button(controls.setup.id({}), { label: words.newGame }),
  );
  if (!view.isOver || view.startedAt === null) return [next];
  const lookBack = row(
    button(controls.review.id(game), { label: words.review, emoji: "🔍" }),
    button(controls.replay.id(game), { label: words.replay, emoji: "🎞️" }),
    view.mode === "daily" && button(controls.share.id(game), { label: words.share, colour: "blue" }),
  );
  return [next, lookBack];
}

export async function resultScreen(
  context: Context,
  place: Place,
  result: Result,
  presentation: Presentation,
  notice?: string | null,
): Promise<Screen> {
  const { say } = presentation;
  const { view } = place;
  const words = say.minesweeper.result;
  const won = result.how === "won";
  const isOwn = isPlayedAlone(view.mode);
  const figure = await finalFigure(context, place, presentation);
  const summary = text(
    `## ${won ? `🏆 ${say.common.victory}` : `💥 ${say.common.gameOver}`}`,
    `-# ${captionOf(place, say)}`,
    figure.note,
    view.mayNeedGuess && !won && `-# 🎲 ${say.minesweeper.board.mayNeedGuess}`,
    words.endings[result.how],
    ...figureLines(view, result, say),
    ...(isOwn ? await personalLines(context, place, result) : []),
    !view.isOver && `-# ${words.raceGoesOn}`,
    notice,
  );
  const others = isOwn ? await leaderLines(context, place) : creditLines(place, say);
  const card = panel(
    others.length > 0 ? [summary, divider(), text(...others)] : [summary],
    outcomeColours[won ? "won" : "lost"],
  );
  return screen([figure.component, card, ...buttonRows(context, place, say)], [figure.upload]);
}
