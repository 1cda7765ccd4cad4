import { format } from "../format.ts";
import { input } from "./input.ts";
import { results } from "./results.ts";

const mines = (count: number): string => format.count(count, "mine", "mines");

export const minesweeper = {
  command: { name: "minesweeper", description: "Play Minesweeper at full size" },

  ...input,
  ...results,
  title: "Minesweeper",
  sizes: { tiny: "Tiny", small: "Small", medium: "Medium", large: "Large" },
  kinds: { "no-guess": "No-guess", random: "Random" },
  controls: { classic: "Classic", swift: "Swift" },
  flagRules: { anywhere: "Flags anywhere", adjacent: "Flags only by open cells" },
  modes: {
    solo: "Solo",
    daily: "Daily",
    coop: "Co-op",
    race: "Race",
    practice: "Practice",
    challenge: "Challenge",
    event: "Event",
  },
  mines,
  moreCells: (count: number): string => `${format.number(count)} more`,

  board: {
    flagsLeft: (count: number): string => `${format.count(count, "flag", "flags")} left`,
    lives: (count: number): string => format.count(count, "life", "lives"),
    timeRunsOut: (when: string): string => `Time runs out ${when}`,
    timeLimit: (limit: string): string => `${limit} from the first open`,
    taps: { open: "A tap **opens**", flag: "A tap **flags**", mark: "The next tap puts a **question mark**" },
    firstTap: "Open **any** cell",
    playLive: "`/play`",
    nextTapOpens: "The next tap **opens**",
    window: (corners: string): string => `Buttons show ${corners}`,
    firstOpen: "Open any cell to begin. The first is always safe.",
    chordTip: "Tap a number that has its flags to open around it.",
    teamCopy: "This is your copy. The buttons are on the team's board in the channel.",
    hintOpens: "Green opens",
    emojiTooLarge: "This board is too large for an emoji grid, so it is shown as a picture.",
    mayNeedGuess:
      "No board of this size and mine count was found that logic alone can solve, so this one may need a guess.",
    wrongFlag: "Every flag is placed, but at least one is wrong. Play on; the game now counts as assisted.",
    altText: (size: string, open: number, flags: number, last: string | null): string =>
      `Minesweeper board, ${size}: ${format.count(open, "cell", "cells")} open, ${format.count(flags, "flag", "flags")} placed.${last ? ` Last move: ${last}.` : ""}`,
    altRow: (row: number, faces: string): string => `Row ${row}: ${faces}.`,
    altFaces: { "#": "covered", ".": "empty", F: "flag", "?": "question mark", X: "mine" },
    open: "Open",
    flag: "Flag",
  },

  menu: {
    placeholder: "Type moves, hint, jump, more…",
    placeholderWithoutHint: "Type moves, jump, more…",
    type: { label: "Type moves", description: "Several at once, such as: a1 b2 f c3" },
    hint: {
      label: "Hint",
      description: "Makes the game assisted: your streak ends, and a win is not ranked",
      withOthers: "Marks the game as assisted. No streak is at stake",
    },
    mark: { label: "Question mark", description: "The next tap leaves a note on a cell" },
    restart: { label: "Restart" },
    giveUp: { label: "Give up", description: "End this game" },
    end: { label: "End the game", description: "For the player who started it, or a moderator" },
    jump: (corners: string): string => `Go to ${corners}`,
    easyMoves: (count: number): string => `${format.count(count, "cell", "cells")} to work out by counting`,
    coveredCells: (count: number): string => format.count(count, "covered cell", "covered cells"),
  },

  skips: {
    "already-open": (cell: string): string => `${cell} is already open.`,
    flagged: (cell: string): string => `${cell} has a flag. Take the flag off first.`,
    "already-marked": (cell: string): string => `${cell} already has a question mark.`,
    "not-flagged": (cell: string): string => `${cell} has no flag to take off.`,
    "no-flags-left": (cell: string): string => `No flags left for ${cell}. Take one off first.`,
    "not-adjacent": (cell: string): string =>
      `${cell} is not next to an open cell, as a flag must be in this game.`,
    "not-a-number": (cell: string): string => `${cell} is not an open number, so it cannot chord.`,
    "too-few-flags": (cell: string): string => `${cell} has too few flags around it to open its neighbours.`,
    "too-many-flags": (cell: string): string => `${cell} has more flags around it than its number.`,
    "nothing-to-open": (cell: string): string => `Nothing is left to open around ${cell}.`,
  },

  notices: {
    skipped: (reasons: string): string => `Skipped: ${reasons}`,
    moreSkipped: (cells: string): string => `Also skipped: ${cells}.`,
    edge: {
      left: "The buttons are already at the left edge.",
      up: "The buttons are already at the top edge.",
      down: "The buttons are already at the bottom edge.",
      right: "The buttons are already at the right edge.",
    },
    justSlid: "The buttons had just moved, so that tap was not played.",
    finished: "This game has already finished, so nothing changed.",
    unseen: "You had not seen this board, so nothing was played on it.",
    replaced: "This board was never opened, and a new one has taken its place.",
    movedOn: "The board has changed since you were asked, so nothing was done.",
    hit: (name: string, cell: string): string => `${name} hit a mine at ${cell}.`,
  },

  hint: {
    beforeStart: (cell: string): string =>
      `**${cell}** is safe: the first open always is. This hint is free.`,
    lifted: (cell: string): string => `**${cell}** is safe: its flag was wrong.`,
    flagsLifted: (cells: string, count: number): string =>
      `I took the wrong ${count === 1 ? "flag" : "flags"} off ${cells}, so that swift controls cannot open a mine.`,
    guess: (cell: string, chance: string): string =>
      `No cell is surely safe. **${cell}** is the safest cell, with a ${chance} chance of a mine.`,
    estimate: (cell: string, chance: string): string =>
      `I found no cell that is surely safe. **${cell}** looks safest, with an estimated ${chance} chance of a mine.`,
    wrongFlag: (cell: string): string => `The flag on ${cell} is wrong.`,
  },

  teamLimit: {
    reached: (most: number): string =>
      `You can have ${most} co-op games of your own going at once. To start another, finish one or end one.`,
    idlest: (when: string): string =>
      `The quietest was last played ${when}. The button below ends it for everyone.`,
    end: "End the quietest game",
    hasRoom: "That game is over. You can now start a new one with `/minesweeper coop`.",
  },

  whichBoard: {
    title: "Which board?",
    lastBoardGone: "Your last board has ended, or cannot be played here.",
    move: "Nothing was played yet. Pick a board to play your move on it.",
    hint: "No hint was taken yet. Pick a board to get a hint on it.",
    cleared: (share: number): string => `${format.percent(share)} cleared`,
  },
  confirm: {
    restart: "Restart this game?",
    giveUp: "Give up this game?",
    end: "End this game for everyone?",
    costs: "It counts as a loss, and ends your streak.",
    yes: { restart: "Yes, restart", giveUp: "Yes, give up", end: "Yes, end it" },
    ended: "You ended the game.",
    inProgress: "You have a game in progress",
    progress: (share: number): string => `It is ${format.percent(share)} cleared.`,
    abandoning: "Abandoning it counts as a loss, and ends your streak.",
    resume: "Resume",
    abandon: "Abandon and start new",
  },

  daily: {
    alreadyPlayed: (when: string): string => `You have had today's try. The next board comes ${when}.`,
    playAgainHelp: "The daily has one try, so Play again starts a private solo game.",
    soloInstead: "This is a solo game, as the daily has one try a day.",
    shared: (name: string, date: string): string => `**${name}** played the daily Minesweeper of ${date}`,
    cleared: (time: string): string => `Cleared in **${time}**`,
    gotTo: (share: number): string => `Cleared **${format.percent(share)}** of it`,
    play: "Play today's board",
  },

  race: {
    title: "Minesweeper race",
    invitation: (most: number): string =>
      `Up to ${most} players get the same board in private, and the fastest to clear it wins.`,
    limit: (limit: string): string => `Time limit ${limit}`,
    instructions: "Press **My board** when you are ready: your own clock starts then.",
    joinedNext: "You have joined the next race, and will be told when it begins.",
    myBoard: "My board",
    boardMissing: "Discord did not deliver your board, and your clock is running. Press **My board** here.",
    notBegun: "not begun",
    endings: { mine: "hit a mine", "time-out": "out of time", "gave-up": "gave up" },
  },

  setup: {
    sizePlaceholder: "Size",
    custom: "Custom size…",
    customHelp: "Up to 30×30",
    ranked: "Ranked",
    unranked: "Not ranked",
    kinds: {
      "no-guess": "Logic alone always solves it",
      random: "As in the classic game, it may take a guess",
    },
    controls: {
      classic: "A tap opens, and a tap on a number opens its neighbours",
      swift: "A tap flags, and numbers open their neighbours by themselves",
    },
    kindLabel: (kind: string): string => `${kind} board`,
    controlsLabel: (controls: string): string => `${controls} controls`,
    noTimeLimit: "No time limit",
    display: (display: string): string => `Display: ${display}`,
    private: (isPrivate: boolean): string => (isPrivate ? "Private" : "Public"),
    playingAs: (name: string): string => `On leaderboards you are **${name}**.`,
    customTitle: "Custom size",
    width: "Width, 1 to 30",
    height: "Height, 1 to 30",
    mines: "Mines",
    minesHelp: "Empty it for about 15% of the cells.",
    notANumber: (words: string): string => `“${words}” is not a whole number.`,
    altText: (size: string): string => `A preview of the board, ${size}.`,
  },

  settings: {
    follows: "Window follows",
    followsHelp: "Moves Minesweeper's buttons to the next easy cells.",
    staysPrivate: "Your last Minesweeper game was private, and a start with no options repeats that.",
  },

  help: {
    summary:
      "**Minesweeper** that never makes you guess. With others: `/minesweeper daily`, `/minesweeper coop` or `/minesweeper race`.",
    play: "Play Minesweeper",
    window: {
      title: "Minesweeper: how to play",
      body: "A number tells how many of the eight cells around it are mines. Open every safe cell, or flag every mine, to win.\n\nThe picture shows the whole board, and the buttons are the **window** outlined on it. The window slides by itself when there is nothing easy left in it. You can also move it with the arrows, or jump from the menu.\n\nYou can always type instead: `/minesweeper move a1 b2 f c3` opens two cells and flags one.",
      alt: "A board with a five by five window outlined.",
    },
    classic: {
      title: "Minesweeper: classic controls",
      body: "A tap **opens** a cell while the buttons are blue. Press **Flag** and they turn red: now a tap flags, until you press **Open**.\n\nTap a number that has all its flags to open the rest of its neighbours. Here, tapping the 1 at B2 opens the marked cells.",
      alt: "A one with its mine flagged, and its other neighbours marked as safe.",
    },
    swift: {
      title: "Minesweeper: swift controls",
      body: "After the first open, every tap **flags**, and each number with enough flags opens its neighbours by itself. Here, one flag at C1 has opened the whole area.\n\nIt takes about half the taps, but a wrong flag can lose the game. **Open** holds for one tap. Choose it in `/settings`; it has leaderboards of its own.",
      alt: "One flag, around which a large area has opened.",
    },
  },
};
