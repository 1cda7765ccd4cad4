import type { Game, GameTypes, Seat } from "../games/contract.ts";
import type { Draft } from "../host/draft.ts";
import type { Notes, SavedGame } from "../host/saved-game.ts";
import type { Database } from "../storage/database.ts";
import type { RecordedResult } from "../storage/results.ts";
import type { Actor, Person } from "./actor.ts";

/**
 * - `own`: one player's, who has at most one of it in progress.
 * - `team`: it begins at once, and anyone in the channel plays its one public view.
 * - `lobby`: people gather first, and then each has a view of their own.
 */
type Seating = "own" | "team" | "lobby";

/** A game for several people, as it is opened. */
export interface SharedTerms<T extends GameTypes> {
  readonly mode: string;
  readonly setup: T["setup"];
  /** The only one who may take the second seat. */
  readonly invited?: Person;
  readonly notes?: Notes;
  /** For whoever these terms were asked for, as they take their seat. */
  onSeated?(lobby: Draft<T>, seat: Seat): void;
}

/** Runs once a seat is taken, and before a full lobby begins. */
export type OnSeated<T extends GameTypes> = (lobby: Draft<T>, seat: Seat) => void;

/** A person whom a game among people is waiting for. */
export interface AwaitedTurn {
  readonly seat: Seat;
  /** Names this turn within its game. */
  readonly turn: string;
  /** When they are to be mentioned, if they have not moved. */
  readonly mentionAt: number;
}

export interface SharedRules<T extends GameTypes> {
  seats(setup: T["setup"]): number;
  readonly beginsWhenFull: boolean;
  /** Computers can take the free seats, so a lobby is of use with nobody else around. */
  fillSeats?(lobby: Draft<T>): void;
  /** Runs before a seat of a lobby is given up, and those after it are renumbered. */
  onLeaving?(lobby: Draft<T>, seat: Seat): void;
  /** For a game that is played in turns. It is given the public view. */
  awaited?(view: T["view"]): AwaitedTurn | null;
  rematch(finished: SavedGame<T>, actor: Actor): SharedTerms<T>;
}

/** What the shared session, lobby and rematch flows have to be told of a game. */
export interface HostedGame<T extends GameTypes = GameTypes, Facts = unknown> {
  readonly rules: Game<T>;
  readonly modes: Readonly<Record<string, Seating>>;
  readonly shared?: SharedRules<T>;
  /** The address of the module that exports its thinking, and whatever else its services ask of the workers. */
  readonly taskModule?: string;
  /** Ends a player's own game, or takes them out of a shared one. */
  readonly leavingMove: T["move"];
  /** For this viewer: others may play on. */
  isOver(view: T["view"]): boolean;
  /** Takes out of a view whatever its player may not see yet. Every answer's view has been through it. */
  conceal?(view: T["view"], today: number): T["view"];
  /** `free` can be dropped without asking. `fresh` has had no move yet, but dropping it is a loss. */
  progress(view: T["view"]): "free" | "fresh" | "under-way";
  /** Keeps whatever must still hold after the actor's data has gone. */
  beforeErasure?(actor: Actor): Promise<void>;
  /** Another game whose screens tell how this one went. They are drawn again when a player's own move ends it. */
  reportsTo?(setup: T["setup"]): string | undefined;
  /** Whatever else its screens show, such as a streak or the leaders. */
  readFacts(db: Database, actor: Actor, game: SavedGame<T>, own: RecordedResult | null): Promise<Facts>;
}
