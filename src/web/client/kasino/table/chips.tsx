import type { VNode } from "preact";
import { type Card, rankName, suitOf } from "../../../../games/kasino/cards.ts";
import { usePage } from "../../context.ts";
import { spokenCard } from "../wording.ts";

/** Cards in a line of text. */
export function Chips({ cards }: { readonly cards: readonly Card[] }): VNode | null {
  const { say } = usePage();
  if (cards.length === 0) return null;
  return (
    <span class="chips" role="img" aria-label={cards.map((card) => spokenCard(card, say)).join(", ")}>
      {cards.map((card) => (
        <span style={{ color: `var(--ink-${suitOf(card)})`, "--suit": `var(--art-${suitOf(card)})` }}>
          {rankName(card)}
        </span>
      ))}
    </span>
  );
}
