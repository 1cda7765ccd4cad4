import type { AutoMove, Deadline, Game, Opening, Seat, Step, Turn } from "../contract.ts";
import { seededRandom } from "../random.ts";
import { achievements } from "./achievements.ts";
import type { Action, Skip } from "./actions.ts";
import { audit } from "./audit/index.ts";
import { act, type Board, coveredBoard, endBoard } from "./board.ts";
import { credit } from "./credits.ts";
import { Face } from "./faces.ts";
import { generateLayout, type LayoutRequest } from "./generator/index.ts";
import { type Cell, cellCount } from "./grid.ts";
import { outcome } from "./outcome.ts";
import { layoutInSeed } from "./same-board.ts";
import { presetOf } from "./sizes.ts";
import {
  boardIndex,
  boardOf,
  endsAt,
  isHandedOutOpened,
  isOver,
  isRepeatMode,
  type Layout,
  layoutSchema,
  type MinesweeperMove,
  type MinesweeperSetup,
  type MinesweeperState,
  moveSchema,
  setupSchema,
  stateSchema,
  teamLives,
} from "./state.ts";
import { afterSetBack, afterTimeOut, movedAt } from "./timing.ts";
import { type MinesweeperView, view } from "./view.ts";

export type MinesweeperRefusal =
  | { readonly code: "finished" | "not-begun" | "already-begun" | "off-the-board" | "not-allowed" }
  /** Not one of the actions could be played. */
  | { readonly code: "skipped"; readonly skipped: readonly Skip[] };

export interface MinesweeperTypes {
  setup: MinesweeperSetup;
  state: MinesweeperState;
  move: MinesweeperMove;
  view: MinesweeperView;
  refusal: MinesweeperRefusal;
  question: LayoutRequest;
}

type Next = Step<MinesweeperState, MinesweeperRefusal>;

function start(setup: MinesweeperSetup, { seats, seed, at }: Opening): MinesweeperState {
  const board = coveredBoard(setup.rules, setup.mode === "coop" ? teamLives : 1);
  const boards = Array.from({ length: setup.mode === "race" ? seats : 1 }, () => board);
  const state = { ...setup, seed, createdAt: at, layout: null, boards, credits: [] };
  if (!isRepeatMode(setup.mode)) return state;
  const layout = layoutSchema.parse(layoutInSeed(seed));
  return { ...state, layout, boards: [opened(state, layout, board, at)] };
}

function withBoard(state: MinesweeperState, seat: Seat, board: Board): MinesweeperState {
  return { ...state, boards: state.boards.with(boardIndex(state, seat), board) };
}

/** For a board that is handed out already opened. The opening is none of the player's actions. */
function opened({ rules }: MinesweeperState, layout: Layout, board: Board, at: number): Board {
  const after = act(rules, layout.mines, board, [{ verb: "open", cell: layout.start }], at).board;
  return { ...after, actions: 0, skipped: board.skipped };
}

function playCells(state: MinesweeperState, actions: readonly Action[], seat: Seat, at: number): Next {
  const before = boardOf(state, seat) as Board;
  if (actions.some(({ cell }) => cell >= before.faces.length)) return { refusal: { code: "off-the-board" } };
  const { board, played, firstOpen } = act(state.rules, state.layout?.mines ?? [], before, actions, at);
  if (firstOpen !== null && !state.layout) return { refusal: { code: "not-begun" } };
  if (played.length === 0) return { refusal: { code: "skipped", skipped: board.skipped } };
  if (state.mode !== "coop") return { state: withBoard(state, seat, board) };
  const credits = credit(state.credits, seat, before, board, played);
  return { state: withBoard({ ...state, credits, movedBy: seat }, seat, board) };
}

function hinted({ layout }: MinesweeperState, board: Board, liftsWrongFlags = false): Board {
  const isLifted = (face: string, cell: Cell): boolean =>
    liftsWrongFlags && face === Face.flag && !layout?.mines.includes(cell);
  const faces = [...board.faces].map((face, cell) => (isLifted(face, cell) ? Face.covered : face));
  return { ...board, faces: faces.join(""), assisted: true };
}

function playForHouse(state: MinesweeperState, move: MinesweeperMove, at: number): Next {
  if (move.type === "time-out") return { state: afterTimeOut(state, at, move.afterLeap) };
  if (move.type === "clock-set-back") return { state: afterSetBack(state, at) };
  if (move.type !== "lay" || state.layout) return { refusal: { code: "not-allowed" } };
  const { layout } = move;
  const boards = state.boards.map((board) =>
    state.mode === "daily" ? opened(state, layout, board, at) : board,
  );
  return { state: { ...state, layout, boards } };
}

function hold(state: MinesweeperState, seat: Seat): Next {
  const board = boardOf(state, seat);
  if (board?.ending?.how !== "won") return { refusal: { code: "not-allowed" } };
  return { state: withBoard(state, seat, { ...board, held: true }) };
}

function play(state: MinesweeperState, move: MinesweeperMove, turn: Turn): Next {
  const next = playMove(state, move, turn);
  return "state" in next ? { state: { ...next.state, movedAt: turn.at } } : next;
}

function playMove(state: MinesweeperState, move: MinesweeperMove, { seat, at }: Turn): Next {
  if (seat === null && move.type === "hold") return hold(state, move.seat);
  if (isOver(state)) return { refusal: { code: "finished" } };
  if (seat === null) return playForHouse(state, move, at);
  const board = boardOf(state, seat);
  if (!board) return { refusal: { code: "not-allowed" } };
  if (board.ending) return { refusal: { code: "finished" } };
  const hasBegun = board.startedAt !== null;
  switch (move.type) {
    case "cells":
      if (state.mode === "race" && !hasBegun) return { refusal: { code: "not-begun" } };
      return playCells(
        move.live && !board.isLive ? withBoard(state, seat, { ...board, isLive: true }) : state,
        move.actions,
        seat,
        at,
      );
    case "begin":
      if (hasBegun || !state.layout) return { refusal: { code: "already-begun" } };
      return { state: withBoard(state, seat, opened(state, state.layout, board, at)) };
    case "hint":
      if (!hasBegun) return { refusal: { code: "not-begun" } };
      return { state: withBoard(state, seat, hinted(state, board, move.liftsWrongFlags)) };
    case "give-up":
      return { state: withBoard(state, seat, endBoard(board, "gave-up", at)) };
    default:
      return { refusal: { code: "not-allowed" } };
  }
}

function startingCell(state: MinesweeperState, next: MinesweeperMove | null): Cell | null {
  if (isHandedOutOpened(state.mode)) {
    return seededRandom(`${state.seed}/start`).below(cellCount(state.rules.size));
  }
  if (next?.type !== "cells") return null;
  // Played out with no mines, as an earlier action of the batch may flag or unflag a cell that it opens.
  return act(state.rules, [], state.boards[0] as Board, next.actions, 0).firstOpen;
}

function autoMove(state: MinesweeperState, next: MinesweeperMove | null): AutoMove<LayoutRequest> | null {
  const start = state.layout || isOver(state) ? null : startingCell(state, next);
  if (start === null) return null;
  const { size, kind } = state.rules;
  return {
    seat: null,
    question: { size, start, kind, seed: state.seed },
    quick: kind === "random" || presetOf(size) !== null,
  };
}

function deadline(state: MinesweeperState): Deadline<MinesweeperMove> | null {
  const at = endsAt(state);
  const move = { type: "time-out" } as const;
  return at === null ? null : { at, move, afterLeap: { ...move, afterLeap: true } };
}

export const minesweeper: Game<MinesweeperTypes> = {
  name: "minesweeper",
  format: 1,
  setupSchema,
  stateSchema,
  moveSchema,
  start,
  actors: (state) => state.boards.flatMap((board, seat) => (board.ending ? [] : [seat])),
  play,
  view,
  achievements,
  outcome,
  isUnderWay: (state) => state.layout !== null,
  admitsLatecomers: (state) => state.mode === "coop",
  deadline,
  timing: { movedAt, setBack: { type: "clock-set-back" } },
  audit,
  autoMove,
  think: (request, outOfTime) => ({
    type: "lay",
    layout: { ...generateLayout(request, outOfTime), start: request.start },
  }),
};
