import { format } from "./format.ts";

export const post = {
  title: (date: string): string => `Daily · ${date}`,
  winner: (name: string, time: string): string => `**${name}** wins the day in **${time}**.`,
  noWinner: "The mines won: nobody here solved it.",
  streak: (days: number): string => `Server streak: **${format.count(days, "day", "days")}**`,
  solvedOf: (solved: number, played: number): string =>
    `${format.number(solved)} of ${format.number(played)} solved it`,
  altText: "A podium of the three fastest, who are listed below.",
  moreSolved: (count: number): string => `${format.number(count)} more solved it.`,
  tried: (names: string): string => `Had a go: ${names}`,
  more: (count: number): string => `${format.number(count)} more`,
  player: "Player",
  namesRefused: "This server's filter refused a name, so they are all left out.",
  champion: (name: string, points: string): string => `**${name}** is last week's champion, with ${points}!`,
  leader: (name: string, points: string): string => `**${name}** leads the league with ${points}.`,
  invitation: "A new board is waiting.",
  play: "Play",
  admin: {
    heading: "Daily post",
    isOff: "Off. It brings yesterday's results and the league to a channel, once a day.",
    isOn: (channel: string, time: string, zone: string): string =>
      `In ${channel}, every day at ${time} (${zone}).`,
    quietDays: "Nothing is posted after a day when nobody played the daily.",
    clock: (hour: number): string => `${String(hour).padStart(2, "0")}:00`,
    here: "Post here",
    settings: "Post settings",
    nowHere: "This is now the games channel.",
    nowOff: "The daily post is off.",
    pickHour: "The hour",
    atHour: (time: string): string => `At ${time}`,
    pickLanguage: "The post's language",
    inThisLanguage: "In English",
    preview: "Preview",
    turnOff: "Turn off",
    roles: {
      ping: {
        heading: "Ping",
        is: (role: string): string => `The post pings ${role}.`,
        isNone: "The post pings nobody.",
        pick: "Pick a role to ping",
        clear: "Ping nobody",
      },
      champion: {
        heading: "Champion's role",
        is: (role: string): string => `The league's champion holds ${role} for a week.`,
        isNone: "The league's champion gets no role.",
        pick: "Pick the champion's role",
        clear: "Give no role",
      },
    },
    pauses: {
      "channel-gone": (_channel: string): string => "Paused: the games channel has been deleted.",
      "no-access": (channel: string): string =>
        `Paused: the bot has lost the View Channel permission in ${channel}, or was removed from the server.`,
      "no-permission": (channel: string): string =>
        `Paused: the bot has lost the Send Messages or Attach Files permission in ${channel}.`,
      refused: (channel: string): string =>
        `Paused: Discord refused the post in ${channel}. AutoMod or a locked thread can cause that.`,
    },
    howToResume: "To resume, press **Post here** in a channel where the bot may post.",
    roleProblems: {
      "role-gone": "The champion's role has been deleted. Pick another.",
      "role-forbidden":
        "The champion's role could not be passed on. The bot needs Manage Roles, and its own role must be above that one. Then pick the role again.",
    },
    permissions: {
      "view-channel": "View Channel",
      "send-messages": "Send Messages",
      "send-in-threads": "Send Messages in Threads",
      "attach-files": "Attach Files",
      "manage-roles": "Manage Roles",
      "mention-all-roles": "Mention All Roles",
    },
    lacks: (names: string, count: number): string =>
      `The bot needs the ${names} ${count > 1 ? "permissions" : "permission"} here. Allow that for its role, and try again.`,
    refusals: {
      "bot-not-member":
        "The bot is not installed on this server: it only came along with your account. Add it to the server from its profile, and try again.",
      "post-off": "The daily post is off. Turn it on with **Post here** in `/admin`.",
      "nothing-to-preview":
        "Nobody here has played the daily today or yesterday, so there is nothing to show yet.",
      "role-unmentionable":
        "That role cannot be pinged. In its settings, allow anyone to mention it, or give the bot the Mention All Roles permission.",
      "role-automatic": "That role is handed out automatically. Make an ordinary role for this.",
      "role-powerful":
        "That role can moderate or manage the server, which is too much for a prize. Pick one that cannot.",
      "role-above-bot":
        "The bot can only give roles that are below its own. Drag its role higher under Server Settings → Roles.",
    },
  },
};
