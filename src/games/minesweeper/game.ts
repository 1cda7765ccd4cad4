import type { AutoMove, Deadline, Game, MoveContext, Opening, Seat, Step } from "../contract.ts";
import { seededRandom } from "../random.ts";
import { achievements } from "./achievements.ts";
import type { Action, Skip } from "./actions.ts";
import { audit } from "./audit/index.ts";
import { type Board, coveredBoard, endBoard, playBatch } from "./board.ts";
import { credit } from "./credits.ts";
import { Face } from "./faces.ts";
import { generateLayout, type LayoutRequest } from "./generator/index.ts";
import { type Cell, cellCount } from "./grid.ts";
import { isRace, isTeam, modeOf, startsOpened } from "./modes.ts";
import { orientLayout } from "./orientation.ts";
import { outcome } from "./outcome.ts";
import { layoutInSeed } from "./repeat-seed.ts";
import { presetOf } from "./sizes.ts";
import {
  boardIndex,
  boardOf,
  endsAt,
  isOver,
  type Layout,
  layoutFor,
  layoutSchema,
  type MinesweeperMove,
  type MinesweeperSetup,
  type MinesweeperState,
  moveSchema,
  setupSchema,
  stateSchema,
} from "./state.ts";
import { afterSetBack, afterTimeOut, movedAt, startsClock } from "./timing.ts";
import { emptyTrail } from "./trail.ts";
import { type MinesweeperView, view } from "./view.ts";

export type MoveRefusal =
  | { readonly code: "finished" | "not-begun" | "already-begun" | "off-the-board" }
  | { readonly code: "not-allowed" | "hint-withdrawn" }
  /** Not one of the actions could be played. */
  | { readonly code: "skipped"; readonly skipped: readonly Skip[] };

export interface MinesweeperTypes {
  setup: MinesweeperSetup;
  state: MinesweeperState;
  move: MinesweeperMove;
  view: MinesweeperView;
  refusal: MoveRefusal;
  question: LayoutRequest;
}

type Next = Step<MinesweeperState, MoveRefusal>;

function start(setup: MinesweeperSetup, { seats, seed, at }: Opening): MinesweeperState {
  const board = coveredBoard(setup.rules, modeOf(setup).lives);
  const boards = Array.from({ length: isRace(setup) ? seats : 1 }, () => board);
  const state = { ...setup, seed, createdAt: at, layout: null, boards, credits: [] };
  if (!modeOf(setup).isRepeat) return state;
  const layout = oriented(setup, layoutSchema.parse(layoutInSeed(seed)));
  return { ...state, layout, boards: [opened(state, layout, board, at)] };
}

function oriented({ rules, orientation = 0 }: MinesweeperSetup, layout: Layout): Layout {
  return orientLayout(rules.size, orientation, layout);
}

function withBoard(state: MinesweeperState, seat: Seat, board: Board): MinesweeperState {
  return { ...state, boards: state.boards.with(boardIndex(state, seat), board) };
}

/** Makes the opening move for the player. It does not count among their actions. */
function opened({ rules }: MinesweeperState, layout: Layout, board: Board, at: number): Board {
  const after = playBatch(rules, layout.mines, board, [{ verb: "open", cell: layout.start }], at).board;
  return { ...after, actions: 0, skipped: board.skipped, trail: emptyTrail };
}

function playCells(state: MinesweeperState, actions: readonly Action[], seat: Seat, at: number): Next {
  const before = boardOf(state, seat) as Board;
  if (actions.some(({ cell }) => cell >= before.faces.length)) return { refusal: { code: "off-the-board" } };
  const mines = layoutFor(state, seat)?.mines ?? [];
  const { board, played, firstOpen } = playBatch(state.rules, mines, before, actions, at);
  if (firstOpen !== null && !state.layout) return { refusal: { code: "not-begun" } };
  if (played.length === 0) return { refusal: { code: "skipped", skipped: board.skipped } };
  if (!isTeam(state)) return { state: withBoard(state, seat, board) };
  const credits = credit(state.credits, seat, before, board, played);
  return { state: withBoard({ ...state, credits, movedBy: seat }, seat, board) };
}

function afterHint(layout: Layout | null, board: Board, liftsWrongFlags = false): Board {
  const isLifted = (face: string, cell: Cell): boolean =>
    liftsWrongFlags && face === Face.flag && !layout?.mines.includes(cell);
  const faces = [...board.faces].map((face, cell) => (isLifted(face, cell) ? Face.covered : face));
  const lifted = faces.flatMap((face, cell) =>
    face !== board.faces[cell] || board.lifted?.includes(cell) ? [cell] : [],
  );
  return { ...board, faces: faces.join(""), assisted: true, ...(lifted.length > 0 && { lifted }) };
}

/** The same board gets the same hint, so asking again before a move uses none up. The services keep to the limit. */
function withHintCounted(state: MinesweeperState, board: Board): Board {
  if (modeOf(state).hints === Infinity || board.hints?.at === board.actions) return board;
  return { ...board, hints: { taken: (board.hints?.taken ?? 0) + 1, at: board.actions } };
}

/**
 * Under swift controls a hint takes off every wrong flag, so one that stands now came later, and could make the
 * advised move chord a mine. Only an assisted board is told of it, where another hint would tell as much.
 */
function isHintUnsafe(state: MinesweeperState, seat: Seat, { assisted, faces }: Board): boolean {
  if (state.rules.controls !== "swift" || !assisted) return false;
  const mines = layoutFor(state, seat)?.mines ?? [];
  return [...faces].some((face, cell) => face === Face.flag && !mines.includes(cell));
}

function playForHouse(state: MinesweeperState, move: MinesweeperMove, at: number): Next {
  if (move.type === "time-out") return { state: afterTimeOut(state, at, move.afterLeap) };
  if (move.type === "clock-set-back") return { state: afterSetBack(state, at) };
  if (move.type !== "lay" || state.layout) return { refusal: { code: "not-allowed" } };
  const layout = oriented(state, move.layout);
  const boards = state.boards.map((board) =>
    modeOf(state).opens === "at-once" ? opened(state, layout, board, at) : board,
  );
  return { state: { ...state, layout, boards } };
}

function hold(state: MinesweeperState, seat: Seat, isCopy = false): Next {
  const board = boardOf(state, seat);
  if (board?.ending?.how !== "won") return { refusal: { code: "not-allowed" } };
  return { state: withBoard(state, seat, { ...board, held: true, ...(isCopy && { isCopy }) }) };
}

function play(state: MinesweeperState, move: MinesweeperMove, turn: MoveContext): Next {
  const next = playMove(state, move, turn);
  return "state" in next ? { state: { ...next.state, movedAt: turn.at } } : next;
}

function playMove(state: MinesweeperState, move: MinesweeperMove, { seat, at }: MoveContext): Next {
  if (seat === null && move.type === "hold") return hold(state, move.seat, move.isCopy);
  if (isOver(state)) return { refusal: { code: "finished" } };
  if (seat === null) return playForHouse(state, move, at);
  const board = boardOf(state, seat);
  if (!board) return { refusal: { code: "not-allowed" } };
  if (board.ending) return { refusal: { code: "finished" } };
  const hasBegun = board.startedAt !== null;
  switch (move.type) {
    case "cells": {
      if (modeOf(state).opens === "on-begin" && !hasBegun) return { refusal: { code: "not-begun" } };
      if (move.hinted && isHintUnsafe(state, seat, board)) return { refusal: { code: "hint-withdrawn" } };
      const marked = move.live && !board.isLive ? withBoard(state, seat, { ...board, isLive: true }) : state;
      return playCells(marked, move.actions, seat, at);
    }
    case "begin": {
      const layout = layoutFor(state, seat);
      if (hasBegun || !layout) return { refusal: { code: "already-begun" } };
      return { state: withBoard(state, seat, opened(state, layout, board, at)) };
    }
    case "hint": {
      if (!hasBegun) return { refusal: { code: "not-begun" } };
      const after = afterHint(layoutFor(state, seat), withHintCounted(state, board), move.liftsWrongFlags);
      return { state: withBoard(state, seat, after) };
    }
    case "give-up":
      return { state: withBoard(state, seat, endBoard(board, "gave-up", at)) };
    default:
      return { refusal: { code: "not-allowed" } };
  }
}

function startingCell(state: MinesweeperState, next: MinesweeperMove | null): Cell | null {
  if (startsOpened(state)) {
    return seededRandom(`${state.seed}/start`).below(cellCount(state.rules.size));
  }
  if (next?.type !== "cells") return null;
  // Played out with no mines, as an earlier action of the batch may flag or unflag a cell that it opens.
  return playBatch(state.rules, [], state.boards[0] as Board, next.actions, 0).firstOpen;
}

/** Up to this share of mines, a no-guess board takes a few milliseconds. */
const denseShare = 0.4;

function autoMove(state: MinesweeperState, next: MinesweeperMove | null): AutoMove<LayoutRequest> | null {
  const start = state.layout || isOver(state) ? null : startingCell(state, next);
  if (start === null) return null;
  const { size, kind } = state.rules;
  const quick = kind === "random" || presetOf(size) !== null;
  const slow = size.mines > denseShare * size.width * size.height;
  return { seat: null, question: { size, start, kind, seed: state.seed }, quick, slow };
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
  admitsLatecomers: isTeam,
  deadline,
  timing: { movedAt, setBack: { type: "clock-set-back" }, startsClock },
  audit,
  autoMove,
  think: (request, outOfTime) => ({
    type: "lay",
    layout: { ...generateLayout(request, outOfTime), start: request.start },
  }),
};
