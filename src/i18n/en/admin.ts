import { format } from "./format.ts";

export const admin = {
  command: { name: "admin", description: "Manage this server's leaderboards and default privacy" },
  title: "Mökki on this server",
  serversOnly: "These settings belong to a server, so use `/admin` on one.",
  needsPermission: "You need the Manage Server permission for that.",
  privacy: {
    heading: "New games",
    isPublic: "Public: the channel sees a game unless its player chooses otherwise.",
    isPrivate: "Private: only its player sees a game unless they choose otherwise.",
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
  reset: {
    ask: "Reset leaderboards",
    question: "Reset this server's leaderboards?",
    consequences:
      "Every board of every game here is emptied, and that cannot be undone. Players keep their own statistics and global places. Their best streaks and ratings are their own too, and return when they next finish a game here.",
    confirm: "Yes, reset",
    done: "This server's leaderboards are now empty.",
  },
};
