import type { Seat } from "../contract.ts";
import type { HouseRules } from "./house-rules.ts";

/** Those who share a pile and a score, counted from 0. Unless they play in pairs, each seat is its own side. */
export type Side = number;

export const seatsInPairs = 4;
const pairs = 2;

export function sideCount({ teams }: HouseRules, seats: number): number {
  return teams === "pairs" ? pairs : seats;
}

/** `place` counts round the table, as a match and its record do. */
export function sideAt({ teams }: HouseRules, place: number): Side {
  return teams === "pairs" ? place % pairs : place;
}

/** Partners' entries are alike, so the first of each side stands for both. */
export function bySide<Item>(rules: HouseRules, byPlace: readonly Item[]): Item[] {
  return byPlace.slice(0, sideCount(rules, byPlace.length));
}

/**
 * A side for each of four seats, from the wishes of the first few. An earlier wish goes first, and a seat
 * with none, or whose side is full, joins the smaller side.
 */
export function sidesFor(wishes: readonly (Side | null)[]): Side[] {
  const sides = new Array<Side | null>(seatsInPairs).fill(null);
  const size = (side: Side): number => sides.filter((other) => other === side).length;
  for (const [seat, wish] of wishes.slice(0, seatsInPairs).entries()) {
    if (wish !== null && size(wish) < seatsInPairs / pairs) sides[seat] = wish;
  }
  for (const seat of sides.keys()) sides[seat] ??= size(0) <= size(1) ? 0 : 1;
  return sides.map((side) => side ?? 0);
}

/** The seats in their places round the table, which puts partners opposite each other. */
export function seatingFor(sides: readonly Side[]): Seat[] {
  return [sides.indexOf(0), sides.indexOf(1), sides.lastIndexOf(0), sides.lastIndexOf(1)];
}

/** What screens call a side of two partners. */
export function sideLetter(side: Side): string {
  return side === 0 ? "A" : "B";
}
