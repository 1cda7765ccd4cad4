import { z } from "zod";
import type { Seat } from "../../../games/contract.ts";
import type { Area } from "../../../games/minesweeper/grid.ts";
import { middleOf } from "../../../games/minesweeper/grid.ts";
import { currentMarks, type HintMarks } from "../../../games/minesweeper/hint-marks.ts";
import { startsOpened } from "../../../games/minesweeper/modes.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Draft } from "../../../host/draft.ts";
import { gameMetadata, seatMetadata } from "../../../storage/games/metadata.ts";
import { displayOptionsSchema } from "../../play/display-options.ts";
import type { Metadata } from "../../play/game-snapshot.ts";
import type { MinesweeperSnapshot } from "../hosted.ts";
import { followed } from "./follow.ts";
import { windowAround, windowAt } from "./window.ts";

export type Tap = "open" | "flag" | "mark";

const cells = z.array(z.int());

/** What a board's screen remembers that is no part of the game. A team shares one. */
const screenStateSchema = z.object({
  corner: z.object({ column: z.int(), row: z.int() }).nullable().default(null),
  /** Under classic controls. */
  isFlagging: z.boolean().default(false),
  /** Holds for one tap. */
  nextTap: z.enum(["open", "flag", "mark"]).nullable().default(null),
  /** The tap that last made the window slide by itself. */
  slide: z.object({ at: z.number(), button: z.int(), seen: z.int() }).nullable().default(null),
  /** The `HintMarks` of the latest hint. */
  hint: z
    .object({
      cell: z.int(),
      proof: cells,
      mines: cells,
      wrongFlag: z.int().nullable(),
      onlyAt: z.int().nullable(),
      flags: cells.default([]),
    })
    .nullable()
    .default(null),
  ...displayOptionsSchema.shape,
  /** Its message may now show a newer game, which a late click must not draw over. */
  isReplaced: z.boolean().default(false),
});

export type ScreenState = z.infer<typeof screenStateSchema>;

export const newState = screenStateSchema.parse({});

export const ownState = seatMetadata("", screenStateSchema);
const teamState = gameMetadata("everyone", screenStateSchema);

/** A board as chat shows it to one player, or with a null seat to the team. */
export interface BoardSnapshot extends MinesweeperSnapshot {
  readonly state: ScreenState;
  readonly window: Area;
}

export function stateIn(metadata: Metadata, seat: Seat | null): ScreenState {
  return (seat === null ? teamState : ownState(seat)).of({ metadata }) ?? newState;
}

export function changeState(draft: Draft, seat: Seat | null, changes: Partial<ScreenState>): void {
  const state = { ...stateIn(draft.metadata, seat), ...changes };
  draft.setMetadata((seat === null ? teamState : ownState(seat)).entry(state));
}

/** At first the middle of the board, or on one that is handed out opened, where the work is. */
export function windowOf({ corner }: ScreenState, { board, mode }: MinesweeperView): Area {
  if (corner) return windowAt(board, corner);
  const middle = windowAround(board, middleOf(board));
  return startsOpened({ mode }) ? followed(board, middle) : middle;
}

export function boardOf(snapshot: MinesweeperSnapshot): BoardSnapshot {
  const state = stateIn(snapshot.metadata, snapshot.seat);
  return Object.assign({}, snapshot, { state, window: windowOf(state, snapshot.view) });
}

export function usualTap({ view, state }: BoardSnapshot): Tap {
  return (view.rules.controls === "swift" ? view.startedAt !== null : state.isFlagging) ? "flag" : "open";
}

export function tapOf(board: BoardSnapshot): Tap {
  return board.state.nextTap ?? usualTap(board);
}

export function hintOf({ view, state }: BoardSnapshot): HintMarks | null {
  return currentMarks(state.hint, view);
}
