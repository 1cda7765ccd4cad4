import { format } from "./format.ts";

const cards = (count: number): string => format.count(count, "card", "cards");
const points = (count: number): string => format.count(count, "point", "points");

/** The house rules that a lesson speaks of. Sentences import no game. */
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

export const kasino = {
  command: {
    name: "casino",
    description: "Play Kasino, the Finnish card game. It has nothing to do with gambling",
  },
  options: {
    level: { name: "level", description: "Start a match against the computer" },
    opponent: { name: "opponent", description: "Challenge someone to a match" },
    variant: { name: "variant", description: "The standard game, or laisto, in which the fewest points win" },
  },

  title: "Kasino",
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  variants: { standard: "Standard", laisto: "Laisto" },
  side: (letter: string): string => `Side ${letter}`,
  you: "You",
  computer: "Computer",
  seatLabel: (seat: number): string => `P${seat}`,
  standIn: (name: string): string => `Computer (for ${name})`,
  ratings: { rated: "Rated", unrated: "Unrated", "pair-limit": "Unrated (day's limit for this pair)" },
  pictureWords: { took: "took", youTook: "took", trailed: "laid", laisto: ["Laisto", "fewest", "wins"] },

  menu: {
    intro:
      "The Finnish fishing card game: take table cards that add up to a card in your hand. The computer never sees your cards.",
    laistoIntro:
      "Kasino in reverse: **points count against you**, and a card that can capture must. The fewest points win.",
    switchTo: { standard: "Standard Kasino", laisto: "Laisto" },
    yourTables: "Your tables:",
    table: (place: number): string => `Table ${place}`,
    waitsForYou: "Your turn",
    onlyComputers: "Computers",
    choose: "Play the computer:",
    continue: "Continue",
    backToTable: "Back to your table",
    openTable: "Play with friends",
    howToPlay: "How to play",
    houseRules: "House rules",
    mainMenu: "Main menu",
  },

  table: {
    round: (round: number, deal: number, deals: number): string => `Round ${round} · Deal ${deal}/${deals}`,
    deck: (count: number): string => `Deck ${count}`,
    target: (target: string): string => `Play to ${target}`,
    laisto: "Laisto: the fewest points win",
    table: "Table",
    hand: "Hand",
    holdings: (inHand: string, pile: number, spades: number, sweeps: number): string =>
      `holds ${inHand} · won ${pile}, with ${format.count(spades, "spade", "spades")} · ${format.count(sweeps, "sweep", "sweeps")}`,
    handValue: (card: string, value: number): string => `${card} takes ${value}`,
    youTook: (card: string, taken: string): string => `You played ${card} and took ${taken}.`,
    youTrailed: (card: string): string => `You laid ${card} on the table.`,
    took: (who: string, card: string, taken: string): string => `${who} played ${card} and took ${taken}.`,
    trailed: (who: string, card: string): string => `${who} laid ${card} on the table.`,
    sweeps: { scored: "A sweep!", cancelled: "A sweep, which cancels one on the other side!" },
    timedOut: "(out of time, so the computer chose)",
    newDeal: "New cards were dealt.",
    yourTurn: {
      standard: {
        marked: "**Your turn.** Press a card: green ones can capture, and the others are laid on the table.",
        unmarked: "**Your turn.** Press a card. One that can take nothing is laid on the table.",
      },
      laisto: {
        marked: "**Your turn.** Press a card: red ones must capture, and the others are laid on the table.",
        unmarked: "**Your turn.** Press a card. If it can capture, it must.",
      },
    },
    trailCard: "Lay a card on the table without capturing…",
    mention: (player: string): string => `${player}, it is your turn in Kasino.`,
    turnOf: (name: string): string => `It is **${name}**'s turn.`,
    turnEnds: (when: string): string => `The turn ends ${when}.`,
    nextRoundBy: (when: string): string => `The next round begins ${when} at the latest.`,
    missed: (count: number): string => `missed ${count} of 3 turns`,
    hasLeft: "left",
    timedOutOfMatch: "out of time",
    computerPlays: "a computer plays on",
    assisted: "Assisted",
    altText: (table: string, hand: string | null): string =>
      `The Kasino table: ${table}.${hand ? ` Your hand: ${hand}.` : ""}`,
    empty: "empty",
    myHand: "My hand",
    refresh: "Refresh",
    placeholder: "Hint, rules, give up…",
    hint: {
      label: "Hint",
      description: "Makes the match assisted: your streak ends, and a win is not ranked",
      unranked: "Marks the match as assisted. No streak is at stake",
    },
    giveUp: { label: "Give up", description: "Counts as a loss" },
    leave: "Leave the table",
  },

  choosing: {
    prompt: (card: string, value: number): string =>
      `**${card}** takes cards that add up to ${value}. Choose what to take.`,
    take: (taken: string): string => `Take ${taken}`,
    mustTake: (card: string, value: number): string =>
      `**${card}** must take every group that adds up to ${value}. Take them, or go back for another card.`,
    groupLeft: (group: string): string => `That leaves ${group}, which this card must take too.`,
    takeCountWith: (count: number, some: string): string => `Take ${cards(count)}: ${some}…`,
    takeCount: (count: number): string => `Take ${cards(count)}`,
    worth: (count: number, pointCount: number): string => `${cards(count)}, ${points(pointCount)}`,
    trail: "Trail",
    moreCaptures: "More captures…",
    pick: "Or pick table cards yourself…",
    pickRange: (first: string, last: string): string => `Pick table cards ${first} to ${last}…`,
    counts: (value: number): string => `Counts ${value}`,
    cardWords: {
      A: "the ace",
      J: "the jack",
      Q: "the queen",
      K: "the king",
      "2S": "the two of spades",
      TD: "the ten of diamonds",
    },
    numberWord: (value: number): string => `the ${value}`,
    wrongSum: (terms: string, sum: number, card: string, value: number): string =>
      `${terms} is ${sum}, and ${card} takes ${value}.`,
    cannotSplit: (terms: string, sum: number, card: string, value: number): string =>
      `${terms} is ${sum}, and ${card} takes ${value}: these do not split into groups of ${value}.`,
    restFits: (groups: number): string =>
      `The other cards make ${format.count(groups, "right group", "right groups")}.`,
  },

  hint: {
    take: (card: string, taken: string): string => `Play **${card}** and take ${taken}`,
    trail: (card: string): string => `Lay **${card}** on the table`,
    sweep: "it clears the table, which is a sweep.",
    points: (won: string, count: number, _cardCount: number): string => `${won} will score ${points(count)}.`,
    lastCapture: (count: number): string =>
      `the last capture also takes the ${cards(count)} left on the table.`,
    spades: (count: number): string =>
      `it wins ${format.count(count, "spade", "spades")} towards the majority.`,
    cards: (count: number): string => `it wins ${cards(count)} towards the majority.`,
    setsUp: (card: string, taken: string): string => `your ${card} can then take ${taken}.`,
    safestTrail: (threats: number, unseen: number): string =>
      `it leaves the fewest answers, as ${threats} of the ${unseen} cards that you have not seen could capture.`,
    keeps: (kept: string, _cardCount: number): string => `it keeps ${kept} for later in the deal.`,
    lastCard: "it is your last card, and no capture would do better.",
    forced: "it is your only legal play.",
    sheds: (count: number): string => `it takes nothing, and gets ${points(count)} out of your hand.`,
    dodges: (held: string): string => `it takes nothing, while ${held} would have to capture.`,
    traps: (threats: number, unseen: number): string =>
      `it takes nothing, and ${threats} of the ${unseen} cards that you have not seen would then have to capture.`,
    harmless: (count: number): string => `it brings you ${cards(count)}, but no point card and no sweep.`,
    cheapest: (count: number): string =>
      `every card has to capture, and none costs less than this one's ${points(count)}.`,
    leastHarm: "looking ahead, it is likely to cost you the least.",
  },

  sheet: {
    title: (round: number): string => `Round ${round} scores`,
    pointsAreBad: "In laisto, these count against you.",
    before: "Earlier rounds",
    pointCards: "Point cards",
    sweeps: "Sweeps",
    cards: (count: number): string => `Cards (${count})`,
    mostCards: (count: number): string => `Most cards (${count})`,
    spades: (count: number): string => `Spades (${count})`,
    mostSpades: (count: number): string => `Most spades (${count})`,
    leftovers: (who: string, taken: string): string =>
      `${who} made the last capture, and so also took ${taken}.`,
    incomplete: "The match ended before the round did, so nobody scores for most cards or spades.",
    carried: (count: number): string => `A tie carries ${points(count)} over to the next round.`,
    nextRound: "Next round",
  },

  result: {
    winner: (name: string): string => `Victory for ${name}`,
    wonBy: (name: string): string => `**${name}** won.`,
    timedOut: "Time ran out on three turns in a row, which ends the match.",
    everyoneGone: "No player was left at the table.",
    forfeit: "The match was given up.",
    streak: (current: number, best: number): string =>
      `Streak ${format.number(current)} (best ${format.number(best)})`,
    assisted: "An assisted match shows in your own statistics, but on no leaderboard.",
    houseRules: "Matches under house rules are not ranked.",
    rating: (name: string, before: number, after: number): string =>
      `${name}: rating ${format.number(before)} → **${format.number(after)}**`,
    runningScore: (names: string, wins: string): string => `${names}: **${wins}** this year`,
    pairLimit: "Unrated: a pair of players can play five rated matches a day.",
    record: "Match record",
    recordHelp: "The record holds every shuffle and move. `mokki kasino replay` checks it.",
    rematch: "Rematch",
    joined: "You have joined the rematch. It begins when the table is full.",
  },

  confirm: {
    giveUp: "Give up this match?",
    giveUpCost: "It counts as a loss.",
    leave: "Leave the table?",
    leaveCost: "You forfeit the match. At a larger table, a computer takes your seat.",
    yesGiveUp: "Yes, give up",
    yesLeave: "Yes, leave",
    no: "Keep playing",
    inProgress: "You have a match in progress",
    abandoning: "Abandoning it counts as a loss.",
    abandon: "Abandon and start new",
  },

  notices: {
    stale: "That press was for an earlier turn, so nothing was played. This is the table now.",
    finished: "This match has already finished, so nothing changed.",
    timedOut: "Your time ran out on three turns in a row, so a computer plays your seat.",
    notYourTurn: "It is not your turn yet.",
  },

  refusals: {
    notYours: "This is someone else's match. Start your own with `/casino`.",
    notSeated: "You have no seat at this table. Open your own from `/casino`.",
    hasLeft: "You are no longer at this table, and a computer plays your seat.",
    replaced: "That match has ended and was replaced, so nothing changed. `/casino` shows your current one.",
    levelAndOpponent:
      "Give either `level` to play the computer, or `opponent` to challenge someone, but not both.",
    yourself: "You cannot challenge yourself. Choose someone else, or a `level` to play the computer.",
    bot: "Bots cannot take a challenge. To play me, choose a `level`.",
    privateChallenge: "A challenge has to be seen, so it cannot be `private`. Your hand always is.",
    "side-full": "That side has two players already. Join the other, or ask one of them to move.",
    "no-sides": "This table no longer plays in pairs. Press Join instead.",
    tooManySeated: (count: number): string =>
      `${count} players have already joined, so the table cannot be smaller.`,
  },

  lobby: {
    challenge: (challenger: string, opponent: string, isLaisto: boolean): string =>
      `**${challenger}** challenges ${opponent} to ${isLaisto ? "laisto" : "Kasino"}!`,
    withdraw: "Withdraw",
    title: "Kasino table",
    laistoTitle: "Laisto table",
    pairs: "4 players in pairs",
    joinSide: (letter: string): string => `Join side ${letter}`,
    freeSeat: "Free seat",
    filling: "The match begins when the table is full. Starting sooner puts computers in the free seats.",
    seats: (count: number): string => `${count} players`,
    turnLimit: (minutes: number): string => `${format.count(minutes, "minute", "minutes")} for a turn`,
    noTurnLimit: "No time limit (unrated)",
    computers: (level: string): string => `Computers: ${level}`,
  },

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
  leaderboard: {
    levelOption: { name: "level", description: "Kasino: the computer's level" },
    variantOption: { name: "variant", description: "Kasino: the standard game or laisto" },
    rules: {
      wins: "Unaided wins against one computer, under the default rules.",
      streak: "The longest run of unaided wins against one computer, wherever it was played.",
      rating: (most: number): string =>
        `Matches between two people, with the default rules and a turn limit. A pair gets ${most} rated matches a day.`,
    },
    invitations: {
      standard: "Take it with `/casino`.",
      laisto: "Take it with `/casino variant:laisto`.",
      friend: "Challenge a friend with `/casino opponent:`.",
    },
  },
  categories: {
    easy: "Easy computer",
    normal: "Normal computer",
    hard: "Hard computer",
    laisto: (level: string): string => `Laisto: ${level}`,
    friends: "With friends",
  },
  settings: {
    mentions: "Turn mentions",
    onePress: "One-press capture",
    unmarked: "Hide capture marks",
    deck: "Deck",
    decks: { "two-colour": "Two colours", "four-colour": "Four colours" },
    back: "Card back",
    backs: { lattice: "Lattice", forest: "Forest", lake: "Lake", night: "Night" },
  },

  previous: "Previous",
  next: "Next",
  play: "Play Kasino",
  playLaisto: "Play laisto",
  summary:
    "**Kasino**, the Finnish card game, against a computer that is hard to beat or with up to three friends.",
};
