import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import type { Area } from "../../games/minesweeper/grid.ts";
import { isHandedOutOpened } from "../../games/minesweeper/state.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Draft } from "../../host/draft.ts";
import type { Match } from "../../host/match.ts";
import { everyone } from "../company.ts";
import { wishesSchema } from "../wishes.ts";
import { middleOf, windowAround, windowAt } from "./window.ts";
import { followed } from "./work.ts";

export type MinesweeperMatch = Match<MinesweeperTypes>;
export type MinesweeperDraft = Draft<MinesweeperTypes>;

export type Tap = "open" | "flag" | "mark";

/** What a board's screen remembers that is no part of the game. A team shares one. */
const deskSchema = z.object({
  corner: z.object({ column: z.int(), row: z.int() }).nullable().default(null),
  /** Under classic controls. */
  isFlagging: z.boolean().default(false),
  /** Holds for one tap. */
  nextTap: z.enum(["open", "flag", "mark"]).nullable().default(null),
  /** The tap that last made the window slide by itself. */
  slide: z.object({ at: z.number(), button: z.int(), seen: z.int() }).nullable().default(null),
  ...wishesSchema.shape,
  touchedAt: z.number().default(0),
  /** Its message now shows a newer game, which a late click must not draw over. */
  isReplaced: z.boolean().default(false),
});

export type Desk = z.infer<typeof deskSchema>;

const newDesk = deskSchema.parse({});

/** One player's place at a board, or with a null seat the team's. */
export interface Place {
  readonly match: MinesweeperMatch;
  readonly seat: Seat | null;
  readonly view: MinesweeperView;
  readonly desk: Desk;
  readonly window: Area;
}

export function viewerOf(seat: Seat | null): string {
  return seat === null ? everyone : String(seat);
}

function deskOf(match: MinesweeperMatch, seat: Seat | null): Desk {
  return deskSchema.safeParse(match.remembered(viewerOf(seat))).data ?? newDesk;
}

export function changeDesk(draft: MinesweeperDraft, seat: Seat | null, changes: Partial<Desk>): void {
  draft.remember(viewerOf(seat), { ...deskOf(draft, seat), ...changes });
}

/** The middle of the board, or on one that is handed out opened, where the work is. */
function firstWindow({ board, mode }: MinesweeperView): Area {
  const middle = windowAround(board, middleOf(board));
  return isHandedOutOpened(mode) ? followed(board, middle) : middle;
}

export function placeAt(match: MinesweeperMatch, seat: Seat | null): Place {
  const view = match.view(seat);
  const desk = deskOf(match, seat);
  const window = desk.corner ? windowAt(view.board, desk.corner) : firstWindow(view);
  return { match, seat, view, desk, window };
}

export function tapOf({ view, desk }: Place): Tap {
  const flags = view.rules.controls === "swift" ? view.startedAt !== null : desk.isFlagging;
  return desk.nextTap ?? (flags ? "flag" : "open");
}
