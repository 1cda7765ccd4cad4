import { majorityShare } from "../../scoring.ts";
import { cardPointsOf, cardsByte, spadesByte } from "./kinds.ts";
import type { SearchPosition } from "./position.ts";

/** Each side's points. The array is reused, as a search scores tens of thousands of positions. */
export const totals = new Float64Array(4);

/** Each side's points, with the majorities and the leftovers if the round is over. */
export function fillTotals(position: SearchPosition): void {
  const { terms, piles, sweeps } = position;
  for (let side = 0; side < piles.length; side++) {
    totals[side] = (terms.banked[side] ?? 0) + cardPointsOf(piles[side] ?? 0) + (sweeps[side] ?? 0);
  }
  if (terms.deckSize === 0) scoreRound(position);
}

export function totalsAt(position: SearchPosition): number[] {
  fillTotals(position);
  return position.piles.map((_, side) => totals[side] ?? 0);
}

function scoreRound(position: SearchPosition): void {
  const { terms, layout, lastCapturer } = position;
  award(position, terms.stakes.cards, cardsByte);
  award(position, terms.stakes.spades, spadesByte);
  if (lastCapturer >= 0) totals[lastCapturer] = (totals[lastCapturer] ?? 0) + cardPointsOf(layout.counts);
}

function award({ terms, layout, piles, lastCapturer }: SearchPosition, stake: number, byte: number): void {
  let most = 0;
  /** A bit for each side that has the most. */
  let holders = 0;
  let holderCount = 0;
  for (let side = 0; side < piles.length; side++) {
    const count = (((piles[side] ?? 0) + (side === lastCapturer ? layout.counts : 0)) >> byte) & 255;
    if (count < most) continue;
    holders = (count > most ? 0 : holders) | (1 << side);
    holderCount = count > most ? 1 : holderCount + 1;
    most = count;
  }
  const share = majorityShare(stake, holderCount, terms.rules);
  for (let side = 0; side < piles.length; side++)
    if (holders & (1 << side)) totals[side] = (totals[side] ?? 0) + share;
}

/** Side 0's margin, once `totals` is filled. Null if the best total is shared, so that play goes on. */
export function finalMargin({ terms, piles }: SearchPosition): number | null {
  const sign = terms.rules.variant === "laisto" ? -1 : 1;
  let best = -Infinity;
  let holders = 0;
  for (let side = 0; side < piles.length; side++) {
    const standing = sign * (totals[side] ?? 0);
    holders = standing > best ? 1 : holders + (standing === best ? 1 : 0);
    best = Math.max(best, standing);
  }
  if (holders > 1) return null;
  let rival = -Infinity;
  for (let side = 1; side < piles.length; side++) rival = Math.max(rival, sign * (totals[side] ?? 0));
  return sign * (totals[0] ?? 0) - rival;
}
