import type { Cell } from "../grid.ts";
import { type Clue, cluesByCell } from "./clues.ts";

/** Cells that the same clues touch. They are interchangeable: only how many are mines matters. */
export interface Group {
  readonly cells: readonly Cell[];
  readonly clues: readonly Clue[];
}

/** Groups that are linked by their clues, in an order that leaves few clues half done at a time. */
export type Region = readonly Group[];

/** Smallest first. */
export function regionsOf(clues: readonly Clue[]): Region[] {
  const groups = groupsOf(clues);
  const waiting = new Map(clues.map((clue) => [clue, new Set<Group>()]));
  for (const group of groups) {
    for (const clue of group.clues) waiting.get(clue)?.add(group);
  }
  const regions: Region[] = [];
  for (const group of groups) {
    if (group.clues.some((clue) => waiting.get(clue)?.has(group))) regions.push(walkFrom(group, waiting));
  }
  return regions.sort((a, b) => a.length - b.length);
}

function groupsOf(clues: readonly Clue[]): Group[] {
  const groups = new Map<string, Group>();
  for (const [cell, touching] of cluesByCell(clues)) {
    const key = touching.map((clue) => clue.at).join();
    groups.set(key, { cells: [...(groups.get(key)?.cells ?? []), cell], clues: touching });
  }
  return [...groups.values()];
}

/** Takes the groups of one region out of `waiting`. */
function walkFrom(first: Group, waiting: ReadonlyMap<Clue, Set<Group>>): Region {
  const region: Group[] = [];
  const begun = new Set<Clue>();
  for (let group: Group | null = first; group !== null; group = cheapestNext(begun, waiting)) {
    region.push(group);
    for (const clue of group.clues) {
      const left = waiting.get(clue);
      left?.delete(group);
      if (left?.size) begun.add(clue);
      else begun.delete(clue);
    }
  }
  return region;
}

/** The group that begins the fewest clues and comes nearest to finishing the most. */
function cheapestNext(begun: ReadonlySet<Clue>, waiting: ReadonlyMap<Clue, Set<Group>>): Group | null {
  let cheapest: Group | null = null;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const clue of begun) {
    for (const group of waiting.get(clue) ?? []) {
      let cost = 0;
      for (const touched of group.clues)
        cost += begun.has(touched) ? -1 / (waiting.get(touched)?.size ?? 1) : 1;
      if (cost < leastCost) {
        cheapest = group;
        leastCost = cost;
      }
    }
  }
  return cheapest;
}
