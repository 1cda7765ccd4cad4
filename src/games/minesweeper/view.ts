import type { Seat } from "../contract.ts";
import { flagsLeft, type Skip } from "./actions.ts";
import {
  type Board,
  coveredBoard,
  durationOf,
  type Ending,
  hasWrongFlag,
  openCells,
  scoreOf,
} from "./board.ts";
import { type BoardView, Face } from "./faces.ts";
import { type Cell, cellCount } from "./grid.ts";
import { mined, numbersOf, solvedThreeBV, threeBV } from "./layout.ts";
import { type Racer, rankRacers } from "./racers.ts";
import type { Rules } from "./rules.ts";
import { boardOf, endsAt, isOver, type MinesweeperSetup, type MinesweeperState } from "./state.ts";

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
  /** How many have been played on this board. */
  readonly actions: number;
  readonly assisted: boolean;
  /** Its win shows knowledge of the mines, and does not count. */
  readonly isHeld: boolean;
  readonly isLive: boolean;
  readonly hasWrongFlag: boolean;
  /** A no-guess board was asked for, and none could be made. */
  readonly mayNeedGuess: boolean;
  readonly startedAt: number | null;
  readonly endsAt: number | null;
  readonly skipped: readonly Skip[];
  /** Of this board; in a race, others may play on. */
  readonly result: Result | null;
  readonly isOver: boolean;
  /** It is over, but the mines are not shown yet. The services decide that, as it depends on the date. */
  readonly isSealed: boolean;
  /** In co-op: the seat that played `board.lastCell`, and the one that placed each flag. */
  readonly movedBy: Seat | null;
  readonly flaggedBy: Readonly<Record<Cell, Seat>>;
  /** In co-op, once it is over. */
  readonly credits: readonly Credit[];
  readonly racers: readonly Racer[];
}

function wholeBoard(rules: Rules, mines: readonly Cell[], faces: string): string {
  const reveal = (number: number, cell: Cell): string => {
    const face = faces.charAt(cell);
    if (number === mined) return face === Face.flag || face === Face.hit ? face : Face.mine;
    return face === Face.flag ? Face.wrongFlag : String(number || Face.empty);
  };
  return numbersOf(rules.size, mines).map(reveal).join("");
}

function resultOf({ rules, layout }: MinesweeperState, board: Board): Result | null {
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
function boardFor(state: MinesweeperState, seat: Seat | null, racers: readonly Racer[]): Board {
  const shown = boardOf(state, seat ?? racers[0]?.seat ?? 0);
  if (!shown) throw new RangeError(`The game has no seat ${seat}`);
  if (state.mode !== "race" || seat !== null || isOver(state)) return shown;
  return coveredBoard(state.rules, 1);
}

export function view(state: MinesweeperState, seat: Seat | null): MinesweeperView {
  const { mode, rules, day, layout } = state;
  const racers = mode === "race" ? rankRacers(state) : [];
  const board = boardFor(state, seat, racers);
  const shownMines = isOver(state) ? layout?.mines : undefined;
  return {
    mode,
    rules,
    day,
    board: {
      width: rules.size.width,
      height: rules.size.height,
      mines: rules.size.mines,
      faces: shownMines ? wholeBoard(rules, shownMines, board.faces) : board.faces,
      lastCell: board.lastCell,
      leftAs: shownMines ? board.faces : null,
    },
    flagsLeft: flagsLeft(rules.size.mines, board.faces),
    lives: board.lives,
    actions: board.actions,
    assisted: board.assisted,
    isHeld: board.held ?? false,
    isLive: board.isLive ?? false,
    hasWrongFlag: hasWrongFlag(rules, board),
    mayNeedGuess: rules.kind === "no-guess" && layout?.noGuess === false,
    startedAt: board.startedAt,
    endsAt: endsAt(state),
    skipped: board.skipped,
    result: resultOf(state, board),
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

/** The view of a board that one player has to themselves, for comparing with others' tries at it. */
export function racerIn({ board, result, startedAt, assisted, isHeld }: MinesweeperView): Racer {
  const open = openCells(board.leftAs ?? board.faces);
  return {
    seat: 0,
    hasBegun: startedAt !== null,
    progress: result?.how === "won" ? 1 : open / (cellCount(board) - board.mines),
    ending: result?.how ?? null,
    durationMs: result?.durationMs ?? null,
    timeInDoubt: result?.timeInDoubt ?? false,
    assisted,
    isHeld,
  };
}
