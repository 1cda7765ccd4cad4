import type { VNode } from "preact";
import {
  type Card,
  handValue,
  pointsOf,
  rankName,
  rankOf,
  suitOf,
  tableValue,
} from "../../../../games/kasino/cards.ts";

/** Its parent sets its width, as the font's size. */
export function CardFace({ card, inHand }: { readonly card: Card; readonly inHand?: boolean }): VNode {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const value = inHand ? handValue(card) : tableValue(card);
  const isSpecial = value !== tableValue(card);
  return (
    <span
      class="face"
      aria-hidden="true"
      style={{ color: `var(--ink-${suit})`, "--suit": `var(--art-${suit})` }}
    >
      <span class="corner" data-text={rankName(card)} />
      {/[JQK]/.test(rank) && <i class="court" style={{ backgroundImage: `var(--art-${rank})` }} />}
      {pointsOf(card) > 0 && <i class="stars" style={{ "--points": pointsOf(card) }} />}
      {(isSpecial || /[AJQK]/.test(rank)) && (
        <span class={isSpecial ? "value special" : "value"} data-text={value} />
      )}
    </span>
  );
}
