import { Face } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { cellName } from "../../games/minesweeper/grid.ts";
import type { LossReview } from "../../games/minesweeper/solver/review.ts";
import { isPlayedAlone } from "../../games/minesweeper/state.ts";
import type { Result } from "../../games/minesweeper/view.ts";
import type { Sentences } from "../../i18n/index.ts";
import { drawBoard } from "../../render/minesweeper/picture.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import { looks } from "../preferences.ts";
import { postPrivately, screen } from "../ui/answers.ts";
import { type Maybe, picture, text } from "../ui/components.ts";
import { controls } from "./controls.ts";
import type { Place } from "./desk.ts";
import { paceText, replayUpload } from "./screens/result.ts";
import { cellList, chanceText } from "./screens/wording.ts";
import { loadPlace } from "./sitting.ts";
import { playSoloAgain } from "./starting.ts";
import { reviewTask } from "./tasks.ts";
import { playSharedAgain } from "./together.ts";

// The controls of a result.

/** Only a forged id asks for these before the end, when they would give the mines away. */
async function loadFinished(context: Context, gameId: string): Promise<Place & { readonly result: Result }> {
  const place = await loadPlace(context, gameId);
  const { result, isOver, startedAt } = place.view;
  if (!result || !isOver || startedAt === null) throw new Refusal(context.say.common.problems.notUnderstood);
  return { ...place, result };
}

function verdictLines(
  { view: { board } }: Place,
  result: Result,
  review: LossReview,
  say: Sentences,
): Maybe<string>[] {
  const words = say.minesweeper.review;
  const hit = [...board.faces].findIndex(
    (face, cell) => face === Face.hit && result.lastChance[cell] !== Face.hit,
  );
  const risk = review.probabilities[hit];
  const none = review.exact ? words.noSafeMove : words.noneFound;
  return [
    review.safeCells.length > 0
      ? `✅ ${words.safeMove(cellList(board, review.safeCells, say))}`
      : `🎲 ${none}`,
    typeof risk === "number" && `💥 ${words.risk(cellName(board, hit), chanceText(risk, say))}`,
    `-# ${words.legend}`,
  ];
}

async function review(context: Context, gameId: string): Promise<Answer> {
  const { say } = context;
  const words = say.minesweeper.review;
  const { result, ...place } = await loadFinished(context, gameId);
  const { view } = place;
  const figures = text(
    `### 🔍 ${words.title}`,
    words.work(result.solvedThreeBV, result.threeBV, view.actions),
    `📐 ${paceText(view, result, say)}`,
    `-# ${words.terms}`,
  );
  if (result.how === "won") return postPrivately(screen([figures]));
  const faced = { ...view.board, faces: result.lastChance, leftAs: null };
  const found = await context.workers.run(reviewTask, faced);
  const marks = { odds: found.probabilities, safe: found.safeCells };
  const upload = { name: "review.png", data: drawBoard(faced, marks, looks.of(context.player)) };
  const verdict = text(...verdictLines(place, result, found, say));
  return postPrivately(screen([figures, picture(upload, words.altText), verdict], [upload]));
}

async function playAgain(context: Context, gameId: string): Promise<Answer> {
  const match = await context.host.load(minesweeper, gameId);
  const { mode } = match.setup;
  if (isPlayedAlone(mode)) return playSoloAgain(context, await loadPlace(context, gameId));
  return playSharedAgain(context, mode, match);
}

export const afterwardsControls: readonly ControlHandler[] = [
  controls.again.handle((context, { game }) => playAgain(context, game)),

  controls.review.handle((context, { game }) => review(context, game)),

  controls.replay.handle(async (context, { game }) => {
    const upload = await replayUpload(context, await loadFinished(context, game), looks.of(context.player));
    return postPrivately(screen([picture(upload, context.say.minesweeper.result.replayAltText)], [upload]));
  }),
];
