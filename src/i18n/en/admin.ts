import { format } from "./format.ts";

export const admin = {
  command: {
    name: "admin",
    description: "For moderators: this server's leaderboards, nicknames and settings",
  },
  title: "Mökki on this server",
  week: (players: number, games: number, dailies: number): string =>
    `**Last 7 days:** ${format.count(players, "player", "players")} · ${format.count(games, "game", "games")} · ${format.count(dailies, "daily", "dailies")}`,
  switches: { heading: "Settings", change: "Change a setting…" },
  privacy: {
    isPublic: "Games are public, unless a player chooses otherwise.",
    isPrivate: "Games are private, unless a player chooses otherwise.",
    makePrivate: "Make private by default",
    makePublic: "Make public by default",
  },
  hiding: {
    heading: "Leaderboards",
    count: (players: number): string =>
      players === 0 ? "Nobody is hidden." : `${format.count(players, "player is", "players are")} hidden.`,
    explanation: "A hidden player can still play, and gets their places back if you bring them back.",
    hide: "Hide a player",
    unhide: "Bring a player back",
    neverPlayed: "Someone who has not played",
    morePlayers: (page: number, pages: number): string => `More hidden players (${page}/${pages})`,
    nowHidden: (who: string): string => `${who} is hidden from this server's leaderboards.`,
    nowShown: (who: string): string => `${who} is back on this server's leaderboards.`,
  },
  selfTest: {
    title: "Self-test",
    running: "Testing…",
    altText: "Four coloured bars",
    checks: {
      update: "An update with a picture",
      followUp: "A follow-up",
      gif: "A GIF",
      file: "A file",
      board: "A board of 40 components",
      defer: "A defer, then an edit with a picture",
      form: "A form",
    },
    next: {
      update: "Two checks are left, and each needs a press.",
      defer: "The last check opens a form. Submit it as it is.",
    },
    goOn: "Continue",
    field: "Leave this empty, or write anything",
    passed: (passed: number, all: number): string => `${passed} of ${all} checks passed.`,
  },
  reset: {
    ask: "Reset leaderboards",
    question: "Reset this server's leaderboards?",
    consequences:
      "Every board of every game here is emptied, and that cannot be undone. Players keep their own statistics and global places. Their best streaks and ratings are their own too, and return when they next finish a game here.",
    confirm: "Yes, reset",
    done: "This server's leaderboards are now empty.",
  },
};
