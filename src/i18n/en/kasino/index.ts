import { format } from "../format.ts";
import { rules } from "./rules.ts";

const cards = (count: number): string => format.count(count, "card", "cards");
const points = (count: number): string => format.count(count, "point", "points");

export const kasino = {
  command: {
    name: "casino",
    description: "Play Kasino, the Finnish family card game, against the computer or friends",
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
  computer: "Bot",
  seatLabel: (seat: number): string => `P${seat}`,
  standIn: (name: string): string => `Bot (for ${name})`,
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
    onlyComputers: "Bots",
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
    safer: (threats: number, unseen: number): string =>
      `it leaves a safer table, from which ${threats || "none"} of the ${unseen} cards that you have not seen could capture.`,
    keeps: (kept: string, _cardCount: number): string => `it keeps ${kept} for later in the deal.`,
    lastCard: "it is your last card, and no capture would do better.",
    bestOutlook: "looking ahead, no other move is likely to do better.",
    noDifference: "your other moves come to the same.",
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
    piles: { cards: "Cards", spades: "Spades" },
    majorities: {
      standard: { cards: "Most cards", spades: "Most spades" },
      laisto: { cards: "Most cards", spades: "Most spades" },
    },
    leftovers: (who: string, taken: string): string =>
      `${who} made the last capture, and so also took ${taken}.`,
    incomplete: "The match ended before the round did, so nobody scores for most cards or spades.",
    carried: (count: number): string => `A tie carries ${points(count)} over to the next round.`,
    nextRound: "Next round",
  },

  result: {
    wonBy: (name: string): string => `**${name}** won.`,
    timedOut: "Time ran out on three turns in a row, which ends the match.",
    stopped: "The event's round ended, so the match was decided as it stood.",
    everyoneGone: "No player was left at the table.",
    forfeit: "The match was given up.",
    assisted: "An assisted match shows in your own statistics, but on no leaderboard.",
    houseRules: "Matches under house rules are not ranked.",
    rating: (name: string, before: number, after: number): string =>
      `${name}: rating ${format.number(before)} → **${format.number(after)}**`,
    runningScore: (names: string, wins: string): string => `${names}: **${wins}** this year`,
    pairLimit: "Unrated: a pair of players can play five rated matches a day.",
    record: "Match record",
    recordContents: "The last round in full, and a file of every move",
    recordHelp: "The record holds every shuffle and move. `mokki kasino replay` checks it.",
    rematch: "Rematch",
    joined: "You have joined the rematch. It begins when the table is full.",
  },

  onePress: {
    offer: "Fewer presses? A card that has only one capture can take it at once.",
    whereToAccept: "It is under **More…**",
    turnOn: "Turn on one-press capture",
    isOn: "One-press capture is on.",
    howToUndo: "`/settings` turns it off again.",
  },

  confirm: {
    giveUp: { title: "Give up this match?", cost: "It counts as a loss.", yes: "Yes, give up" },
    leave: {
      title: "Leave the table?",
      cost: "You forfeit the match. At a larger table, a computer takes your seat.",
      yes: "Yes, leave",
    },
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

  ...rules,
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
    help: {
      onePress: "Takes at once if a Kasino card has only one capture.",
      unmarked: "Hides which Kasino cards can capture.",
      mentions: "Mentions you in chat when a table waits for you.",
    },
    deck: "Deck",
    decks: { "two-colour": "Two colours", "four-colour": "Four colours" },
    back: "Card back",
    backs: { lattice: "Lattice", forest: "Forest", lake: "Lake", night: "Night" },
  },

  play: "Play Kasino",
  playLaisto: "Play laisto",
  summary:
    "**Kasino**, the Finnish card game, against a computer that is hard to beat or with up to three friends.",
};
