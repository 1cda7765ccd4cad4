export const help = {
  command: { name: "help", description: "How to play, and what Mökki stores" },
  title: "Welcome to Mökki",
  intro: "Every move is saved, so you can stop and come back whenever you like.",
  next: {
    play: "`/play` with a mouse or by touch",
    puzzle: "`/puzzle` for a spare minute",
    event: "`/event` for a games evening",
    history: "`/history` to learn from your games",
  },
  commands: "`/leaderboard` and `/stats` show how you are doing. `/settings` has your name and looks.",
  topics: "Read more…",
  home: "Start here",
  server: {
    title: "The league, and running a server",
    league:
      "Solving the daily board gives points in this server's weekly league: `/leaderboard ranking:league`.",
    post: "For yesterday's results in a channel every day, an admin opens `/admin` there and presses **Post here**.",
    moderation:
      "Moderators have a **Moderate** button under the server's leaderboards, to watch a game, strike a result or hide a player.",
  },
  privacy: {
    title: "Your data, and problems",
    stored:
      "Mökki stores your Discord id and display name, your settings, your games and their moves, your results, and the server and channel where each game was played. It reads no messages.",
    control:
      "In `/settings` you can download all of it, or delete it. On global leaderboards you are anonymous unless you choose to appear.",
    kept: "Deleting gives no second try at the daily, and does not undo being hidden or a nickname that is turned off. For that, only a keyed hash of your id is kept.",
    moderators:
      "A server's moderators can see whose each result on its leaderboards is, and watch that game.",
    reportAt: (address: string): string => `Report a problem at <${address}>.`,
    report: "To report a problem, tell this server's admins, or the operator named in the bot's profile.",
  },
};
