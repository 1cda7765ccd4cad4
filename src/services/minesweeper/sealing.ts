import { flagsLeft } from "../../games/minesweeper/actions.ts";
import { Face } from "../../games/minesweeper/faces.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { type ContestSpan, isDaily, modeOf } from "../../games/minesweeper/modes.ts";
import type { MinesweeperView, Result } from "../../games/minesweeper/view.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor, Backend } from "../actor.ts";
import { isRoundOpen } from "../events/round-games.ts";
import { isAnyChallenge } from "./challenge-posts.ts";
import { hasOpenTry } from "./daily-try.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// When a finished game's mines may be shown. Losing or watching must not be a way to read them while they can be played.

type Game = Pick<SavedGame<MinesweeperTypes>, "setup" | "metadata">;

const isStillOn: Record<ContestSpan, (game: Game, backend: Backend) => boolean> = {
  day: ({ setup: { day } }, backend) => day !== null && backend.today() <= day,
  round: (game, backend) => isRoundOpen(game, backend.now()),
};

/** Others can still take their try at the game's mines. */
export function isContestOpen({ backend }: Actor, game: Game): boolean {
  const { sealedFor } = modeOf(game.setup);
  return sealedFor !== null && isStillOn[sealedFor](game, backend);
}

/** Why the actor must not study the mines yet. A daily that they began before midnight still counts after it. */
export async function whySecret(actor: Actor, game: Game): Promise<"still-open" | "own-daily-open" | null> {
  if (isContestOpen(actor, game)) return "still-open";
  return isDaily(game.setup) && (await hasOpenTry(actor, game.setup.day)) ? "own-daily-open" : null;
}

export function isKeptFrom({ userId }: Actor, game: SavedGame<MinesweeperTypes>): boolean {
  return game.status === "finished" && game.seatOf(userId) === null && isAnyChallenge(game);
}

/** Takes out of a view the mines that the actor may not see yet. A winner has seen them all already. */
export function conceal(
  view: MinesweeperView,
  actor: Actor,
  game: SavedGame<MinesweeperTypes>,
): MinesweeperView {
  if (isKeptFrom(actor, game)) return covered(view);
  if (!view.result || !isContestOpen(actor, game)) return view;
  if (view.result.how !== "won") return sealed(view, view.result);
  return game.seatOf(actor.userId) === null ? covered(view) : view;
}

/** A lost board as its player last saw it. */
function sealed(view: MinesweeperView, { lastChance: faces }: Result): MinesweeperView {
  return {
    ...view,
    isSealed: true,
    // The last cell played is the mine that was hit, or a number beside it.
    board: { ...view.board, faces, lastCell: null, leftAs: null },
    flagsLeft: flagsLeft(view.board.mines, faces),
  };
}

/** A finished board with nothing left that tells where its mines are. */
function covered(view: MinesweeperView): MinesweeperView {
  const { width, height, mines } = view.board;
  const faces = Face.covered.repeat(width * height);
  return {
    ...view,
    board: { width, height, mines, faces, lastCell: null, leftAs: null },
    flagsLeft: mines,
    hasWrongFlag: false,
    skipped: [],
    flaggedBy: {},
    result: view.result && { ...view.result, lastChance: faces, threeBV: 0, solvedThreeBV: 0 },
  };
}

/** Call this before reading a game's log or working out its odds. */
export function requireUnsealed({ isSealed }: MinesweeperView): void {
  if (isSealed) throw new MinesweeperRefusal({ code: "sealed" });
}
