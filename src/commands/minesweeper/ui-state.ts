import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import { Face, isOpenable } from "../../games/minesweeper/faces.ts";
import type { Area } from "../../games/minesweeper/grid.ts";
import { middleOf } from "../../games/minesweeper/grid.ts";
import { isHandedOutOpened } from "../../games/minesweeper/state.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Notes } from "../../services/answers.ts";
import type { MinesweeperSession } from "../../services/minesweeper/hosted.ts";
import { displayOptionsSchema } from "../display-options.ts";
import { viewerOf } from "../public-message.ts";
import { followed } from "./follow.ts";
import { windowAround, windowAt } from "./window.ts";

export type Tap = "open" | "flag" | "mark";

const cells = z.array(z.int());

/** What a board's screen remembers that is no part of the game. A team shares one. */
const uiStateSchema = z.object({
  corner: z.object({ column: z.int(), row: z.int() }).nullable().default(null),
  /** Under classic controls. */
  isFlagging: z.boolean().default(false),
  /** Holds for one tap. */
  nextTap: z.enum(["open", "flag", "mark"]).nullable().default(null),
  /** The tap that last made the window slide by itself. */
  slide: z.object({ at: z.number(), button: z.int(), seen: z.int() }).nullable().default(null),
  /** A guess holds only for the board that it was made on, which `onlyAt` names by its count of actions. */
  hint: z
    .object({
      cell: z.int(),
      proof: cells,
      mines: cells,
      wrongFlag: z.int().nullable(),
      onlyAt: z.int().nullable(),
    })
    .nullable()
    .default(null),
  ...displayOptionsSchema.shape,
  /** Its message may now show a newer game, which a late click must not draw over. */
  isReplaced: z.boolean().default(false),
});

export type BoardUiState = z.infer<typeof uiStateSchema>;

const newState = uiStateSchema.parse({});

/** A board as chat shows it to one player, or with a null seat to the team. */
export interface BoardSession extends MinesweeperSession {
  readonly state: BoardUiState;
  readonly window: Area;
}

export function stateIn(ui: Notes, seat: Seat | null): BoardUiState {
  return uiStateSchema.safeParse(ui[viewerOf(seat)]).data ?? newState;
}

/** At first the middle of the board, or on one that is handed out opened, where the work is. */
export function windowOf({ corner }: BoardUiState, { board, mode }: MinesweeperView): Area {
  if (corner) return windowAt(board, corner);
  const middle = windowAround(board, middleOf(board));
  return isHandedOutOpened(mode) ? followed(board, middle) : middle;
}

export function boardOf(session: MinesweeperSession): BoardSession {
  const state = stateIn(session.ui, session.seat);
  return { ...session, state, window: windowOf(state, session.view) };
}

export function usualTap({ view, state }: BoardSession): Tap {
  return (view.rules.controls === "swift" ? view.startedAt !== null : state.isFlagging) ? "flag" : "open";
}

export function tapOf(board: BoardSession): Tap {
  return board.state.nextTap ?? usualTap(board);
}

/** A hint stays on the board until its cell is open, so that its mines can be flagged first. */
export function hintOf({ view, state: { hint } }: BoardSession): BoardUiState["hint"] {
  if (!hint || (hint.onlyAt ?? view.actions) !== view.actions) return null;
  const { faces } = view.board;
  if (!isOpenable(faces[hint.cell]) && faces[hint.cell] !== Face.flag) return null;
  const isStillThere = hint.wrongFlag !== null && faces[hint.wrongFlag] === Face.flag;
  return { ...hint, wrongFlag: isStillThere ? hint.wrongFlag : null };
}
