import { format } from "../format.ts";

/** The options of `/minesweeper`, and why a command or a typed move is refused. */
export const input = {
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
  refusals: {
    "daily-spent": "You had today's try before you deleted your data. There is a new board tomorrow.",
    sealed:
      "Others can still play this board, so its mines, review and replay open when its day or round ends.",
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
      event: "You have no board of an event in progress. Press **Play** on the event's message.",
    },
    "still-open":
      "Others can still play this board for a place, so it cannot be played again before its day or round ends.",
    "now-a-challenge":
      "This board is now a challenge, so only its players can look back at it. Press **Play** on the challenge to try it.",
    "own-daily-open":
      "This is the board of your unfinished daily. Finish that first: `/minesweeper resume game:daily`.",
    challengeFull: (most: number): string => `This challenge has had its ${most} tries.`,
    tooManyRepeats: {
      practice: (most: number): string =>
        `You have ${most} practice games unfinished. Finish or give up one first: \`/minesweeper resume game:practice\`.`,
      challenge: (most: number): string =>
        `You have ${most} challenges unfinished. Finish or give up one first: \`/minesweeper resume game:challenge\`.`,
    },
    "size-and-custom": "Give either `size`, or `width` and `height`, but not both.",
    width: (given: string, most: number): string => `The width must be from 1 to ${most}, not ${given}.`,
    height: (given: string, most: number): string => `The height must be from 1 to ${most}, not ${given}.`,
    mines: (given: string, most: number): string => `That board takes from 1 to ${most} mines, not ${given}.`,
    "one-cell":
      "A board needs at least 2 cells: one for a mine, and one to open. Each side can be from 1 to 30.",
    timeLimit: (least: number, most: number): string =>
      `The time limit must be from ${least} to ${most} seconds.`,
    "may-not-end": "Only the player who started this game, or a moderator, can end it.",
    notRacing: "You are not in this race. Open the next one with `/minesweeper race`.",
    "question-closed":
      "That question was already answered, or a newer one replaced it. This press played nothing.",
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
};
