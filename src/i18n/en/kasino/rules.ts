/** The house rules that a lesson speaks of. The sentence files import no game. */
export interface TaughtRules {
  readonly variant: "standard" | "laisto";
  readonly target: string;
  readonly endsAfter: "deal" | "round";
  readonly sweeps: "until-ten" | "always" | "none";
  readonly sweepCancels: "yes" | "no";
  readonly lastDealSweeps: "yes" | "no";
  readonly tiedMajority: "nothing" | "carries-over" | "shared";
  readonly twoPointMajority: "spades" | "cards";
}

function howItEnds({ variant, target, endsAfter }: TaughtRules): string {
  if (target === "one-round")
    return `Whoever ${variant === "laisto" ? "has the fewest points" : "leads"} after one round wins. A tie plays another.`;
  const when = endsAfter === "deal" ? "any deal" : "a round";
  return variant === "laisto"
    ? `When someone has ${target} or more after ${when}, whoever has the **fewest** wins. If the fewest are shared, play goes on.`
    : `After ${when}, whoever leads with ${target} or more wins.`;
}

export const rules = {
  houseRules: {
    intro:
      "These apply to the matches and tables that you start from now on. Only the default rules are ranked.",
    areDefault: "You play by the default rules.",
    reset: "Reset to default",
    isDefault: "Default",
    choices: {
      target: {
        "16": "Play to 16 points",
        "11": "Play to 11 points",
        "21": "Play to 21 points",
        "one-round": "Play one round",
      },
      endsAfter: { deal: "Can end after any deal", round: "Ends only after a round" },
      sweeps: { "until-ten": "Sweeps stop at 10 points", always: "Sweeps never stop", none: "No sweeps" },
      sweepCancels: { yes: "A sweep cancels the opponent's", no: "Sweeps do not cancel" },
      lastDealSweeps: { no: "No sweeps in the last deal", yes: "Sweeps in the last deal too" },
      tiedMajority: {
        nothing: "A tied majority scores nothing",
        "carries-over": "A tied majority carries over",
        shared: "Two who tie share the 2-point majority",
      },
      twoPointMajority: { spades: "Most cards 1, most spades 2", cards: "Most cards 2, most spades 1" },
    },
  },
  lessons: {
    laisto: {
      title: "Laisto: points are bad",
      body: "Points are counted as in Kasino, but **the fewest win**. You may play any card, but one that can capture **must**, and must leave no group that it could still take. This seven takes all five cards. Where groups overlap, you choose.",
      alt: "A seven has to take a seven, a three and a four, and a two and a five.",
    },
    pairs: {
      title: "Playing in pairs",
      body: "Partners sit opposite each other, so the sides take turns. They share one pile, their sweeps and their score, but do not see each other's hands. What you leave on the table goes first to an opponent, and then to your partner.",
      alt: "On each of the sides A and B, two hands capture into one pile.",
    },
    turn: {
      title: "A turn is one card",
      body: ({ variant }: TaughtRules): string =>
        `You hold four cards, and four lie on the table. On your turn you play one: either it **captures**, or you **trail** it, which means laying it on the table. ${variant === "laisto" ? "You may trail only a card that can take nothing." : "You may always trail."} When the hands are empty, four more are dealt, until the deck runs out.`,
      alt: "The five of spades is laid from the hand on to the table.",
    },
    capture: {
      title: "Capture by adding up",
      body: "Your card takes table cards that add up to its value. On the table an ace is 1, a jack 11, a queen 12 and a king 13. Suits do not matter. Your card and what it takes go to your pile.",
      alt: "An eight takes an eight. A nine takes a five and a four.",
    },
    groups: {
      title: "Several groups at once",
      body: ({ variant }: TaughtRules): string =>
        `One card can take many groups, if each adds up to its value. This king takes the other king and 7 + 6 together. ${variant === "laisto" ? "In laisto it has to take both." : "It could also take just one of them."}`,
      alt: "A king takes a king, and a seven and a six.",
    },
    special: {
      title: "Three special values",
      body: ({ variant }: TaughtRules): string =>
        `In your **hand**, an ace is only 14, the 2♠ only 15 and the 10♦ only 16. On the **table** they are an ordinary 1, 2 and 10. They are the cards that score, so ${variant === "laisto" ? "lay them down while they can take nothing" : "trail them with care"}.`,
      alt: "In the hand an ace is 14, the two of spades 15 and the ten of diamonds 16. An ace takes a nine and a five.",
    },
    sweep: {
      title: "A sweep, or mökki",
      body: (rules: TaughtRules): string =>
        [
          "Take every card on the table and you have a *mökki*, a cabin, worth 1 point.",
          rules.sweepCancels === "yes" &&
            "If every opponent has one from this round, yours removes one from each instead.",
          rules.lastDealSweeps === "no" && "There are no sweeps in the last deal.",
          rules.sweeps === "until-ten" &&
            "Sweeps stop once anyone has 10 points without counting this round's sweeps.",
        ]
          .filter(Boolean)
          .join(" "),
      alt: "A queen takes the last two cards, an eight and a four, and earns a cabin.",
    },
    scoring: {
      title: "Scoring",
      body: (rules: TaughtRules): string =>
        [
          "The 10♦ scores 2, and the 2♠ and each ace 1. When the deck is used up, the last player to capture takes the table.",
          rules.twoPointMajority === "spades"
            ? "Then most spades scores 2, and most cards 1."
            : "Then most cards scores 2, and most spades 1.",
          {
            nothing: "A tie scores nothing.",
            "carries-over": "A tie carries its points over to the next round.",
            shared: "If exactly two tie for the 2 points, they get one each. Any other tie scores nothing.",
          }[rules.tiedMajority],
          howItEnds(rules),
        ]
          .filter(Boolean)
          .join(" "),
      alt: "What scores: the ten of diamonds, the two of spades, aces, most spades and most cards.",
    },
  },
};
