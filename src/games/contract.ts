import type { z } from "zod";
import type { Achievement } from "./achievements.ts";

/** A place at a game, counted from 0. Games know seats; only the host knows who sits in them. */
export type Seat = number;

/** Who makes a move, and when, in milliseconds since 1970. A null seat is the house. */
export interface MoveContext {
  readonly seat: Seat | null;
  readonly at: number;
}

export interface Opening {
  readonly seats: number;
  readonly seed: string;
  readonly at: number;
}

/** The plain, JSON-safe data that one game is made of. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  move: unknown;
  view: unknown;
  refusal: { readonly code: string };
  question: unknown;
}

export type Step<State, Refusal> = { readonly state: State } | { readonly refusal: Refusal };

/**
 * A move that the game makes itself, such as laying mines: a worker answers `question`, and the host plays it.
 * It is logged like any other, so a log replays with no thinking.
 */
export interface AutoMove<Question> {
  readonly seat: Seat | null;
  readonly question: Question;
  /** The answer is quicker to work out than to send to a worker, so the host does it in place. */
  readonly quick?: boolean;
  /** It may take most of a second, so it waits its turn with replays and keeps out of the way of hints. */
  readonly slow?: boolean;
}

/** A move that the house makes if nobody has moved by then. */
export interface Deadline<Move> {
  readonly at: number;
  readonly move: Move;
  /** Made instead if the clock has leapt ahead during the game, which took some of the time away. */
  readonly afterLeap?: Move;
  /** The host calls the game off instead, with no result. */
  readonly callsOff?: boolean;
}

/** For a game that measures time, so that the host can tell it when the clock has been set back. */
interface Timing<State, Move> {
  /** No later move is dated before this. */
  movedAt(state: State): number;
  /** The house's move. After it `movedAt` is not in the future, and no time that spans it is ranked. */
  readonly setBack: Move;
  /**
   * Whether the seat's next move starts someone's clock. Such a move is dated when it is played and not when it
   * arrived, so that a wait for the database is not taken out of that time.
   */
  startsClock(state: State, seat: Seat): boolean;
}

export interface PlayedMove<Move> {
  readonly seat: Seat | null;
  readonly move: Move;
}

/** A run of moves as text, which is equal for two players who made the same moves. */
export interface Fingerprint {
  readonly text: string;
  /** When it was played. */
  readonly at: number;
}

/** A win is a copy if one try by another account had at least `least` of these fingerprints first. */
export interface CopySearch {
  readonly fingerprints: readonly Fingerprint[];
  readonly least: number;
}

/** Detects copied wins, in a game where several people play the same hidden position. */
export interface CopyCheck<State, Move> {
  /** All of the seat's fingerprints, for a finished game that is then offered to others. */
  fingerprints(state: State, seat: Seat): readonly Fingerprint[];
  /** The fingerprints that a move adds. It is called on every move, so it must be quick when there are none. */
  newFingerprints(before: State, after: State, seat: Seat): readonly Fingerprint[];
  /** Null for a win that cannot be a copy, or is too short to tell. */
  search(state: State, seat: Seat): CopySearch | null;
  hold(seat: Seat): Move;
}

/** Detects wins that show knowledge of hidden information. The verdict is saved with the winning move. */
export interface Audit<State, Move> {
  /** Whether the move that the seat has just made is a win to be judged. */
  isDue(state: State, seat: Seat): boolean;
  /** The house's move that holds the win, or null if it stands. It runs off the event loop. */
  judge(state: State, seat: Seat, moves: Iterable<PlayedMove<Move>>): Move | null;
  readonly copyCheck?: CopyCheck<State, Move>;
}

/** What a result does to one leaderboard. */
export interface LeaderboardClaim {
  readonly board: string;
  readonly keep: "lowest" | "highest" | "sum";
  /** A whole number. */
  readonly value: number;
  /** Whether the board is also kept by month and by week. */
  readonly periodic: boolean;
}

export interface StreakEffect {
  /** The streak's name, which is also the name of its leaderboard. */
  readonly name: string;
  /** False ends the streak, unless it is `spared`. */
  readonly grows: boolean;
  /** The result neither extends the streak nor ends it. */
  readonly spared?: boolean;
  readonly ranked: boolean;
  /** For a streak of days, the day (since 1970) that this result counts for. */
  readonly day: number | null;
}

export interface SeatResult {
  readonly seat: Seat;
  readonly won: boolean;
  /** The seat's team. Partners never count as having beaten each other. */
  readonly side?: number;
  /** It counts in the player's statistics, but on no board and as no personal best. */
  readonly assisted: boolean;
  /** An audit has made it `assisted`. Its `standings` count only where a moderator restores it. */
  readonly held?: boolean;
  /** Statistics and personal bests are kept for each category, such as a size or a level. */
  readonly category: string;
  readonly durationMs: number | null;
  readonly score: number | null;
  readonly streak: StreakEffect | null;
  readonly standings: readonly LeaderboardClaim[];
  /** The leaderboard on which this result moves the player's rating. */
  readonly ladder: string | null;
}

/** Pure functions over plain data: no clock, no I/O, no Discord. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Stored with every saved game, so it never changes. */
  readonly name: string;
  /** The version of the saved state's shape. */
  readonly format: number;
  readonly setupSchema: z.ZodType<T["setup"]>;
  readonly stateSchema: z.ZodType<T["state"]>;
  readonly moveSchema: z.ZodType<T["move"]>;
  /** How long a lobby waits for its players. By default ten minutes. */
  readonly lobbyMs?: number;

  start(setup: T["setup"], opening: Opening): T["state"];
  /** The seats that the game is waiting for. */
  actors(state: T["state"]): readonly Seat[];
  play(state: T["state"], move: T["move"], turn: MoveContext): Step<T["state"], T["refusal"]>;
  /** All that a seat, or with null a spectator, may know. */
  view(state: T["state"], seat: Seat | null): T["view"];
  /** Null while the game goes on. A game that never got under way ends with no results. */
  outcome(state: T["state"]): readonly SeatResult[] | null;
  readonly achievements?: readonly Achievement<T["state"]>[];
  /** False while nothing is at stake: the game can be dropped freely, and belongs to no server yet. By default true. */
  isUnderWay?(state: T["state"]): boolean;
  /** Whether the seat's person has left, and may no longer see what the seat holds. */
  hasLeft?(state: T["state"], seat: Seat): boolean;
  /** Whether people can take new seats in the game as it goes on. */
  admitsLatecomers?(state: T["state"]): boolean;
  deadline?(state: T["state"]): Deadline<T["move"]> | null;
  readonly timing?: Timing<T["state"], T["move"]>;
  readonly audit?: Audit<T["state"], T["move"]>;
  /** What must be played before `next`, or with null before people act: laying mines, a computer's turn. */
  autoMove?(state: T["state"], next: T["move"] | null): AutoMove<T["question"]> | null;
  /** Answers `autoMove`, off the event loop. `outOfTime` turns true when it must settle for what it has. */
  think?(question: T["question"], outOfTime: () => boolean): T["move"];
}
