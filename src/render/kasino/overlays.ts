import type { Card } from "../../games/kasino/cards.ts";

/** Every word in the table's picture. Each should be short: a long one is drawn smaller, then cut. */
export interface TableLabels {
  /** One for each seat, such as "You", "Bot" or "P2". Never a player's name. */
  readonly seats: readonly string[];
  /** Between a played card and the cards that it captured: "took". */
  readonly took: string;
  /** The same for the viewer's own seat, where the language has another form. */
  readonly youTook?: string;
  /** Beside a card that was laid on the table: "laid". */
  readonly trailed: string;
  /** Written on the felt in laisto, a line each, so that nobody takes a high score for a lead. */
  readonly laisto?: readonly string[];
}

export function captureLabel(labels: TableLabels, isOwn: boolean): string {
  return isOwn ? (labels.youTook ?? labels.took) : labels.took;
}

export interface TableOverlays {
  readonly labels: TableLabels;
  /** Hand cards that can capture. */
  readonly playable?: readonly Card[];
  /** The hand card that was pressed. */
  readonly chosen?: Card;
  /** Shown face up, where the one other hand is no secret. */
  readonly otherHand?: readonly Card[];
  /** Table cards that were picked or hinted at. */
  readonly picked?: readonly Card[];
}
