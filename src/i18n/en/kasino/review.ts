import { format } from "../format.ts";

const more = (count: number, thing: string): string => format.count(count, `more ${thing}`, `more ${thing}s`);
const worseOff =
  (things: string) =>
  (amount: number): string =>
    `By the end of the deal it leaves you ${format.number(amount, 1)} ${things} worse off than the better move, on average over the cards that you had not seen.`;

export const kasinoReview = {
  title: "Match review",
  plot: "Your chance of winning after each of your moves.",
  round: (round: number): string => `Round ${round}`,
  costliest: (count: number): string => (count === 1 ? "Your costliest move" : "Your costliest moves"),
  fairness:
    "Each move is judged only by the cards that you had seen. The chances are the hard computer's estimates.",
  noMistakes: "No move of yours gave away a clear chance.",
  noMoves: "You played no card in this match, so there is nothing to review.",

  moment: (round: number, deal: number): string => `Round ${round}, deal ${deal}`,
  knownHand: (held: string): string => `You had seen every other card, so your opponent held ${held}.`,
  trailed: (card: string): string => `You laid **${card}** on the table.`,
  took: (card: string, taken: string): string => `You took ${taken} with **${card}**.`,
  cost: (before: string, after: string): string => `Your chance fell from ${before} to ${after}.`,
  better: "**Better move.**",

  tryAgain: "Try it again",
  tryAnother: "Try another",
  showAnswer: "Show the answer",
  overview: "Back to the review",
  next: "Try the next one",
  prompt: "**Find a better move.** Press a card.",
  verdicts: {
    best: "**Well found!** No move is clearly better.",
    better: "**Better than in the match,** but there is a stronger move still.",
    "no-better": "**About as good as in the match.** There is a better move.",
    worse: "**Worse than in the match.**",
    "same-move": "**That comes to the same as your move in the match.** There is a better one.",
  },
  comparison: (now: string, then: string): string => `Your chance would be ${now}, against ${then} then.`,

  flaws: {
    "missed-sweep": "It passed up a sweep.",
    "missed-points": (won: string): string => `It passed up the chance to win ${won}.`,
    "missed-spades": (count: number): string =>
      `You could have won ${more(count, "spade")} towards the majority.`,
    "missed-cards": (count: number): string =>
      `You could have won ${more(count, "card")} towards the majority.`,
    "left-sweep": (left: string, card: string): string => `It left ${left}, which the ${card} sweeps.`,
    "left-points": (left: string, card: string): string =>
      `It left ${left}, which the ${card} takes for points.`,
    "left-capture": (left: string, card: string): string => `It left ${left}, which the ${card} takes.`,
    odds: (threats: number, otherwise: number, unseen: number): string =>
      `Unseen cards that could do as much: ${threats} of ${unseen}, and ${otherwise || "none"} after the better move.`,
    "missed-set-up": (card: string, taken: string): string =>
      `It lost the chance for your ${card} to take ${taken} next.`,
    "lost-last-capture":
      "It let your opponent make the last capture, which also takes what is left on the table.",
    "took-sweep": "It swept the table, which counts against you.",
    "took-points": (won: string): string => `It put ${won} in your pile, and points count against you.`,
    "took-spades": (count: number): string => `It brought you ${more(count, "spade")} than the better move.`,
    "took-cards": (count: number): string => `It brought you ${more(count, "card")} than the better move.`,
    "kept-points": (held: string): string =>
      `It kept ${held} in your hand, when you could have got rid of it safely.`,
    "kept-capture": (card: string, taken: string): string =>
      `It left your ${card} facing ${taken}, which it would have to take.`,
    "missed-trap": (threats: number, otherwise: number, unseen: number): string =>
      `It let the next player off lightly. Unseen cards that would have to capture: ${threats} of ${unseen}, and ${otherwise} after the better move.`,
    "got-last-capture":
      "It let your opponent leave you the last capture, which also takes what is left on the table.",
    "worse-end": (count: number): string =>
      `With the best play on both sides, the round ends ${format.count(count, "point", "points")} worse for you.`,
    "took-too-soon": (card: string, taken: string): string =>
      `It captured too soon. Your ${card} could have waited, and taken ${taken} next.`,
    "last-capture-odds": (chance: string, otherwise: string): string =>
      `The last capture also takes what is left on the table. Its chance of being yours was ${chance}, against ${otherwise} after the better move.`,
    "next-deal-capture": (chance: string, otherwise: string): string =>
      `An opponent begins the next deal. Their chance of capturing at once was ${chance}, against ${otherwise} after the better move.`,
    "next-deal-points": (chance: string, otherwise: string): string =>
      `An opponent begins the next deal. Their chance of taking a point card from the table at once was ${chance}, against ${otherwise} after the better move.`,
    "next-deal-escape": (chance: string, otherwise: string): string =>
      `An opponent begins the next deal. Their chance of being dealt a card that must capture was ${chance}, against ${otherwise} after the better move.`,
    "likely-points": worseOff("points"),
    "likely-spades": worseOff("spades"),
    "likely-cards": worseOff("cards"),
    "spent-card": (card: string): string => `It used up ${card}, which was worth more later in the deal.`,
    "misused-card": (card: string): string =>
      `${card} was the right card, but it left the wrong cards on the table.`,
  },
};
