import { format } from "../format.ts";

/** Minesweeper on the live board. What chat says too is in `index.ts`. */
export const minesweeperPage = {
  field: (size: string): string => `Minefield, ${size}`,
  cell: {
    faces: {
      "#": "covered",
      ".": "empty",
      F: "flag",
      "?": "question mark",
      "*": "mine",
      X: "exploded mine",
      "!": "wrong flag",
    },
    marks: { hint: "play here", proof: "part of the reason", safe: "safe" },
    odds: (chance: number): string => `${format.percent(chance)} chance of a mine`,
  },
  tapMode: "What a tap does",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  timeLeft: (left: string): string => `${left} left`,
  players: "Players",
  hit: (cell: string): string => `You hit a mine at **${cell}**, and the team lost a life.`,
  dailyPlayed: "You have had today's try. A new board comes tomorrow.",
  hint: {
    inRace: "You will be placed after everyone who clears the board without one.",
  },
  controls: {
    title: "Controls",
    mouse: [
      ["Left click", "Open a cell"],
      ["Right click", "Flag a mine"],
      ["Click a number", "Open around it, once it has its flags"],
      ["Point and press", "A key acts on the cell under the pointer"],
    ],
    touch: [
      ["Tap", "Open or flag, as the switch says"],
      ["Long press", "Do the other one"],
      ["Tap a number", "Open around it, once it has its flags"],
      ["Pinch and drag", "Zoom, and move about"],
    ],
    keys: [
      ["← ↑ ↓ →", "Move"],
      ["Space Enter", "Open"],
      ["F", "Flag"],
      ["Q", "Question mark"],
      ["H", "Hint"],
      ["N F2", "New board"],
    ],
  },
  figures: {
    efficiency: "Efficiency",
    gap: (ms: number): string =>
      ms === 0 ? "Equals your best" : `${ms < 0 ? "−" : "+"}${format.preciseDuration(Math.abs(ms))} vs best`,
    place: (rank: number, players: number): string =>
      `Your place: ${format.number(rank)} of ${format.number(players)}`,
  },
  result: { leaderboard: "Leaderboard", more: "More" },
  share: {
    sending: "Sharing…",
    done: "Shared",
    posted: "Your result is posted in the channel.",
    copied: "Your result is copied, as Mökki cannot post it from here. Paste it where you like.",
    copyByHand: "Mökki cannot post your result from here. Copy it, and paste it where you like.",
    copy: "Copy",
  },
  times: { best: "Best times", own: "Your best times" },
  sitting: {
    title: "This sitting, on this size",
    tally: (games: number, wins: number, bestMs: number | null): string =>
      `${format.count(games, "game", "games")} · ${format.count(wins, "win", "wins")}${bestMs === null ? "" : ` · best ${format.preciseDuration(bestMs)}`}`,
  },
  streakAtStake: (wins: number): string =>
    `It counts as a loss, and ends your streak of ${format.count(wins, "win", "wins")}.`,
  replay: { play: "Play", pause: "Pause" },
  race: {
    invitation: "Everyone gets the same board, and the fastest to clear it wins.",
    ready: "Your own clock starts when you turn your board up.",
    watching: "You are watching this race.",
    endsIn: (left: string): string => `The race ends in ${left}.`,
  },
  setup: {
    picker: (size: string): string => `A grid to point at for the board's size, which is now ${size}`,
    width: "Width",
    height: "Height",
    mines: "Mines",
    ranked: "A win at this size goes on the leaderboards.",
    board: "Board",
    controls: {
      classic: "A click on a number opens its neighbours",
      swift: "Numbers open their neighbours by themselves",
    },
    flags: "Flags",
    flagRules: { anywhere: "Anywhere", adjacent: "By open cells" },
    timeLimit: "Time limit",
    otherWays: "More ways to play",
    modes: {
      daily: "One try at today's board. The clock starts at once.",
      coop: "One board for everyone here, with three lives.",
      race: "The same board for each. The fastest wins.",
    },
  },
};
