import { z } from "zod";
import { verbs } from "../../games/minesweeper/actions.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { hintKinds } from "../../games/minesweeper/hint-marks.ts";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import type { Note, NoteSummary } from "../../games/minesweeper/review/notes.ts";
import type { ReplayStep } from "../../games/minesweeper/review/steps.ts";
import { flagRules, type Rules } from "../../games/minesweeper/rules.ts";
import { boardKinds } from "../../games/minesweeper/sizes.ts";
import type { MinesweeperFacts } from "../../services/minesweeper/facts.ts";
import type { BoardResult } from "../../services/minesweeper/playing.ts";
import type { RecordingReview } from "../../services/minesweeper/recording.ts";
import type { ShareStatus } from "../../services/minesweeper/sharing.ts";
import type { BoardStart } from "../../services/minesweeper/starting.ts";
import { gameId } from "./common.ts";
import type { CallsOf } from "./messages.ts";
import type { ShownEntry, ShownGame, ShownSnapshot } from "./shown.ts";

export type ShownBoardFacts = Pick<MinesweeperFacts, "streak" | "serverRecords" | "may" | "isKeptFromActor">;

export type ShownBoard = ShownGame<MinesweeperTypes, ShownBoardFacts>;

/** The game behind a leaderboard's row. */
export interface ShownRowReplay {
  readonly name: string;
  readonly view: MinesweeperTypes["view"];
  readonly steps: readonly ReplayStep[];
}

export interface ShownReview extends Omit<RecordingReview, "notes"> {
  readonly game: ShownSnapshot<MinesweeperTypes, ShownBoardFacts>;
  readonly notes: readonly NoteSummary[];
  /** The place of the note that was asked for. */
  readonly place: number;
  /** That note and its neighbours, by place. Each holds a whole board's odds, so all could take megabytes. */
  readonly whole: Readonly<Partial<Record<number, Note>>>;
}

/** What a finished solo game or daily compares with. */
export interface ShownTimes {
  /** To the player's best other win. Below zero, this one is their best. */
  readonly gapMs: number | null;
  /** Where their best time stands on this server, or outside a server among everyone. */
  readonly place: { readonly rank: number; readonly playerCount: number } | null;
  /** The entries are the player's own wins, as the size has no leaderboard. */
  readonly areOwn: boolean;
  readonly entries: readonly (ShownEntry & { readonly rank: number })[];
}

/** Looser than the rules' own schema, so that a size out of range is refused in words. */
const askedRules = z.object({
  size: z.object({ width: z.int(), height: z.int(), mines: z.int() }),
  kind: z.enum(boardKinds),
  controls: z.enum(controlSchemes),
  flags: z.enum(flagRules),
  timeLimit: z.int().nullable(),
});

/** A board, and the `view.actions` of the screen that the player saw. */
const seenBoard = z.object({ id: gameId, seen: z.int().nonnegative() });

export const minesweeperRequests = {
  /** What the set-up page starts from. */
  setup: z.object({}),
  /**
   * A game that is under way is only given up if `replace` names it. With no rules, they follow from the game that
   * this is played `after`, or else are the last ones.
   */
  solo: z.object({ rules: askedRules.optional(), after: gameId.optional(), replace: seenBoard.optional() }),
  restart: seenBoard,
  daily: z.object({ replace: seenBoard.optional() }),
  shared: z.object({ mode: z.enum(["coop", "race"]), rules: askedRules }),
  /** Starts an unranked game on a finished game's board. */
  practise: z.object({ id: gameId }),
  click: seenBoard.extend({
    verb: z.enum(verbs),
    cell: z.int().nonnegative(),
    follows: z.enum(hintKinds).optional(),
  }),
  hint: z.object({ id: gameId }),
  /** Turns a racer's board face up, which starts their clock. */
  reveal: z.object({ id: gameId }),
  giveUp: seenBoard,
  /** With no note's place, that of the move that lost the game, or else the first. */
  review: z.object({ id: gameId, place: z.int().nonnegative().optional() }),
  times: z.object({ id: gameId }),
  /** Posts a finished daily in the page's channel, once. While it is `sending`, ask for `shareStatus`. */
  share: z.object({ id: gameId }),
  shareStatus: z.object({ id: gameId }),
  /** Every screen of a finished game. */
  replay: z.object({ id: gameId }),
};

export interface MinesweeperAnswers {
  setup: { readonly rules: Rules };
  /** `in-the-way` shows the game that would have to be replaced. */
  solo: BoardStart["events"];
  restart: BoardStart["events"];
  daily: BoardStart["events"];
  shared: null;
  practise: BoardStart["events"];
  click: BoardResult["events"];
  hint: BoardResult["events"];
  reveal: BoardResult["events"];
  giveUp: BoardResult["events"];
  times: ShownTimes;
  /** `text` is for copying, should it not be posted. */
  share: { readonly status: ShareStatus; readonly text: string };
  shareStatus: ShareStatus;
  review: ShownReview;
  replay: { readonly game: ShownReview["game"]; readonly steps: readonly ReplayStep[] };
}

export type MinesweeperCalls = CallsOf<"minesweeper", typeof minesweeperRequests, MinesweeperAnswers>;
