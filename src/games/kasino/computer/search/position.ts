import type { HouseRules } from "../../house-rules.ts";
import { sweepsCount } from "../../round.ts";
import type { Stakes } from "../../scoring.ts";
import { playersIn, type Situation, sidesIn, unseenCards } from "../situation.ts";
import { type Counts, cardPointsOf, countsOf } from "./kinds.ts";
import { layoutOf, type SearchLayout } from "./layout.ts";
import { Pool } from "./pool.ts";

// Players and sides are counted in the order of play, from the one who is thinking.

/** What stays the same throughout a deal. */
export interface Terms {
  readonly rules: HouseRules;
  readonly stakes: Stakes;
  readonly deckSize: number;
  readonly players: number;
  /** Who plays first in each deal of the round. */
  readonly leader: number;
  /** Each side's points from earlier rounds. */
  readonly banked: readonly number[];
  /** The unseen cards, of which the deck is part. */
  readonly unseen: Pool;
}

/** A match as the search sees it: numbers instead of cards. */
export interface SearchPosition {
  readonly terms: Terms;
  readonly layout: SearchLayout;
  readonly piles: readonly Counts[];
  readonly sweeps: readonly number[];
  /** A side, or -1. */
  readonly lastCapturer: number;
}

export function positionOf(situation: Situation): SearchPosition {
  const { rules, stakes, deckSize, me, table, lastCapturer } = situation;
  const [players, sides] = [playersIn(situation), sidesIn(situation)];
  return {
    terms: {
      rules,
      stakes,
      deckSize,
      players: players.length,
      leader: Math.max(
        0,
        players.findIndex(({ handSize }) => handSize < me.handSize),
      ),
      banked: sides.map(({ banked }) => banked),
      unseen: new Pool(unseenCards(situation), deckSize),
    },
    layout: layoutOf(table),
    piles: sides.map(({ pile }) => countsOf(pile)),
    sweeps: sides.map(({ sweeps }) => sweeps),
    lastCapturer: lastCapturer === null ? -1 : lastCapturer % sides.length,
  };
}

/** After the play by `player` that leaves `layout`. */
export function positionAfter(
  position: SearchPosition,
  player: number,
  layout: SearchLayout,
): SearchPosition {
  const { terms, sweeps, lastCapturer } = position;
  if (layout.won === 0) return { terms, layout, piles: position.piles, sweeps, lastCapturer };
  const piles = position.piles.slice();
  const side = player % piles.length;
  piles[side] = (piles[side] ?? 0) + layout.won;
  const swept = layout.counts === 0 && allowsSweeps(terms, piles);
  return {
    terms,
    layout,
    piles,
    sweeps: swept ? afterSweep(terms, sweeps, side) : sweeps,
    lastCapturer: side,
  };
}

/** In this deal, or with `deckSize` in a later one. */
export function allowsSweeps(terms: Terms, piles: readonly Counts[], deckSize = terms.deckSize): boolean {
  let highest = 0;
  for (let side = 0; side < piles.length; side++) {
    highest = Math.max(highest, (terms.banked[side] ?? 0) + cardPointsOf(piles[side] ?? 0));
  }
  return sweepsCount(terms.rules, deckSize, highest);
}

function afterSweep({ rules }: Terms, sweeps: readonly number[], sweeper: number): number[] {
  const cancels = rules.sweepCancels === "yes" && sweeps.every((held, side) => side === sweeper || held > 0);
  return sweeps.map((held, side) => held + (side === sweeper ? 1 : 0) - (cancels ? 1 : 0));
}
