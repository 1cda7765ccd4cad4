type Deed = (moderator: string, player: string) => string;

const deeds = {
  hide: (moderator, player) => `${moderator} hid ${player}`,
  unhide: (moderator, player) => `${moderator} brought ${player} back`,
  strike: (moderator, player) => `${moderator} struck a result of ${player}`,
  restore: (moderator, player) => `${moderator} restored a result of ${player}`,
  "nickname-off": (moderator, player) => `${moderator} turned off the nickname of ${player}`,
  "nickname-on": (moderator, player) => `${moderator} turned on the nickname of ${player}`,
  "nicknames-off": (moderator, _) => `${moderator} turned all nicknames off`,
  "nicknames-on": (moderator, _) => `${moderator} turned nicknames on`,
  reset: (moderator, _) => `${moderator} reset the leaderboards`,
} satisfies Record<string, Deed>;

export const moderation = {
  home: {
    heading: "Moderation",
    explanation: "To watch or strike a result, press Moderate under any of this server's leaderboards.",
    player: "Look at a player",
    nicknamesAreOff: "Nicknames are off: everyone goes by their Discord name.",
    nicknamesAreOn: "Players may go by a nickname.",
    nicknamesOff: "Turn nicknames off",
    nicknamesOn: "Turn nicknames on",
  },
  rows: {
    button: "Moderate",
    explanation: "Pick a row to see whose it is, watch its game, strike it, or hide the player.",
    choose: "Pick a row",
  },
  player: {
    account: (who: string, id: string): string => `Account: ${who} · \`${id}\``,
    nickname: (name: string): string => `Nickname: ${name}`,
    nicknameOff: (name: string): string => `Nickname: ${name} (turned off here)`,
    hidden: "Hidden from this server's leaderboards.",
    watch: "Watch",
    results: "Their latest results",
    actions: {
      hide: "Hide player",
      unhide: "Bring back",
      "nickname-off": "Turn nickname off",
      "nickname-on": "Turn nickname on",
      strike: "Strike result",
      restore: "Restore result",
    },
    done: {
      hide: "They are off this server's leaderboards, and their nickname is not shown here.",
      unhide: "They have their places back.",
      "nickname-off": "They go by their Discord name on this server.",
      "nickname-on": "Their nickname is allowed again.",
      strike: "The result is struck. Their next best takes its place.",
      restore: "The result is restored.",
    },
  },
  result: {
    won: "Win",
    lost: "Loss",
    statuses: {
      counts: "Counts",
      restored: "Restored",
      struck: "Struck",
      held: "Held",
      unranked: "Not ranked",
    },
    meanings: {
      counts: "Striking it changes only this server's leaderboards, and can be undone.",
      restored: "It was held, and counts on this server because a moderator restored it.",
      struck: "It counts on none of this server's leaderboards.",
      held: "Its moves show knowledge of what was hidden, or repeat another account's try, so it is on no leaderboard.",
      unranked: "It is on no leaderboard.",
    },
  },
  setAside: {
    title: "Held and struck",
    explanation: "These results are off this server's leaderboards. Pick one to watch or restore it.",
    empty: "No result is held or struck.",
    choose: "Pick a result",
  },
  log: { title: "Log", empty: "Moderators have done nothing here yet.", actions: deeds },
};
