import type { Seat } from "../contract.ts";
import type { Card } from "./cards.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Side } from "./sides.ts";

export const levels = ["easy", "normal", "hard"] as const;
export type Level = (typeof levels)[number];

export interface KasinoSetup {
  readonly rules: HouseRules;
  /** For each of two to four seats, the computer's level, or null for a person. */
  readonly players: readonly (Level | null)[];
  /** In pairs, each seat's side: two of 0 and two of 1. If left out, seats 0 and 2 are partners. */
  readonly sides?: readonly Side[];
  readonly turnSeconds: number | null;
  /** The seats whose people are not there when the match begins. */
  readonly away?: readonly Seat[];
}

/** An empty `take` trails. */
export interface CardPlay {
  readonly play: Card;
  readonly take: readonly Card[];
}

export type KasinoMove =
  | ({ readonly type: "play" } & CardPlay)
  | { readonly type: "next-round" }
  /** Marks the seat as assisted; the advice itself is worked out from the view. */
  | { readonly type: "hint" }
  | { readonly type: "leave" }
  /** Someone who was away has come. `away` are those who have gone while waiting for them. */
  | { readonly type: "back"; readonly away: readonly Seat[] }
  | { readonly type: "time-out" }
  /** The house ends the match as it stands. */
  | { readonly type: "stop" }
  | { readonly type: "clock-set-back" };

export type RuleRefusal =
  | { readonly code: "finished" | "not-your-turn" | "between-rounds" | "round-not-over" | "has-left" }
  | { readonly code: "not-in-hand" | "not-on-table"; readonly card: Card }
  /** The cards do not split into groups that each add up to the played card's hand value. */
  | ({ readonly code: "wrong-sum" } & CardPlay)
  /** In laisto, the card could also take `group`. With an empty `take`, it may not be trailed. */
  | ({ readonly code: "group-left"; readonly group: readonly Card[] } & CardPlay);

export interface PlayedCard extends CardPlay {
  readonly seat: Seat;
  /** Which deal of the round, from 1. */
  readonly deal: number;
  /** A sweep scores, or cancels one of every other side's. */
  readonly sweep: "scored" | "cancelled" | null;
  /** The easy computer played it for a person who ran out of time. */
  readonly timedOut: boolean;
}

/** One side's column of a score sheet: `before` and the points add up to `total`. */
export interface SheetColumn {
  readonly before: number;
  readonly pointCards: readonly Card[];
  readonly sweeps: number;
  readonly cards: number;
  readonly cardsPoints: number;
  readonly spades: number;
  readonly spadesPoints: number;
  readonly total: number;
}

export interface ScoreSheet {
  readonly round: number;
  /** False when the match ended in mid-round, so that no majority was scored. */
  readonly complete: boolean;
  /** By side. */
  readonly columns: readonly SheetColumn[];
  /** What the last capturer took from the table. */
  readonly leftovers: { readonly seat: Seat; readonly cards: readonly Card[] } | null;
  /** Points for tied majorities that go on to the next round. */
  readonly carried: { readonly cards: number; readonly spades: number };
}

export interface SeatView {
  readonly computer: Level | null;
  /** A person sat here, and left or forfeited. */
  readonly hasLeft: boolean;
  readonly assisted: boolean;
  readonly missedTurns: number;
  /** The person is not at the table, so play has not begun. */
  readonly away?: "from-start";
  readonly handSize: number;
  /** Partners have the same side, pile, sweeps and points. */
  readonly side: Side;
  readonly pile: readonly Card[];
  readonly sweeps: number;
  /** Points from finished rounds. */
  readonly banked: number;
  /** With this round's point cards and sweeps. */
  readonly total: number;
}

export interface RoundRecord {
  /** All 52 cards, in dealing order. */
  readonly deck: readonly Card[];
  readonly moves: readonly CardPlay[];
}

/** With only `rounds`, it is a match of two under the default rules, led by seat 0 and played to its end. */
export interface MatchRecord {
  readonly rules?: Partial<HouseRules>;
  readonly seats?: number;
  /** Who leads the first round. A record counts seats round the table, as a view's `order` lists them. */
  readonly leader?: Seat;
  readonly forfeit?: { readonly winner: Side };
  readonly rounds: readonly RoundRecord[];
}

export interface MatchEnding {
  readonly winner: Side;
  readonly by: "points" | "forfeit";
}

export interface KasinoView {
  readonly rules: HouseRules;
  readonly phase: "playing" | "between-rounds" | "finished";
  /** Whose view this is; null for a spectator. */
  readonly seat: Seat | null;
  /** The hand as it was dealt, with null where a card has been played. Empty for a spectator. */
  readonly hand: readonly (Card | null)[];
  readonly table: readonly Card[];
  readonly seats: readonly SeatView[];
  /** The seats in the order of play. Only in pairs can it differ from 0, 1, 2, 3. */
  readonly order: readonly Seat[];
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  readonly deckSize: number;
  /** Both from 1. */
  readonly round: number;
  readonly deal: number;
  readonly dealsInRound: number;
  readonly turn: Seat | null;
  readonly turnSeconds: number | null;
  readonly turnEndsAt: number | null;
  readonly lastCapturer: Seat | null;
  /** This round's plays; between rounds, those of the round that just ended. */
  readonly history: readonly PlayedCard[];
  /** The latest round's that has ended, also once the next has begun. */
  readonly sheet: ScoreSheet | null;
  /** Null unless the match is finished. `winner` may be a computer. */
  readonly ending: MatchEnding | null;
  /** Null unless the match is finished, since it shows every shuffle. */
  readonly record: MatchRecord | null;
}
