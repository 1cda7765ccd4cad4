import { z } from "zod";
import { verbs } from "../../games/minesweeper/actions.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import type { Headline, Note } from "../../games/minesweeper/review/notes.ts";
import type { ReplayStep } from "../../games/minesweeper/review/steps.ts";
import { flagRules, type Rules } from "../../games/minesweeper/rules.ts";
import { boardKinds } from "../../games/minesweeper/sizes.ts";
import type { Measure, MinesweeperFacts } from "../../services/minesweeper/facts.ts";
import type { BoardResult } from "../../services/minesweeper/playing.ts";
import type { Findings } from "../../services/minesweeper/recording.ts";
import type { BoardStart } from "../../services/minesweeper/starting.ts";
import { gameId } from "./common.ts";
import type { Calls } from "./messages.ts";
import type { ShownEntry, ShownGame, ShownScores, ShownSession } from "./shown.ts";

export interface ShownBoardFacts extends Pick<MinesweeperFacts, "streak" | "serverRecords" | "mayRepeat"> {
  readonly leaders: Partial<Record<Measure, readonly ShownEntry[]>>;
}

export type ShownBoard = ShownGame<MinesweeperTypes, ShownBoardFacts>;

export interface ShownReview extends Omit<Findings, "notes"> {
  readonly game: ShownSession<MinesweeperTypes, ShownBoardFacts>;
  readonly notes: readonly Headline[];
  /** The place of the note that was asked for. */
  readonly place: number;
  /** That note and its neighbours, by place. Each holds a whole board's odds, so all could take megabytes. */
  readonly whole: Readonly<Partial<Record<number, Note>>>;
}

/** Looser than the rules' own schema, so that a size out of range is refused in words. */
const askedRules = z.object({
  size: z.object({ width: z.int(), height: z.int(), mines: z.int() }),
  kind: z.enum(boardKinds),
  controls: z.enum(controlSchemes),
  flags: z.enum(flagRules),
  timeLimit: z.int().nullable(),
});

/** A board, and the `view.actions` of the screen that the player had before them. */
const seenBoard = z.object({ id: gameId, seen: z.int().nonnegative() });

export const minesweeperRequests = {
  /** What the set-up page starts from. */
  setup: z.object({}),
  /** A game that is under way is only given up if `replace` names it. */
  solo: z.object({ rules: askedRules, replace: seenBoard.optional() }),
  daily: z.object({ replace: seenBoard.optional() }),
  shared: z.object({ mode: z.enum(["coop", "race"]), rules: askedRules }),
  /** A finished game's board again, for no place. */
  practise: z.object({ id: gameId }),
  click: seenBoard.extend({ verb: z.enum(verbs), cell: z.int().nonnegative() }),
  hint: z.object({ id: gameId }),
  /** Turns a racer's board face up, which starts their clock. */
  reveal: z.object({ id: gameId }),
  giveUp: seenBoard,
  /** With no note's place, that of the move that lost the game, or else the first. */
  review: z.object({ id: gameId, place: z.int().nonnegative().optional() }),
  /** Every screen of a finished game. */
  replay: z.object({ id: gameId }),
  /** The server's winning games in order of score, or outside a server everyone's. */
  scores: z.object({ page: z.int().nonnegative(), playedIn: z.enum(["live", "chat"]).default("live") }),
};

export interface MinesweeperAnswers {
  setup: { readonly rules: Rules };
  /** `in-the-way` shows the game that would have to be replaced. */
  solo: BoardStart["events"];
  daily: BoardStart["events"];
  shared: null;
  practise: BoardStart["events"];
  click: BoardResult["events"];
  hint: BoardResult["events"];
  reveal: BoardResult["events"];
  giveUp: BoardResult["events"];
  review: ShownReview;
  replay: { readonly game: ShownReview["game"]; readonly steps: readonly ReplayStep[] };
  scores: ShownScores;
}

export type MinesweeperCalls = Calls<"minesweeper", typeof minesweeperRequests, MinesweeperAnswers>;
