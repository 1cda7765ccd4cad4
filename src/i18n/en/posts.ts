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
  record: (name: string, time: string): string => `New server record: **${name}**, **${time}**`,
  invitation: "A new board is waiting.",
  play: "Play",
  admin: {
    heading: "Daily post",
    isOff: "Off. It brings yesterday's results and the league to a channel, once a day.",
    isOn: (channel: string, time: string): string => `In ${channel}, every day at ${time} your time.`,
    hoursAreIn: (zone: string): string => `The menu's hours are in ${zone} time.`,
    records: {
      whileOn: { state: "New best times are announced.", label: "Stop announcing records" },
      whileOff: { state: "New best times are not announced.", label: "Announce records" },
    },
    quietDays: "After a day when nobody played the daily, only a week's champion is posted.",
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
    grant: "Grant permissions",
    addBot: "Add the bot",
    roles: {
      unseenChannels: "Use a role made for this: the bot cannot check channels that are hidden from it.",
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
        `Paused: the bot cannot see ${channel}. It is not a member of the server or of that thread, or it lacks View Channel.`,
      "no-permission": (channel: string): string =>
        `Paused: the bot has lost Attach Files or Send Messages in ${channel} (in a thread, Send Messages in Threads).`,
      refused: (channel: string): string =>
        `Paused: Discord refused the post in ${channel}. AutoMod or a locked thread can cause that.`,
    },
    howToResume: "To resume, press **Post here** in a channel where the bot may post.",
    roleProblems: {
      "role-gone": "The champion's role has been deleted. Pick another.",
      "role-forbidden":
        "The champion's role could not be passed on. The bot needs Manage Roles, and its own role must be above that one. Then pick the role again.",
      "role-powerful":
        "The champion's role now allows more than everyone may do, so the bot gives it to nobody. Take those permissions off it and pick it again, or pick another.",
      "role-two-factor":
        "The champion's role could not be passed on, as this server requires two-factor authentication for moderation. Ask the bot's owner to turn it on for their Discord account. The bot tries again each day.",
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
      `The bot needs the ${names} ${count > 1 ? "permissions" : "permission"} here. Grant ${count > 1 ? "them" : "it"} below, and try again.`,
    channelMayDeny: "If that does not help, look at this channel's own permissions.",
    refusals: {
      "bot-not-member":
        "The bot is not installed on this server as a member, so it can only answer commands. Add it below, and try again.",
      "thread-closed":
        "This private thread is closed to the bot. Mention the bot here to add it, and try again.",
      "thread-locked": "This thread is locked, so the bot cannot post in it. Unlock it, and try again.",
      "post-off": "The daily post is off. Turn it on with **Post here** in `/admin`.",
      "nothing-to-preview":
        "Nobody here has played the daily today or yesterday, so there is nothing to show yet.",
      "role-unmentionable":
        "That role cannot be pinged. In its settings, allow anyone to mention it, or give the bot the Mention All Roles permission.",
      "role-automatic": "That role is handed out automatically. Make an ordinary role for this.",
      "role-powerful":
        "That role allows more than everyone may do, on the server or in a channel, which is too much for a prize. Pick one with no permissions of its own.",
      "role-not-yours":
        "You can only pick a role that you could give yourself. That takes the Manage Roles permission, and a role above that one.",
      "role-unchecked":
        "Discord did not tell what that role allows, so nothing was changed. Try again in a moment.",
      "role-above-bot":
        "The bot can only give roles that are below its own. Drag its role higher under Server Settings → Roles.",
    },
  },
};
