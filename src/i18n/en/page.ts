/** The live board's page, apart from its games. */
export const page = {
  games: "Games",
  openGames: "Games in progress",
  resume: "Resume",
  close: "Close",
  working: "One moment…",
  you: "(you)",
  nobodyYet: "Nobody yet. The first win takes the top place.",
  noHistory: "Your finished games will be listed here, from chat too.",
  sharedSettings: "These are the same settings as in chat.",
  sounds: {
    title: "Sounds",
    choices: { off: "None", turn: "My turn", all: "All" },
    help: "Unlike the other settings, this is for this device only.",
  },
  lessMotion: "Your device asks for less motion, so this page stays still.",
  connection: {
    connecting: "Connecting…",
    unreachable: "Mökki is not answering. Trying again…",
    noDatabase: "Mökki cannot use its database just now. Trying again…",
    cannotSave: "Mökki cannot save to its disk or database just now. Your moves will be played when it can.",
    lostMoves:
      "Something that you did before the reload could not be carried out. The page shows how things stand now.",
    offline: "Connection lost. Reconnecting… Your moves will be sent when it is back.",
    replaced: "You have too many pages open, so this one is paused.",
    useThis: "Play here",
  },
  account: {
    signedInAs: (name: string): string => `Signed in as ${name}`,
    signOut: "Sign out",
    linkIsFor: (name: string): string => `This link is for ${name}`,
    switchOnlyIfYou: "Switch only if that is you: whatever you play will count as theirs.",
    browserIs: (name: string): string => `This browser is signed in as ${name}.`,
    continueAs: (name: string): string => `Continue as ${name}`,
    switchTo: (name: string): string => `Switch to ${name}`,
  },
  signedOut: {
    left: {
      title: "You are signed out",
      advice: "Your games are saved. Type `/play` in Discord to come back.",
    },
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
    guest: {
      title: "You are no longer in this game",
      advice: "Your name has been deleted. To play again, ask whoever invited you for a link.",
    },
  },
  lobby: {
    invited: "invited",
    howToJoin: "Others join from its message in the channel, or from the game's first page here.",
    waiting: "The player who opened this lobby starts the game.",
    closes: (left: string): string => `The lobby closes in ${left}.`,
  },
  hint: { question: "Take a hint?", yes: "Show the hint" },
  step: "Move",
};
