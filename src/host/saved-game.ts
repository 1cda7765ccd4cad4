import type { GameTypes, Seat } from "../games/contract.ts";
import type { GameStatus } from "../storage/game-tables.ts";

export interface Participant {
  readonly seat: Seat;
  /** Null once they have deleted their data. */
  readonly userId: string | null;
  /** Their nickname if they have one, as on the leaderboards. */
  readonly name: string;
  /** The seat is kept for them, and they have not accepted yet. */
  readonly invited: boolean;
}

/** What is kept beside a game and is no part of it, such as where a window stands. Whoever wrote a note parses it. */
export type Notes = Readonly<Record<string, unknown>>;

/** A lobby or a game, for reading. It gives views and never the state, so nothing hidden has a way out. */
export interface SavedGame<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Which game it is of. */
  readonly gameName: string;
  readonly mode: string;
  readonly status: GameStatus;
  readonly version: number;
  /** The server that gets the result. */
  readonly guildId: string | null;
  /** Where it was started. */
  readonly channelId: string | null;
  readonly setup: T["setup"];
  /** People only. Computers take the seats after theirs. */
  readonly participants: readonly Participant[];
  readonly deadlineAt: number | null;
  readonly notes: Notes;
  seatOf(userId: string): Seat | null;
  /** Whether they have left a game that goes on without them. */
  hasLeft(userId: string): boolean;
  /** Their own seat's view. Anyone else, and null, gets a spectator's. Not for a lobby. */
  viewFor(userId: string | null): T["view"];
}
