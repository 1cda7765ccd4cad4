export const play = {
  command: { name: "play", description: "Play on the live board, with a mouse or by touch" },
  gameOption: { name: "game", description: "Which game to open" },
  playLive: { label: "Play live", description: "Carry on with a mouse or by touch" },
  title: "Live board",
  invitation: "The same saved games, with a mouse or by touch. You can come back to chat at any move.",
  openInBrowser: "Open in browser",
  openInDiscord: "Open in Discord",
  activity: {
    unverified: "Until Discord has verified this bot, Open in Discord works only for its testers.",
    notOpened: "Discord did not open the Activity. The same games work in a browser.",
    problems: {
      silent: {
        title: "Discord has not answered",
        advice:
          "If Discord is asking for your permission, give it. If not, close the Activity and open it again.",
      },
      refused: {
        title: "Discord did not sign you in",
        advice: "If you declined, try again and give your permission. If not, tell whoever runs the bot.",
      },
      unconfirmed: {
        title: "Your sign-in could not be checked",
        advice: "Mökki got no confirmation from Discord. This often passes in a minute.",
      },
      signedOut: {
        title: "You are not signed in",
        advice: "Your sign-in has ended, or Discord did not accept it.",
      },
    },
    reason: (detail: string): string => `Reason: ${detail}`,
    tryAgain: "Try again",
    useBrowser: "You can also play in a browser: type `/play` in chat, and press Open in browser.",
  },
  terms: (minutes: number): string =>
    `The link signs you in, so keep it to yourself. It works once, for ${minutes} minutes.`,
  controls: { chat: "Chat", live: "Live" },
  playedIn: { chat: "Played in chat", live: "Played live" },
  marked: "Played on the live board",
  off:
    "The live board is off on this bot. Whoever runs the bot can turn it on by setting `PUBLIC_URL`, as " +
    "`docs/hosting-the-page.md` explains. Every game works here in chat: `/help` shows how to start.",
};
