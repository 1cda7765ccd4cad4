import { format } from "./format.ts";

export const leaderboard = {
  command: { name: "leaderboard", description: "See who leads, on this server or everywhere" },
  options: {
    game: { name: "game", description: "Which game" },
    ranking: { name: "ranking", description: "What to rank players by" },
    scope: { name: "scope", description: "This server, or all players" },
    period: { name: "period", description: "All time, this month or this week (UTC)" },
  },
  rankings: {
    time: "Best time",
    score: "Score",
    streak: "Streak",
    wins: "Wins",
    daily: "Daily",
    rating: "Rating",
  },
  scopes: { server: "This server", global: "Global" },
  periods: { all: "All time", month: "This month", week: "This week" },
  choose: { ranking: "Game and ranking", kind: "Kind of game", scope: "Where and when" },
  values: {
    wins: (count: number): string => format.count(count, "win", "wins"),
    days: (count: number): string => format.count(count, "day", "days"),
  },
  anonymous: "Anonymous",
  empty: "Nobody is here yet, so first place is free.",
  ownRank: (rank: number, players: number): string =>
    `Your rank: **${format.number(rank)}** of ${format.number(players)}`,
  unranked: "You are not on this board yet.",
  hidden: "You have been hidden from this board.",
  findMe: "Me",
  page: (page: number, pages: number): string => `Page ${format.number(page)} of ${format.number(pages)}`,
  howToAppear: "You are anonymous here until you choose to appear in `/settings`.",
  noServerHere: "We are not on a server, so this is the global board.",
  nearest: "No board fits all of those options, so this is the nearest one.",
  minesweeper: {
    options: {
      size: { name: "size", description: "Minesweeper: the size of the board" },
      board: { name: "board", description: "Minesweeper: no-guess or random boards" },
      controls: { name: "controls", description: "Minesweeper: classic or swift controls" },
      day: { name: "day", description: "Minesweeper: which daily board, or the streaks of days" },
    },
    days: { today: "Today", yesterday: "Yesterday", days: "Days in a row" },
    rules: {
      score: "The best unaided win on a small, medium or large board. More mines and less time score higher.",
      time: (least3bv: number): string => `Unaided wins on boards with a 3BV of ${least3bv} or more.`,
      streak: "The longest run of unaided wins, wherever it was played.",
      wins: "Every unaided win counts.",
      daily: "One try at the same board for everyone. The day changes at midnight UTC.",
      days: "The longest run of days with the board cleared unaided.",
    },
    invitations: {
      solo: "Take it with `/minesweeper start`.",
      daily: "Today's board is waiting at `/minesweeper daily`.",
    },
  },
  casino: {
    levelOption: { name: "level", description: "Kasino: the computer's level" },
    rules: {
      wins: "Unaided wins against one computer, under the default rules.",
      streak: "The longest run of unaided wins against one computer, wherever it was played.",
      rating: (most: number): string =>
        `Matches between two people, with the default rules and a turn limit. A pair gets ${most} rated matches a day.`,
    },
    invitations: {
      computer: "Take it with `/casino`.",
      friend: "Challenge a friend with `/casino opponent:`.",
    },
  },
};
