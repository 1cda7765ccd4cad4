import { format } from "../format.ts";

const reduced = (shape: string): { name: string; rule: string } => ({
  name: `reduced ${shape}`,
  rule: `Subtract the mines that were known already, and what is left reads ${shape}.`,
});

export const coach = {
  /** Why a cell is safe. With `remaining`, proven mines were named first, and the sentence is about the others. */
  reasons: {
    provenMines: (cells: string): string => `Proven mines: ${cells}.`,
    provenSafe: (cells: string): string => `Proven safe: ${cells}.`,
    satisfied: (cell: string, number: string): string =>
      `**${cell}** is safe: the number at ${number} already touches all its mines.`,
    pair: (cell: string, first: string, second: string, remaining: boolean): string =>
      `**${cell}** is safe: the number at ${second} forces ${remaining ? "the remaining" : "all the"} mines of ${first} into the cells that they share.`,
    line: (cell: string, numbers: string, remaining: boolean): string =>
      `**${cell}** is safe: the numbers at ${numbers} have only one way to place their ${remaining ? "remaining " : ""}mines.`,
    cases: (cell: string, numbers: string): string =>
      `**${cell}** is safe: no way to fit mines to the numbers at ${numbers} puts one there.`,
    count: (cell: string, numbers: string, count: number, remaining: boolean): string =>
      `**${cell}** is safe: ${count === 1 ? `the number at ${numbers} needs` : `the numbers at ${numbers} need`} every ${remaining ? "remaining " : ""}mine on the board.`,
    allFound: (cell: string): string => `**${cell}** is safe: the board has no other mines.`,
    countedCases: (cell: string): string =>
      `**${cell}** is safe: with a mine there, the numbers and the board's mine count cannot both be met.`,
  },
  hints: {
    left: (count: number): string =>
      `${count === 0 ? "No hints" : format.count(count, "hint", "hints")} left.`,
    noneLeft: (most: number): string =>
      most === 0
        ? "There are no hints in an event."
        : `The daily gives at most ${most} hints, and you have had them all.`,
    withdrawn: "The hint is withdrawn: under swift controls, a new flag can make it unsafe. Ask for another.",
    notPlayed: "A later move may have made that hint unsafe, so nothing was played. Ask for another.",
  },
  pattern: (name: string, numbers: string | null): string =>
    `Pattern: ${name}${numbers ? `, at ${numbers}` : ""}.`,
  patterns: {
    single: { name: "single number", rule: "A number that has all its mines clears its other neighbours." },
    "1-1": {
      name: "1-1",
      rule: "If one 1 touches every cell where the other's mine can be, the rest of its cells are safe.",
    },
    "1-2": {
      name: "1-2",
      rule: "The 2 needs a mine where the 1 does not reach, and the cells that only the 1 touches are safe.",
    },
    "1-2-1": { name: "1-2-1", rule: "Along a wall, the mines face the 1s and the other cells are safe." },
    "1-2-2-1": { name: "1-2-2-1", rule: "Along a wall, the mines face the 2s and the other cells are safe." },
    "reduced-1-1": reduced("1-1"),
    "reduced-1-2": reduced("1-2"),
    "reduced-1-2-1": reduced("1-2-1"),
    "reduced-1-2-2-1": reduced("1-2-2-1"),
    pair: { name: "two numbers compared", rule: "Ask how many mines the cells that they share must hold." },
    chain: { name: "a chain of patterns", rule: "The last step builds on what other patterns prove." },
    count: {
      name: "counting the mines",
      rule: "Once every mine on the board is accounted for, the other cells are safe.",
    },
    cases: { name: "trying the cases", rule: "Suppose that a mine is there, and some number cannot be met." },
    "counted-cases": {
      name: "cases and the mine count",
      rule: "Suppose that a mine is there, and the board needs too many mines or too few.",
    },
  },

  guide: {
    pages: {
      basic: "Minesweeper patterns: 1-1 and 1-2",
      lines: "Minesweeper patterns: 1-2-1 and 1-2-2-1",
      advanced: "Minesweeper patterns: reducing and counting",
    },
    legend:
      "The outlined numbers prove the ticked cells safe, and the flagged ones mines. Hints and reviews use these names.",
    lessons: {
      single: {
        title: "A single number",
        body: "The 1 at A1 has one covered neighbour, so B1 is a mine. That is all that the 1 at B2 needs, so C1 and C2 are safe.",
      },
      "1-1": {
        title: "1-1",
        body: "The 1 at A2 has its mine in A1 or B1. The 1 at B2 touches both, so that is its mine too, and C1 and C2 are safe.",
      },
      "1-2": {
        title: "1-2",
        body: "The 1 allows only one mine in B1 and C1, so the 2 needs D1. Its other mine is in B1 or C1, which leaves A1 safe.",
      },
      "1-2-1": {
        title: "1-2-1",
        body: "This is a 1-2 read from both ends. The mines face the 1s, and the other cells along the wall are safe.",
      },
      "1-2-2-1": {
        title: "1-2-2-1",
        body: "Two 1-2s back to back. The mines face the 2s, and two cells on each side are safe.",
      },
      reduced: {
        title: "Reduced patterns",
        body: "Subtract the mines that you know. The 2, 3 and 2 all touch the mine at B3, so towards the wall they read 1-2-1. In the same way 2-2 can hide a 1-1, and 2-3 a 1-2.",
      },
      count: {
        title: "Counting the mines",
        body: "Near the end, look at how many mines are left. Here it is one, and the 1 at C1 needs it in D1 or D2, so every other cell is safe. When no pattern fits, try the cases: suppose a mine, and see whether the numbers allow it.",
      },
    },
  },

  efficiency: (share: number, wins: number): string =>
    `Efficiency **${format.percent(share)}** in the last ${wins === 1 ? "win" : `${wins} wins`}\n-# The clicks that the boards needed (their 3BV), divided by the clicks that were used. 100% is no waste.`,

  cause: {
    open: (mine: string): string => `That was a mine, at ${mine}.`,
    chord: (number: string, mine: string): string =>
      `A chord on ${number} opened the mine at ${mine}: a flag beside that number was wrong.`,
    wrongFlags: (flags: string, count: number, number: string, mine: string): string =>
      `The ${count === 1 ? `flag on ${flags} was` : `flags on ${flags} were`} wrong, so a chord on ${number} opened the mine at ${mine}.`,
  },

  review: {
    title: "Review",
    work: (solved: number, whole: number, actions: number): string =>
      `The board's 3BV is ${format.number(whole)}, and you did ${format.number(solved)} of that in ${format.count(actions, "click", "clicks")}.`,
    terms:
      "3BV is how many clicks the board takes if you only open cells and waste none. Efficiency is that divided by the clicks that you used: 100% is no waste, needless flags lower it, and good chords can take it higher.",
    clean: "No guesses and no wrong flags: every cell that was opened could be proved safe.",
    counts: {
      "needless-guess": (count: number): string => format.count(count, "needless guess", "needless guesses"),
      "forced-guess": (count: number): string => format.count(count, "forced guess", "forced guesses"),
      "wrong-flag": (count: number): string => format.count(count, "wrong flag", "wrong flags"),
    },
    leftOut: (moves: number): string =>
      `This game was too tangled to judge whole, so ${format.count(moves, "move is", "moves are")} left out before the last.`,
    cutShort: "This game was too long to judge whole, so its last moves are left out.",
    headline: (move: number, what: string): string => `Move ${format.number(move)}: ${what}`,
    kinds: {
      "needless-guess": (cell: string): string => `a needless guess at ${cell}`,
      "forced-guess": (cell: string): string => `a forced guess at ${cell}`,
      "wrong-flag": (cell: string): string => `a wrong flag on ${cell}`,
    },
    risk: (cell: string, chance: string): string => `The chance of a mine at ${cell} was ${chance}.`,
    chord: (number: string, flags: string): string =>
      `A chord on ${number} opened it, and nothing yet proved a mine at ${flags}.`,
    hit: "It was a mine.",
    provenMine: (cell: string): string => `A mine at ${cell} could already be proved.`,
    flagOnSafe: "No mine could be there.",
    flagGuessed: (chance: string): string => `The flag was a guess, with a ${chance} chance of being right.`,
    flagHit: (mine: string): string => `A chord trusted it, and opened the mine at ${mine}.`,
    safeMove: "There was a safe move.",
    noSafeMove: "No cell was surely safe: you had to guess.",
    unopened: "Nothing was open yet. The first open is always safe, and gives numbers to go by.",
    noneFound: "I found no safe move, but the position was too tangled to be sure. The odds are estimates.",
    estimates: "The position was too tangled to count, so the odds are estimates.",
    best: (cell: string, chance: string): string =>
      `The best on offer was **${cell}**, with a ${chance} chance of a mine.`,
    wasBest: "Yours was the best on offer.",
    atTheEnd: "When the game ended",
    more: (count: number): string => `And ${format.count(count, "more note", "more notes")} below.`,
    hidden: "Tap a hidden answer to see it, or first look for it with Try it again.",
    legend: "Each covered cell shows its chance of a mine, in per cent.",
    place: (note: number, notes: number): string => `${format.number(note)} of ${format.number(notes)}`,
    stepThrough: "Step through",
    pick: "Go to a move…",
    summary: "Summary",
    altText: (move: number): string => `The board as it was before move ${format.number(move)}.`,
    lastAltText: "The board as it was left, with each covered cell's chance of a mine.",
  },

  tryAgain: {
    button: "Try it again",
    next: "Try the next one",
    task: "Which cell would you open now? Nothing is at stake.",
    better: (cell: string): string => `**${cell}** is better.`,
    same: (cell: string): string => `**${cell}** is as good as the move that was played.`,
    worse: (cell: string): string => `**${cell}** is worse.`,
    safe: "It is certain to be safe.",
    risk: (chance: string): string => `Its chance of a mine is ${chance}.`,
    isBest: "Nothing is safer.",
    notBest: "There is a safer cell: try another, or see the answer.",
    answer: "Show the answer",
  },

  sameBoard: {
    practise: "Practice",
    challenge: "Challenge others",
    unranked:
      "A board that is played again is not ranked, and touches no streak. Play again starts it over as practice.",
    title: "Minesweeper challenge",
    setBy: (name: string): string => `First played by **${name}**`,
    invitation:
      "Everyone gets one private try from the same opening. Your clock starts when you press **Play**.",
    play: "Play",
    knewBoard: "Knew the board",
    covered: "The board is covered, as it is now a challenge. Its players can see it in `/history`.",
    hadTry: "You have had your try at this challenge.",
  },
};
