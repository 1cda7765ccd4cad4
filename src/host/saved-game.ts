import { z } from "zod";
import type { GameTypes, Seat } from "../games/contract.ts";
import { gameMetadata, type Metadata } from "../storage/games/metadata.ts";
import type { GameStatus } from "../storage/games/tables.ts";

export interface Participant {
  readonly seat: Seat;
  /** Null once they have deleted their data. */
  readonly userId: string | null;
  /** Their nickname if they have one, as on the leaderboards. */
  readonly name: string;
  /** The seat is kept for them, and they have not accepted yet. */
  readonly invited: boolean;
}

/** The id of the game that followed this one. */
export const nextGame = gameMetadata("rematch", z.string());

/** The ids of what guests were invited to, and may reach this game by: itself, or a game that it is a rematch of. */
export const guestTargets = gameMetadata("guests", z.array(z.string()));
/** Marks a closed game that had begun, but whose players never all came. */
export const wasCalledOff = gameMetadata("calledOff", z.boolean());

/** A lobby or a game, for reading. It gives only views, so a caller cannot leak the hidden state. */
export interface SavedGame<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** The `name` of its rules. */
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
  /** When it began, or for a lobby when it was opened. */
  readonly startedAt: number;
  readonly deadlineAt: number | null;
  readonly metadata: Metadata;
  seatOf(userId: string): Seat | null;
  /** When the person in a seat sat down. */
  joinedAt(seat: Seat): number;
  /** Whether they have left a game that goes on without them. */
  hasLeft(userId: string): boolean;
  /** Their own seat's view. Anyone else, and null, gets a spectator's. Not for a lobby. */
  viewFor(userId: string | null): T["view"];
}
