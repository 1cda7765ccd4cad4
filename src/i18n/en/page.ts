/** The live board's page, apart from its games. */
export const page = {
  games: "Games",
  chooseGame: "What shall we play?",
  openGames: "Games in progress",
  resume: "Resume",
  close: "Close",
  previous: "Previous",
  next: "Next",
  working: "One moment…",
  you: "(you)",
  anonymous: "Anonymous",
  nobodyYet: "Nobody yet. The first win takes the top place.",
  noHistory: "Your finished games will be listed here, from chat too.",
  sharedSettings: "These are the same settings as in chat.",
  lessMotion: "Your device asks for less motion, so this page stays still.",
  connection: {
    connecting: "Connecting…",
    unreachable: "Mökki is not answering. Trying again…",
    offline: "Connection lost. Reconnecting… Your moves will be sent when it is back.",
    replaced: "You have too many pages open, so this one is paused.",
    useThis: "Play here",
    usedLink: "That link was used or has expired, but you were still signed in.",
  },
  signedOut: {
    none: {
      title: "You need a link",
      advice: "Type `/play` in Discord, and open the link that Mökki gives you.",
    },
    link: {
      title: "This link is used or has expired",
      advice: "A link works once, for ten minutes. Type `/play` in Discord for a new one.",
    },
    session: {
      title: "Your session has ended",
      advice: "Type `/play` in Discord for a new link.",
    },
    activity: {
      title: "You are not signed in",
      advice: "Close the Activity and open it again, or type `/play` for a link to open in a browser.",
    },
  },
  lobby: {
    invited: "invited",
    howToJoin: "Others in this channel or Activity find it on the game's first page, which /play opens.",
    waiting: "The player who opened this lobby starts the game.",
    closes: (left: string): string => `The lobby closes in ${left}.`,
  },
};
