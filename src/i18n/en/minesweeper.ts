import { format } from "./format.ts";

const mines = (count: number): string => format.count(count, "mine", "mines");

export const minesweeper = {
  command: { name: "minesweeper", description: "Play Minesweeper at full size" },
  subcommands: {
    start: { name: "start", description: "Start a game. With no options, your last settings are used" },
    resume: { name: "resume", description: "Bring your game in progress here" },
    move: { name: "move", description: "Play by typing, such as: a1 b2 flag c3" },
    hint: {
      name: "hint",
      description: "Show a safe cell and why. In a solo game or the daily, it ends your streak",
    },
    daily: {
      name: "daily",
      description: "Play today's board, the same for everyone. The clock starts at once",
    },
    coop: { name: "coop", description: "Start one board that everyone in the channel can play" },
    race: { name: "race", description: "Race two to eight players on the same board" },
  },
  options: {
    size: { name: "size", description: "A ready-made size" },
    width: { name: "width", description: "Columns of a custom board, 1 to 30" },
    height: { name: "height", description: "Rows of a custom board, 1 to 30" },
    mines: { name: "mines", description: "Mines on a custom board; about 15% of the cells if left out" },
    board: { name: "board", description: "Whether the board can always be solved by logic" },
    controls: {
      name: "controls",
      description: "Classic: a tap opens. Swift: a tap flags, and numbers open by themselves",
    },
    timeLimit: { name: "time-limit", description: "Seconds to finish in, 10 to 3600" },
    flags: { name: "flags", description: "Where flags may be placed" },
    game: { name: "game", description: "Which of your games; the one last touched if left out" },
    moves: {
      name: "moves",
      description: "Cells and verbs (open, flag, unflag, chord, mark), such as: a1 f c3 d4",
    },
  },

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
  },
  mines,
  moreCells: (count: number): string => `${format.number(count)} more`,

  board: {
    flagsLeft: (count: number): string => `${format.count(count, "flag", "flags")} left`,
    streak: (current: number, best: number): string =>
      `Streak ${format.number(current)} (best ${format.number(best)})`,
    lives: (count: number): string => format.count(count, "life", "lives"),
    timeRunsOut: (when: string): string => `Time runs out ${when}`,
    timeLimit: (limit: string): string => `${limit} from the first open`,
    assisted: "Assisted",
    taps: { open: "A tap **opens**", flag: "A tap **flags**", mark: "The next tap puts a **question mark**" },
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
    type: { label: "Type moves", description: "Several at once, such as: a1 b2 f c3" },
    hint: {
      label: "Hint",
      description: "Makes the game assisted: your streak ends, and a win is not ranked",
      withOthers: "Marks the game as assisted. No streak is at stake",
    },
    mark: { label: "Question mark", description: "The next tap leaves a note on a cell" },
    restart: { label: "Restart", description: "A new board with the same settings" },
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

  refusals: {
    dailySpent: "You had today's try before you deleted your data. There is a new board tomorrow.",
    sealed: "Others can still play this daily, so its mines, review and replay open when its day ends.",
    notYours: "This is someone else's game. Start your own with `/minesweeper start`.",
    replaced:
      "That game has ended and was replaced, so nothing changed. `/minesweeper resume` shows your current one.",
    noGame: {
      any: "You have no game in progress. Start one with `/minesweeper start`.",
      solo: "You have no solo game in progress. Start one with `/minesweeper start`.",
      daily: "You have no daily game in progress. Start it with `/minesweeper daily`.",
      coop: "There is no co-op game in this channel. Start one with `/minesweeper coop`.",
      race: "You are in no race that has begun. Open one with `/minesweeper race`.",
      practice: "You have no practice game in progress. Start one from a finished game in `/history`.",
      challenge: "You have no challenge in progress. Press **Play** on a challenge's post.",
    },
    stillOpen:
      "Others can still play this board for a place, so it cannot be played again before its day ends.",
    ownDailyOpen:
      "This is the board of your unfinished daily. Finish that first: `/minesweeper resume game:daily`.",
    challengeFull: (most: number): string => `This challenge has had its ${most} tries.`,
    tooManyRepeats: {
      practice: (most: number): string =>
        `You have ${most} practice games unfinished. Finish or give up one first: \`/minesweeper resume game:practice\`.`,
      challenge: (most: number): string =>
        `You have ${most} challenges unfinished. Finish or give up one first: \`/minesweeper resume game:challenge\`.`,
    },
    sizeAndCustom: "Give either `size`, or `width` and `height`, but not both.",
    width: (given: string, most: number): string => `The width must be from 1 to ${most}, not ${given}.`,
    height: (given: string, most: number): string => `The height must be from 1 to ${most}, not ${given}.`,
    mines: (given: string, most: number): string => `That board takes from 1 to ${most} mines, not ${given}.`,
    oneCell:
      "A board needs at least 2 cells: one for a mine, and one to open. Each side can be from 1 to 30.",
    timeLimit: (least: number, most: number): string =>
      `The time limit must be from ${least} to ${most} seconds.`,
    mayNotEnd: "Only the player who started this game, or a moderator, can end it.",
    notRacing: "You are not in this race. Open the next one with `/minesweeper race`.",
  },

  typing: {
    title: "Type moves",
    label: "Moves",
    help: "Cells are opened unless you say flag (f), unflag (u), chord (c) or mark (?) first.",
    example: "a1 b2 f c3 d4",
    empty: "There was no move in that. Try something like `a1 b2 f c3`.",
    "too-long": (most: number): string =>
      `That is over ${format.number(most)} characters, so nothing was played.`,
    "unknown-word": (word: string): string =>
      `I do not understand “${word}”, so nothing was played. Use cells such as \`b3\`, and the verbs open, flag, unflag, chord and mark.`,
    "off-the-board": (word: string, last: string): string =>
      `“${word}” is off the board, whose last cell is ${last}, so nothing was played.`,
    "verb-alone": (word: string): string =>
      `“${word}” has no cell after it, so nothing was played. A verb comes before its cells: \`f c3\`.`,
    "verb-after-cell": (word: string, meant: string): string =>
      `“${word}” reads as belonging to the cell before it, so nothing was played. A verb comes before its cells: \`${meant}\`.`,
    "missing-space": (word: string, meant: string): string =>
      `“${word}” seems to be missing a space, so nothing was played. Did you mean \`${meant}\`?`,
    youTyped: (words: string): string => `You typed: ${words}`,
  },

  hint: {
    beforeStart: (cell: string): string =>
      `**${cell}** is safe: the first open always is. This hint is free.`,
    satisfied: (cell: string, number: string): string =>
      `**${cell}** is safe: the number at ${number} already touches all its mines.`,
    pair: (cell: string, first: string, second: string): string =>
      `**${cell}** is safe: the number at ${second} forces all the mines of ${first} into the cells that they share.`,
    count: (cell: string): string => `**${cell}** is safe: the mines that are left are all needed elsewhere.`,
    cases: (cell: string, numbers: string): string =>
      `**${cell}** is safe: no way to fit mines to the numbers at ${numbers} puts one there.`,
    lifted: (cell: string): string => `**${cell}** is safe: its flag was wrong.`,
    flagsLifted: (cells: string, count: number): string =>
      `I took the wrong ${count === 1 ? "flag" : "flags"} off ${cells}, where swift controls would have opened a mine.`,
    provenMines: (cells: string): string => `Proven mines: ${cells}.`,
    guess: (cell: string, chance: string): string =>
      `Nothing is certain. **${cell}** is the safest cell, with a ${chance} chance of a mine.`,
    estimate: (cell: string, chance: string): string =>
      `I found nothing certain. **${cell}** looks safest, with an estimated ${chance} chance of a mine.`,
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

  confirm: {
    restart: "Restart with a new board?",
    giveUp: "Give up this game?",
    end: "End this game for everyone?",
    costs: "It counts as a loss, and ends your streak.",
    yes: { restart: "Yes, restart", giveUp: "Yes, give up", end: "Yes, end it" },
    no: "Keep playing",
    ended: "You ended the game.",
    inProgress: "You have a game in progress",
    progress: (share: number): string => `It is ${format.percent(share)} cleared.`,
    abandoning: "Abandoning it counts as a loss, and ends your streak.",
    resume: "Resume",
    abandon: "Abandon and start new",
  },

  result: {
    endings: {
      won: "The board is cleared.",
      mine: "That was a mine.",
      "time-out": "Time ran out.",
      "gave-up": "The game was given up.",
    },
    time: "Time",
    score: "Score",
    pace: (perSecond: number, efficiency: number): string =>
      `${format.number(perSecond, 2)} 3BV/s · Efficiency ${format.percent(efficiency)}`,
    dayStreak: (current: number, best: number): string =>
      `Streak of ${format.count(current, "day", "days")} (best ${format.number(best)})`,
    records: { time: "time", score: "score", streak: "streak" },
    serverRecords: { time: "time (on such a board)", score: "score", streak: "streak" },
    cleared: "Cleared",
    place: (place: number, racers: number): string =>
      `Cleared: you came **${place}${["st", "nd", "rd"][place - 1] ?? "th"}** of ${racers}.`,
    newRecord: (records: string): string => `New record: your best ${records}!`,
    serverRecord: (records: string): string => `This server's best ${records}!`,
    assisted: "An assisted game shows in your own statistics, but on no leaderboard.",
    unrankedSize: "Tiny and custom boards count for personal bests only.",
    clockJumped:
      "The bot's clock jumped during this game, so it has no time or score to rank. The board still counts as cleared.",
    timeOutExcused: "The bot's clock jumped, or the bot was away, so this does not end your streak.",
    tooEasy: (least: number): string =>
      `The time and score are not ranked, as this board's 3BV is under ${least}.`,
    bestScores: "Best scores",
    bestStreaks: (kind: string): string => `Best streaks · ${kind}`,
    bestToday: "Best times of the day",
    nobodyYet: "Nobody yet",
    anonymous: "Anonymous",
    credit: (cells: number, flags: number, hits: number): string =>
      format.list([
        format.count(cells, "cell", "cells"),
        format.count(flags, "flag", "flags"),
        ...(hits > 0 ? [`${mines(hits)} hit`] : []),
      ]),
    moreCredits: (count: number): string => `and ${format.count(count, "other player", "other players")}`,
    raceGoesOn: "The places and the whole board are shown when everyone has finished.",
    newGame: "New game",
    review: "Review",
    replay: "Replay",
    share: "Share",
    altText: (size: string): string => `The Minesweeper board at the end, ${size}.`,
    replayAltText: "An animated replay of the game.",
  },

  watching: {
    sent: (actions: number, screens: number, most: number): string =>
      `${format.count(actions, "move", "moves")}, sent from ${format.count(screens, "screen", "screens")}. The most at once: ${format.number(most)}.`,
    sealed:
      "This daily can still be played, so you see its board once you have solved it yourself, or its day has ended.",
  },

  held: {
    why: (odds: number): string =>
      `**This win is held.** Judged from the screen, the chance of all these moves coming out right was under 1 in ${format.number(odds)}.`,
    offBoards: "It is kept off the leaderboards. If it was luck, a moderator can restore it on their server.",
    doesNotCount: "It does not count.",
    racer: "Held, not ranked",
  },

  daily: {
    alreadyPlayed: (when: string): string => `You have had today's try. The next board comes ${when}.`,
    sealed: "The mines, review and replay open when the day ends. You will find them in `/history`.",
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
    joinedNext: "The next race was already open further down the channel, and you have joined it.",
    myBoard: "My board",
    boardMissing: "Discord did not deliver your board, and your clock is running. Press **My board** here.",
    notBegun: "not begun",
    endings: { mine: "hit a mine", "time-out": "out of time", "gave-up": "gave up" },
    winner: (name: string): string => `Victory for ${name}`,
  },

  setup: {
    title: "New game",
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
    start: "Start",
    customTitle: "Custom size",
    width: "Width, 1 to 30",
    height: "Height, 1 to 30",
    mines: "Mines",
    minesHelp: "Empty it for about 15% of the cells.",
    notANumber: (words: string): string => `“${words}” is not a whole number.`,
    altText: (size: string): string => `A preview of the board, ${size}.`,
  },

  leaderboard: {
    options: {
      size: { name: "size", description: "Minesweeper: the size of the board" },
      board: { name: "board", description: "Minesweeper: no-guess or random boards" },
      controls: { name: "controls", description: "Minesweeper: classic or swift controls" },
      day: { name: "day", description: "Minesweeper: which daily board, or the streaks of days" },
    },
    days: { today: "Today", yesterday: "Yesterday", days: "Days in a row" },
    rules: {
      score:
        "The best unaided solo win on a small, medium or large board. More mines and less time score higher.",
      time: (least3bv: number): string => `Unaided wins on boards with a 3BV of ${least3bv} or more.`,
      streak: "The longest run of unaided wins, wherever it was played.",
      wins: "Every unaided win counts.",
      daily: (zone: string): string =>
        `One try at the same board for everyone. The day changes at midnight (${zone}).`,
      days: "The longest run of days with the board cleared unaided.",
    },
    invitations: {
      solo: "Take it with `/minesweeper start`.",
      daily: "Today's board is waiting at `/minesweeper daily`.",
    },
  },

  settings: {
    follows: "Window follows",
    staysPrivate: "Your last Minesweeper game was private, and a start with no options repeats that.",
  },

  help: {
    summary:
      "**Minesweeper** that never makes you guess. With others: `/minesweeper daily`, `coop` or `race`.",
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
