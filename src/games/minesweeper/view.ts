import type { Seat } from "../contract.ts";
import { flagsLeft, type Skip } from "./actions.ts";
import { type Board, coveredBoard, durationOf, type Ending, hasWrongFlag, scoreOf } from "./board.ts";
import { type BoardView, Face } from "./faces.ts";
import type { Cell } from "./grid.ts";
import { mined, numbersOf, solvedThreeBV, threeBV } from "./layout.ts";
import { isRace, modeOf } from "./modes.ts";
import type { Rules } from "./rules.ts";
import {
  boardOf,
  endsAt,
  isOver,
  type Layout,
  layoutFor,
  type MinesweeperSetup,
  type MinesweeperState,
} from "./state.ts";
import { type BoardTry, rankRacers } from "./tries.ts";

export interface Result {
  readonly how: Ending;
  /** Null if the clock never started, or is in doubt. */
  readonly durationMs: number | null;
  readonly timeInDoubt: boolean;
  readonly score: number | null;
  readonly threeBV: number;
  readonly solvedThreeBV: number;
  /** The faces that the player had before them when they made their last move. */
  readonly lastChance: string;
}

interface Credit {
  readonly seat: Seat;
  readonly cells: number;
  /** The flags that stand on mines; not known until the end. */
  readonly flags: number;
  readonly hits: number;
}

export interface MinesweeperView extends MinesweeperSetup {
  readonly board: BoardView;
  readonly flagsLeft: number;
  readonly lives: number;
  /** How many actions have been played on this board. */
  readonly actions: number;
  readonly assisted: boolean;
  /** Null where hints have no limit. */
  readonly hintsLeft: number | null;
  /** With none left, the last one can still be shown again until the next move. */
  readonly mayHint: boolean;
  /** The win shows knowledge of the mines, and does not count. */
  readonly isHeld: boolean;
  /** The win is held because it repeats another account's try. */
  readonly isCopy: boolean;
  readonly isLive: boolean;
  readonly hasWrongFlag: boolean;
  /** A no-guess board was asked for, and none could be made. */
  readonly mayNeedGuess: boolean;
  readonly startedAt: number | null;
  readonly endsAt: number | null;
  readonly skipped: readonly Skip[];
  /** How this board ended. In a race, the others may still be playing. */
  readonly result: Result | null;
  readonly isOver: boolean;
  /** The game is over, but its mines are still hidden. The services set this, as it depends on the date. */
  readonly isSealed: boolean;
  /** In co-op: the seat that played `board.lastCell`, and the one that placed each flag. */
  readonly movedBy: Seat | null;
  readonly flaggedBy: Readonly<Record<Cell, Seat>>;
  /** In co-op, once it is over. */
  readonly credits: readonly Credit[];
  readonly racers: readonly BoardTry[];
}

/** A won board has flags on its mines, so that it does not look like a loss. */
function wholeBoard(rules: Rules, mines: readonly Cell[], { faces, ending }: Board): string {
  const mineFace = ending?.how === "won" ? Face.flag : Face.mine;
  const reveal = (number: number, cell: Cell): string => {
    const face = faces.charAt(cell);
    if (number === mined) return face === Face.flag || face === Face.hit ? face : mineFace;
    return face === Face.flag ? Face.wrongFlag : String(number || Face.empty);
  };
  return numbersOf(rules.size, mines).map(reveal).join("");
}

function resultOf(rules: Rules, layout: Layout | null, board: Board): Result | null {
  if (!board.ending) return null;
  const { how, lastChance } = board.ending;
  const { timeInDoubt = false } = board;
  const durationMs = timeInDoubt ? null : durationOf(board);
  const whole = layout ? threeBV(rules.size, layout.mines) : 0;
  return {
    how,
    durationMs,
    timeInDoubt,
    score: how === "won" && !timeInDoubt ? scoreOf(rules.size.mines, durationMs ?? 0) : null,
    threeBV: whole,
    solvedThreeBV: how === "won" || !layout ? whole : solvedThreeBV(rules.size, layout.mines, board.faces),
    lastChance,
  };
}

/** A race's spectator sees a covered board until the race is over, and then the leader's. */
function boardFor(state: MinesweeperState, seat: Seat, isSpectator: boolean): Board {
  const shown = boardOf(state, seat);
  if (!shown) throw new RangeError(`The game has no seat ${seat}`);
  return isRace(state) && isSpectator && !isOver(state) ? coveredBoard(state.rules, 1) : shown;
}

export function view(state: MinesweeperState, seat: Seat | null): MinesweeperView {
  const { mode, rules, day } = state;
  const racers = isRace(state) ? rankRacers(state) : [];
  const shownSeat = seat ?? racers[0]?.seat ?? 0;
  const board = boardFor(state, shownSeat, seat === null);
  const layout = layoutFor(state, shownSeat);
  const most = modeOf(state).hints;
  const hintsLeft = most === Infinity ? null : Math.max(0, most - (board.hints?.taken ?? 0));
  const isWon = board.ending?.how === "won";
  // A racer who has won knows every mine, though the others play on.
  const shownMines = isOver(state) || isWon ? layout?.mines : undefined;
  return {
    mode,
    rules,
    day,
    board: {
      // Named one by one: V8 is slow to add fields to an object that begins as a copy.
      width: rules.size.width,
      height: rules.size.height,
      mines: rules.size.mines,
      faces: shownMines ? wholeBoard(rules, shownMines, board) : board.faces,
      lastCell: board.lastCell,
      ...(board.lifted && { lifted: board.lifted }),
      ...(isWon && { isWon }),
      leftAs: shownMines ? board.faces : null,
    },
    flagsLeft: isWon ? 0 : flagsLeft(rules.size.mines, board.faces),
    lives: board.lives,
    actions: board.actions,
    assisted: board.assisted,
    hintsLeft,
    mayHint: hintsLeft !== 0 || board.hints?.at === board.actions,
    isHeld: board.held ?? false,
    isCopy: board.isCopy ?? false,
    isLive: board.isLive ?? false,
    hasWrongFlag: hasWrongFlag(rules, board),
    mayNeedGuess: rules.kind === "no-guess" && layout?.noGuess === false,
    startedAt: board.startedAt,
    endsAt: endsAt(state),
    skipped: board.skipped,
    result: resultOf(rules, layout, board),
    isOver: isOver(state),
    isSealed: false,
    movedBy: state.movedBy ?? null,
    flaggedBy: Object.fromEntries(
      state.credits.flatMap(({ seat, flags }) => flags.map((cell) => [cell, seat])),
    ),
    credits: shownMines
      ? state.credits.map((credit) => ({
          ...credit,
          flags: credit.flags.filter((cell) => shownMines.includes(cell)).length,
        }))
      : [],
    racers,
  };
}
