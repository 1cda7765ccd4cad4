export const play = {
  command: { name: "play", description: "Play on the live board, with a mouse or by touch" },
  gameOption: { name: "game", description: "Which game to open" },
  playLive: { label: "Play live", description: "Carry on with a mouse or by touch" },
  title: "Live board",
  invitation: "The same saved games, with a mouse or by touch. You can come back to chat at any move.",
  openInBrowser: "Open in browser",
  openInDiscord: "Open in Discord",
  terms: (minutes: number): string =>
    `The link signs you in, so keep it to yourself. It works once, for ${minutes} minutes.`,
  controls: { chat: "Chat", live: "Live" },
  playedIn: { chat: "Played in chat", live: "Played live" },
  marked: "Played on the live board",
  off:
    "The live board is off on this bot. Whoever runs the bot can turn it on by setting `PUBLIC_URL`, as " +
    "`docs/live-board.md` explains. Every game works here in chat: `/help` shows how to start.",
};
