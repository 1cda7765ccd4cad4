import { format } from "../format.ts";

/** How a game went, and what it counts for. */
export const results = {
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
    cleared: "Cleared",
    place: (place: number, racers: number): string =>
      `Cleared: you came **${place}${["st", "nd", "rd"][place - 1] ?? "th"}** of ${racers}.`,
    newRecord: (records: string): string => `New record: your best ${records}!`,
    serverRecord: (records: string): string => `New server record for such a game: ${records}!`,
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
    credit: (cells: number, flags: number, hits: number): string =>
      format.list([
        format.count(cells, "cell", "cells"),
        format.count(flags, "flag", "flags"),
        ...(hits > 0 ? [`${format.count(hits, "mine", "mines")} hit`] : []),
      ]),
    moreCredits: (count: number): string => `and ${format.count(count, "other player", "other players")}`,
    sealed: {
      day: "The mines, review and replay open when the day ends. You will find them in `/history`.",
      round: "The mines, review and replay open when the round ends.",
    },
    raceGoesOn: "The places and the whole board are shown when everyone has finished.",
    newGame: "New game",
    help: {
      replay: "Watch the game as an animation",
      tryAgain: "Go back to the move that lost, and find a better one",
      practise: "Play this same board from the start, unranked",
      challenge: "Post this board for the channel to try",
      newGame: "Choose another size or other rules",
    },
    share: "Share",
    altText: (size: string): string => `The Minesweeper board at the end, ${size}.`,
    replayAltText: "An animated replay of the game.",
  },
  watching: {
    repeats: (moves: number): string =>
      `**At least ${format.number(moves)} moves repeat another account's earlier try,** in the same order.`,
    repeatsDeleted:
      "**This win repeats another account's earlier try.** That player has since deleted their data.",
    playedElsewhere: "An account that has not played on this server",
    unfinished: "Unfinished",
    earlierReplay: "The earlier try, turned to match the board above.",
    sent: (actions: number, screens: number, most: number): string =>
      `${format.count(actions, "move", "moves")}, sent from ${format.count(screens, "screen", "screens")}. The most at once: ${format.number(most)}.`,
    sealed:
      "This board can still be played, so you see it once its day or round has ended, or you have solved that daily yourself.",
  },
  held: {
    why: (odds: number): string =>
      `**This win is held.** Judged from the screen, the chance of all these moves coming out right was under 1 in ${format.number(odds)}.`,
    copy: "**This win is held.** It repeats another account's earlier try move for move.",
    offBoards: "It is kept off the leaderboards. If it was luck, a moderator can restore it on their server.",
    doesNotCount: "It does not count.",
    racer: "Held, not ranked",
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
};
