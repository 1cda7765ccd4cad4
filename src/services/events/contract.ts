import type { GameTypes, Seat } from "../../games/contract.ts";
import type { EventSetup, RoundEntry } from "../../games/events/state.ts";
import type { Draft } from "../../host/draft.ts";
import type { NewGame } from "../../host/new-game.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";

interface Deal {
  readonly variant: string;
  /** Secret, and the same for every table of the round. */
  readonly seed: string;
  /** The event's seats of the people at this table. */
  readonly table: readonly Seat[];
  readonly secondsLeft: number;
}

/** All that a game supplies to be played in events: how a round is made, and how it is scored. */
export interface EventRounds<T extends GameTypes = GameTypes> {
  readonly system: EventSetup["system"];
  /** The mode of a round's games, which are ranked in their event and nowhere else. */
  readonly mode: string;
  /** The limit of a round in each of the game's variants. The first variant is the default. */
  readonly minutes: Readonly<Record<string, number>>;
  deal(actor: Actor, deal: Deal): Pick<NewGame<T>, "setup" | "seed">;
  /** Runs when a player first turns to their game, to set up their own screen. */
  onShownUp?(actor: Actor, game: Draft<T>): void;
  /** The house's move that ends a game as it stands, when its round ends first. */
  readonly closingMove: T["move"];
  /** How a seat did in a game that has ended. */
  score(game: SavedGame<T>, seat: Seat): Omit<RoundEntry, "seat">;
  /** How far a game in play has got, from 0 to 1. */
  progress(game: SavedGame<T>): number;
}
