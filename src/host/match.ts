import type { GameTypes, Seat } from "../games/contract.ts";
import type { GameStatus } from "../storage/game-tables.ts";

export interface Sitter {
  readonly seat: Seat;
  /** Null once they have deleted their data. */
  readonly userId: string | null;
  readonly name: string;
  /** The seat is kept for them, and they have not accepted yet. */
  readonly invited: boolean;
}

/** A lobby or a game as screens see it. It gives views and never the state, so nothing hidden has a way out. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly mode: string;
  readonly status: GameStatus;
  readonly version: number;
  /** The server that gets the result. */
  readonly guildId: string | null;
  /** Where it was started. */
  readonly channelId: string | null;
  readonly setup: T["setup"];
  /** People only. Computers take the seats after theirs. */
  readonly sitters: readonly Sitter[];
  readonly deadlineAt: number | null;
  seatOf(userId: string): Seat | null;
  /** Not for a lobby, which has no game in it yet. */
  view(seat: Seat | null): T["view"];
  /** What `Draft.remember` kept for a viewer. Whoever stored it parses it. */
  remembered(viewer: string): unknown;
}
