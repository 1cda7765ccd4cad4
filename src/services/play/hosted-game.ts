import type { Game, GameTypes, Seat } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import type { Metadata } from "../../storage/games/metadata.ts";
import type { RecordedResult } from "../../storage/leaderboards/results.ts";
import type { Actor, Person } from "../actor.ts";
import type { EventRounds } from "../events/contract.ts";
import type { DisplayOptions } from "./display-options.ts";

/**
 * - `own`: one player's, who has at most one of it in progress.
 * - `team`: it begins at once, and anyone in the channel plays its one public view.
 * - `lobby`: people gather first, and then each has a view of their own.
 */
type Seating = "own" | "team" | "lobby";

/** The seating of each mode, from a game's record of its modes. */
export function seatingsOf(modes: Record<string, { readonly seating: Seating }>): Record<string, Seating> {
  return Object.fromEntries(Object.entries(modes).map(([mode, { seating }]) => [mode, seating]));
}

/** A game for several people, as it is opened. */
export interface SharedTerms<T extends GameTypes> {
  readonly mode: string;
  readonly setup: T["setup"];
  /** The only one who may take the second seat. */
  readonly invited?: Person;
  readonly metadata?: Metadata;
  /** Runs when the player who asked for this game takes their seat, and when a guest's is kept. */
  onSeated?(lobby: Draft<T>, seat: Seat): void;
}

/** Runs once a seat is taken, and before a full lobby begins. */
export type OnSeated<T extends GameTypes> = (lobby: Draft<T>, seat: Seat) => void;

/** The turn that a shared game is waiting for. */
export interface AwaitedTurn {
  readonly seat: Seat;
  /** The game has begun without these seats, and waits for all of them. No setting keeps them from being told. */
  readonly missing?: readonly Seat[];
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
  /** Runs once a guest has taken a seat by link, and before a full lobby begins. */
  onGuestSeated?(lobby: Draft<T>): void;
  /** Runs before a lobby begins without some of its people: they sat down a while ago, and have not been seen since. */
  onAway?(lobby: Draft<T>, seats: readonly Seat[]): void;
  /** Whether a seat took part to the end of a finished game. A guest who did keeps a seat in its rematch. */
  stayed?(view: T["view"], seat: Seat): boolean;
  /** Whether the game is to end with no result if a player is withdrawn from it now. It is given the public view. */
  isCalledOffByLeaving?(view: T["view"]): boolean;
  /** For a game that is played in turns. It is given the public view. */
  awaited?(view: T["view"]): AwaitedTurn | null;
  /** For a game that everyone plays at once: the seats that have yet to start. It is given the public view. */
  notStarted?(view: T["view"]): readonly Seat[];
  rematch(finished: SavedGame<T>, actor: Actor): SharedTerms<T>;
}

/** What the services for playing, lobbies and rematches need to know of a game. */
export interface HostedGame<T extends GameTypes = GameTypes, Facts = unknown> {
  readonly rules: Game<T>;
  readonly modes: Readonly<Record<string, Seating>>;
  readonly shared?: SharedRules<T>;
  /** It ranks a daily puzzle on `boardOfDay`. The daily post covers the first game that does. */
  readonly hasDaily?: boolean;
  /** Set for a game that can be played in events. */
  readonly events?: EventRounds<T>;
  /** The URL of the module that exports the game's worker tasks. */
  readonly taskModule?: string;
  /** Ends a player's own game, or takes them out of a shared one. */
  readonly leavingMove: T["move"];
  /** Whether the game is over for this viewer. Others may still be playing. */
  isOver(view: T["view"]): boolean;
  /** Takes out of a view whatever the actor may not see yet. Every answer's view has been through it. */
  conceal?(view: T["view"], actor: Actor, game: SavedGame<T>): T["view"];
  /** The `display` and `private` options of a player's own game. Only a game that has them can be watched. */
  readonly options?: {
    of(game: SavedGame<T>): DisplayOptions | null;
    change(game: Draft<T>, changes: Partial<DisplayOptions>): void;
  };
  /** `free` can be dropped without asking. `fresh` has had no move yet, but dropping it is a loss. By default `under-way`. */
  progress?(view: T["view"]): "free" | "fresh" | "under-way";
  /** For the kinds of result in which only the first to finish has won: whether a player finished all the same. */
  readonly runnersUp?: { readonly categories: readonly string[]; hasCleared(view: T["view"]): boolean };
  /** Runs on a game that chat gives up for a new one. Its message may go on to show the new game. */
  onReplacedInChat?(old: Draft<T>): void;
  /** Keeps whatever must still hold after the actor's data has gone. */
  beforeErasure?(actor: Actor): Promise<void>;
  /** Another game whose screens tell how this one went. They are drawn again when a player's own move ends it. */
  reportsTo?(setup: T["setup"]): string | undefined;
  /** Whatever else its screens show, such as a streak, or what the actor may do. A lobby has no view. */
  readFacts?(
    db: Database,
    actor: Actor,
    game: SavedGame<T>,
    own: RecordedResult | null,
    view?: T["view"],
  ): Promise<Facts>;
}

/** Nobody can start the lobby early. At a table for two, a computer in the free seat would make it a solo game. */
export function mustFill({ shared }: HostedGame, { setup }: SavedGame): boolean {
  return Boolean(shared?.beginsWhenFull && (!shared.fillSeats || shared.seats(setup) === 2));
}

export function modesWith({ modes }: HostedGame, seating: Seating): string[] {
  return Object.keys(modes).filter((mode) => modes[mode] === seating);
}

export function awaitedIn(hosted: HostedGame, game: SavedGame): AwaitedTurn | null {
  return (game.status === "playing" && hosted.shared?.awaited?.(game.viewFor(null))) || null;
}
