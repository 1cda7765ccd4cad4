import type { GameTypes, Seat } from "../../games/contract.ts";
import type { RematchOffer } from "../../services/notices/rematches.ts";
import type { Unheard } from "../../services/notices/unheard.ts";
import type { RecordedResult } from "../../services/play/game-snapshot.ts";

// A game as a page gets it. Nobody's Discord id is in it, and none of the notes that are kept beside a game.

interface ShownPlayer {
  readonly seat: Seat;
  /** Null once they have deleted their data. */
  readonly name: string | null;
  readonly invited: boolean;
  readonly isGuest?: true;
}

export type ShownResult = Omit<RecordedResult, "userId"> & { readonly seat: Seat };

interface ShownInfo<T extends GameTypes, Facts> {
  /** The name of its rules, such as `kasino`. */
  readonly game: string;
  readonly id: string;
  readonly mode: string;
  readonly version: number;
  readonly setup: T["setup"];
  readonly deadlineAt: number | null;
  readonly players: readonly ShownPlayer[];
  /** The viewer's own, in a team and in a lobby too. Null until they join. */
  readonly seat: Seat | null;
  /** Set if the viewer should know that chat could not be told. */
  readonly unheard: Unheard | null;
  readonly facts: Facts;
  /** The event, and its round, that the game belongs to. */
  readonly event: { readonly id: string; readonly round: number } | null;
  /** What the viewer may do about its guests. */
  readonly guestRights: "invite" | "remove" | null;
  /** How many people watch it. */
  readonly onlookers: number;
}

export interface ShownLobby<T extends GameTypes = GameTypes, Facts = unknown> extends ShownInfo<T, Facts> {
  readonly status: "lobby" | "expired" | "cancelled" | "called-off";
  readonly mustFill: boolean;
}

export interface ShownSnapshot<T extends GameTypes = GameTypes, Facts = unknown> extends ShownInfo<T, Facts> {
  readonly status: "playing" | "finished";
  readonly hasLeft: boolean;
  readonly view: T["view"];
  /** As they were stored. Empty until the game has finished. */
  readonly results: readonly ShownResult[];
  /** The id of the rematch, or of the game that replaced this one. */
  readonly next: string | null;
  readonly rematchOffer: RematchOffer | null;
}

export type ShownGame<T extends GameTypes = GameTypes, Facts = unknown> =
  ShownLobby<T, Facts> | ShownSnapshot<T, Facts>;

/** A line of a leaderboard. */
export interface ShownEntry {
  /** Null for a player who is anonymous on the global boards. */
  readonly name: string | null;
  readonly value: number;
  readonly isViewer: boolean;
  /** On the daily's board, a time from the live board. */
  readonly isMarked: boolean;
}
