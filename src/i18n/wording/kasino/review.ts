import { splitCapture } from "../../../games/kasino/captures.ts";
import { cardName } from "../../../games/kasino/cards.ts";
import type { Flaw } from "../../../games/kasino/review/flaws.ts";
import type { CostlyMove, MoveQuality } from "../../../games/kasino/review/review.ts";
import type { CardPlay, KasinoView } from "../../../games/kasino/types.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import type { Sentences } from "../../index.ts";
import { adviceText } from "./match.ts";

/** `7♣ + 9♥ and 8♠ + 8♦` */
function groupsText({ play, take }: CardPlay, say: Sentences): string {
  return say.format.list(splitCapture(play, take).groups.map((group) => group.map(cardName).join(" + ")));
}

export function flawText(flaw: Flaw, say: Sentences): string {
  const words = say.kasinoReview.flaws;
  switch (flaw.code) {
    case "missed-sweep":
    case "took-sweep":
    case "lost-last-capture":
    case "got-last-capture":
      return words[flaw.code];
    case "missed-points":
    case "took-points":
    case "kept-points":
      return words[flaw.code](cardsText(flaw.cards));
    case "missed-spades":
    case "missed-cards":
    case "took-spades":
    case "took-cards":
    case "worse-end":
      return words[flaw.code](flaw.count);
    case "left-sweep":
    case "left-points":
    case "left-capture": {
      const opening = words[flaw.code](groupsText(flaw.reply, say), cardName(flaw.reply.play));
      return `${opening} ${words.odds(flaw.threats, flaw.otherwise, flaw.unseen)}`;
    }
    case "missed-trap":
      return words[flaw.code](flaw.threats, flaw.otherwise, flaw.unseen);
    case "last-capture-odds":
    case "next-deal-capture":
    case "next-deal-points":
    case "next-deal-escape":
      return words[flaw.code](say.format.percent(flaw.chance), say.format.percent(flaw.otherwise));
    case "likely-points":
    case "likely-spades":
    case "likely-cards":
      return words[flaw.code](flaw.amount);
    case "took-too-soon":
    case "missed-set-up":
    case "kept-capture":
      return words[flaw.code](cardName(flaw.next.play), groupsText(flaw.next, say));
    case "spent-card":
    case "misused-card":
      return words[flaw.code](cardName(flaw.card));
  }
}

export function noteTitle({ round, view }: CostlyMove, say: Sentences): string {
  return say.kasinoReview.moment(round, view.deal);
}

export function knownHandLine({ otherHand }: CostlyMove, say: Sentences): string | null {
  return otherHand.length > 0 ? say.kasinoReview.knownHand(cardsText(otherHand)) : null;
}

function moveText({ play, take }: CardPlay, say: Sentences): string {
  const words = say.kasinoReview;
  return take.length === 0 ? words.trailed(cardName(play)) : words.took(cardName(play), cardsText(take));
}

export function playedLine({ played, chance, cost }: CostlyMove, say: Sentences): string {
  const { percent } = say.format;
  return `${moveText(played, say)} ${say.kasinoReview.cost(percent(chance + cost), percent(chance))}`;
}

export function answerLines({ flaw, better }: CostlyMove, say: Sentences): [flaw: string, better: string] {
  return [flawText(flaw, say), `${say.kasinoReview.better} ${adviceText(better, say)}`];
}

export function verdictLines(
  note: CostlyMove,
  tried: CardPlay,
  { code, chance }: MoveQuality,
  say: Sentences,
): [move: string, verdict: string] {
  const { verdicts, comparison } = say.kasinoReview;
  const figures =
    code === "same-move" ? [] : [comparison(say.format.percent(chance), say.format.percent(note.chance))];
  return [moveText(tried, say), [verdicts[code], ...figures].join(" ")];
}

/** How the plot ends. A forfeit says nothing of the cards. */
export function finalChance({ ending, seats, seat }: KasinoView): number | null {
  return ending?.by === "points" ? Number(ending.winner === seats[seat ?? 0]?.side) : null;
}
