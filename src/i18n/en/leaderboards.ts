import { format } from "./format.ts";

export const leaderboard = {
  command: { name: "leaderboard", description: "See who leads, on this server or everywhere" },
  options: {
    game: { name: "game", description: "Which game" },
    ranking: { name: "ranking", description: "What to rank players by" },
    scope: { name: "scope", description: "This server, or all players" },
    period: { name: "period", description: "All time, this month, this week or last week" },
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
  periods: { all: "All time", month: "This month", week: "This week", "last-week": "Last week" },
  choose: { ranking: "Game and ranking", kind: "Kind of game", scope: "Where and when" },
  values: {
    wins: (count: number): string => format.count(count, "win", "wins"),
    days: (count: number): string => format.count(count, "day", "days"),
  },
  overview: {
    title: "Overview",
    fullBoards: "Full leaderboards",
    ownPlace: (rank: number): string => `Your rank: ${format.number(rank)}`,
    winners: "Winners so far",
    unranked: "None of those wins is ranked.",
    invitation: "Win without hints at `/minesweeper start` or `/casino` to get on the board.",
  },
  replay: {
    choose: "Watch a replay",
    withheld: {
      gone: "That row has changed, or its game is no longer kept. Open the leaderboard again.",
      private: "That game is private, so it has no replay here.",
      spoils: "That board can still be played, and its replay would give the mines away.",
    },
  },
  share: "Share",
  anonymous: "Anonymous",
  empty: "Nobody is here yet, so first place is free.",
  stayedEmpty: "Nobody made this list.",
  othersFilled: "The menus below lead to lists that have results.",
  ownRank: (rank: number, players: number): string =>
    `Your rank: **${format.number(rank)}** of ${format.number(players)}`,
  unranked: "You are not on this board yet.",
  hidden: "You have been hidden from this board.",
  findMe: "Me",
  page: (page: number, pages: number): string => `Page ${format.number(page)} of ${format.number(pages)}`,
  howToAppear: "You are anonymous here until you choose to appear in `/settings`.",
  noServerHere: "We are not on a server, so this is the global board.",
  nearest: "No board fits all of those options, so this is the nearest one.",
};
