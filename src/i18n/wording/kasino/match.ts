import type { Advice, Reason } from "../../../games/kasino/advice.ts";
import { groupLeft, splitCapture } from "../../../games/kasino/captures.ts";
import { type Card, cardName, handValue, rankOf, tableValue } from "../../../games/kasino/cards.ts";
import {
  areDefaultRules,
  defaultRules,
  type HouseRuleName,
  type HouseRules,
  houseRuleNames,
} from "../../../games/kasino/house-rules.ts";
import { missedTurnsToForfeit } from "../../../games/kasino/state.ts";
import type { CardPlay, KasinoView, SeatView } from "../../../games/kasino/types.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { dot } from "../../formats.ts";
import type { Sentences } from "../../index.ts";

// Rules, picks, hints and endings in words. Sentences that name a player are in players.ts.

export function houseRuleText(name: HouseRuleName, choice: string, say: Sentences): string {
  const labels: Readonly<Record<string, string>> = say.kasino.houseRules.choices[name];
  return labels[choice] ?? choice;
}

export function changedRules(rules: HouseRules, say: Sentences): string[] {
  return houseRuleNames
    .filter((name) => rules[name] !== defaultRules[name])
    .map((name) => houseRuleText(name, rules[name], say));
}

export function rulesInForce(rules: HouseRules, say: Sentences): string[] {
  return [...(rules.variant === "laisto" ? [say.kasino.table.laisto] : []), ...changedRules(rules, say)];
}

function cardWord(card: Card, say: Sentences): string {
  const { cardWords, numberWord } = say.kasino.choosing;
  const words: Readonly<Record<string, string>> = cardWords;
  return words[card] ?? words[rankOf(card)] ?? numberWord(tableValue(card));
}

/** Why a pick is no capture, in arithmetic; null if it is one. */
function wrongSumText({ play, take }: CardPlay, say: Sentences): string | null {
  const words = say.kasino.choosing;
  const { groups, rest } = splitCapture(play, take);
  if (rest.length === 0) return null;
  const values = rest.map(tableValue);
  const sum = values.reduce((total, value) => total + value);
  const terms = rest.length === 1 ? cardsText(rest) : values.join(" + ");
  const explain = sum % handValue(play) === 0 ? words.cannotSplit : words.wrongSum;
  const why = explain(terms, sum, cardWord(play, say), handValue(play));
  return groups.length > 0 ? `${why} ${words.restFits(groups.length)}` : why;
}

/** Why a pick cannot be played; null if it can, or if nothing is picked yet. */
export function faultText(
  pick: CardPlay,
  { rules, table }: Pick<KasinoView, "rules" | "table">,
  say: Sentences,
): string | null {
  const left = rules.variant === "laisto" && pick.take.length > 0 ? groupLeft(pick, table) : null;
  return wrongSumText(pick, say) ?? (left && say.kasino.choosing.groupLeft(cardsText(left)));
}

function reasonText(reason: Reason, say: Sentences): string {
  const words = say.kasino.hint;
  switch (reason.code) {
    case "sweep":
      return words.sweep;
    case "points":
      return words.points(cardsText(reason.cards), reason.points, reason.cards.length);
    case "last-capture":
      return words.lastCapture(reason.leftovers);
    case "spades":
    case "cards":
      return words[reason.code](reason.count);
    case "sets-up":
      return words.setsUp(cardName(reason.next.play), cardsText(reason.next.take));
    case "safer":
      return words.safer(reason.threats, reason.unseen);
    case "keeps":
      return words.keeps(cardsText(reason.cards), reason.cards.length);
    case "last-card":
      return words.lastCard;
    case "best-outlook":
      return words.bestOutlook;
    case "no-difference":
      return words.noDifference;
    case "forced":
      return words.forced;
    case "sheds":
    case "cheapest":
      return words[reason.code](reason.points);
    case "dodges":
      return words.dodges(cardsText(reason.cards));
    case "traps":
      return words.traps(reason.threats, reason.unseen);
    case "harmless":
      return words.harmless(reason.count);
    case "least-harm":
      return words.leastHarm;
  }
}

export function adviceText({ play, take, reason }: Advice, say: Sentences): string {
  const words = say.kasino.hint;
  const move = take.length > 0 ? words.take(cardName(play), cardsText(take)) : words.trail(cardName(play));
  return `${move}: ${reasonText(reason, say)}`;
}

export function ranOutOfTime({ missedTurns }: SeatView): boolean {
  return missedTurns >= missedTurnsToForfeit;
}

/** For a player who is no longer at the table. */
export function hasLeftText({ seats, seat }: KasinoView, { kasino }: Sentences): string {
  const own = seats[seat ?? 0];
  return own && ranOutOfTime(own) ? kasino.notices.timedOut : kasino.refusals.hasLeft;
}

export function hintCostText({ rules }: KasinoView, say: Sentences): string {
  return say.kasino.table.hint[areDefaultRules(rules) ? "description" : "unranked"];
}

export function forfeitText({ seats }: KasinoView, say: Sentences): string {
  const words = say.kasino.result;
  const gone = seats.filter(({ hasLeft }) => hasLeft);
  if (gone.length === 0) return words.stopped;
  if (gone.length > 1) return words.everyoneGone;
  return gone.some(ranOutOfTime) ? words.timedOut : words.forfeit;
}

/** Asks what a hand card is to take. */
export function choosingPrompt(card: Card, { variant }: HouseRules, say: Sentences): string {
  return say.kasino.choosing[variant === "laisto" ? "mustTake" : "prompt"](cardName(card), handValue(card));
}

/** Small print on those of the cards that are worth more in the hand. Null if none is. */
export function handValuesLine(cards: readonly Card[], say: Sentences): string | null {
  const values = cards
    .filter((card) => handValue(card) !== tableValue(card))
    .map((card) => say.kasino.table.handValue(cardName(card), handValue(card)));
  return values.length > 0 ? `-# ${values.join(dot)}` : null;
}
