import { format } from "./format.ts";

const calledOff = "This match was called off, as not everyone came. It has no result.";

export const common = {
  victory: "Victory",
  gameOver: "Game over",
  back: "Back",
  more: "More…",
  /** The line that an old board shrinks to. */
  summary: { moved: "moved", lost: "lost", show: "Show" },
  playAgain: "Play again",
  leaderboard: "Leaderboard",
  /** Stands for someone who has deleted their data. */
  formerPlayer: "A former player",
  ruled: {
    struck: "A moderator has struck this result, so it does not count on this server.",
    restored: "A moderator of this server has restored this win.",
  },
  on: "On",
  off: "Off",
  displays: { picture: "Picture", emoji: "Emoji", text: "Text" },
  displayOption: { name: "display", description: "How the game is drawn" },
  privateOption: { name: "private", description: "Show the game to you alone" },
  postedBelow: "Ready: see the next message.",
  /** Errors, and under each refusal's code its sentence. */
  problems: {
    unexpected: "Sorry, something went wrong on my side. Your saved game is safe, so please try again.",
    notSaved:
      "Sorry, I cannot use my database just now, so that was not saved. Your game is as it was before. Please try again in a moment.",
    saveUnknown:
      "Sorry, I lost my database while saving that, and cannot tell whether it was saved. Look at the game again before you repeat it.",
    partlySaved:
      "Sorry, I lost my database part of the way through that. Please do it again in a moment to finish it.",
    savedUnseen:
      "That was saved, but I cannot use my database just now to show it. Please look again in a moment.",
    "newer-format":
      "That game was saved by a newer version of me, and is safe. I am being upgraded, so try again in a moment.",
    "already-posted": "You pressed that twice, and I have posted it once already.",
    "not-seated": "You are not playing in this game.",
    "chat-only": "This event is played only in chat. Press **Play** on its message.",
    "live-only": "This event is played only on the live board. Press **Play** on its message for a link.",
    "left-game": "You have left this game.",
    busy: "I am too busy right now, and did nothing with that. Please try again in a moment.",
    "not-understood": "I do not recognise that command or control. `/help` shows how to get started.",
    "data-deleted": "You have just deleted your data, so this was not saved.",
    gone: "That game no longer exists. `/help` shows how to start a new one.",
    damaged: "Sorry, that saved game is damaged and cannot be continued. You are free to start a new one.",
    restNotSent: "Sorry, the rest could not be sent. Nothing was lost: please try again.",
    "slot-taken": "You have just started another game of this kind. Carry on with that one, or try again.",
    "too-many-games": (most: number): string =>
      `You are already in ${most} shared games, which is the limit. Finish or leave one first. Challenges and tables that are still waiting count too.`,
    "forced-private":
      "Discord shows my answers here to you alone, so nobody else could see a shared game. Ask an admin to add Mökki to this server or to allow “Use External Apps”, or play in another place.",
    "nobody-here": "There are only the two of us here. Start this in a server or a group chat.",
    "already-joined": "You have already joined.",
    "not-joined": "You have not joined this game.",
    "lobby-full": "Sorry, every seat is taken.",
    "lobby-begun": "Sorry, this game has already begun, and every seat is taken.",
    "called-off": calledOff,
    "under-way": "The match is under way now, so it can no longer be called off.",
    "link-elsewhere":
      "This game is on a server. Open the link in one of its channels, or ask for a guest link.",
    "seat-reserved": "This challenge is for someone else. You can start a game of your own from `/help`.",
    "opener-only": "Only the player who opened this lobby can do that.",
    "too-few-players": "At least two players are needed. Wait for someone to press Join.",
    "already-rematched": "The next game has already been started. Look for it further down the channel.",
    "inviter-only": "Only the player who opened this game can invite and remove guests.",
    "no-seat-for-guest": "This game takes no more players. Open a new one, and invite your guest there.",
    "guest-link-dead":
      "This link has been withdrawn, or its game has begun or ended. Ask whoever invited you for a new one.",
    "guests-off": "An admin of this server has switched guests off.",
    "guests-alone": "Guests cannot play on by themselves. Ask whoever invited you for a new link.",
    "not-for-guests": "A guest can play only the game that they were invited to.",
    "name-taken": "Someone in this game already has that name. Please type another.",
    "team-full": (most: number): string => `This board already has ${most} players, which is the limit.`,
    "server-lapsed":
      "This page is no longer connected to your server. Use any Mökki command there to get its shared games and leaderboards back.",
    "team-elsewhere": "That co-op board can be played only on the server where it was started.",
    "puzzle-gone": "That puzzle is gone. `/puzzle` gives you a new one.",
    "servers-only": "These settings belong to a server, so use `/admin` on one.",
    "needs-manage-server": "You need the Manage Server permission for that.",
    "needs-moderator": "You need the Manage Server or Time Out Members permission for that.",
    "result-gone": "That result is no longer on this server.",
    "nickname-link":
      "A nickname cannot hold a link or a web address. If it only looks like one, leave the full stop out. Nothing was changed.",
    "nickname-invisible":
      "A nickname needs 1 to 32 visible characters, with no line breaks or control characters. Nothing was changed.",
    "nickname-too-long": (most: number): string =>
      `That nickname is too long: the limit is ${most} characters. Nothing was changed.`,
    "stats-not-shared":
      "That player has not chosen to appear globally, so I show their games only on the server where they were played.",
    "no-results": "You have not finished a game yet. `/help` gets you into one.",
    "no-results-of-theirs": "That player has not finished any game that I can show here.",
  },
  /** Why a message did not get through, and then what that means for the player. */
  policies: { "privacy-policy": "Privacy policy", "terms-of-service": "Terms of service" },
  undelivered: {
    blocked:
      "Discord blocked my message: AutoMod or the link filter objects to something in it, perhaps a player's name. Change the name, or ask a moderator.",
    tooLarge: "That is too large for Discord to take here, so I could not send it.",
    forbidden:
      "Discord does not let me send that here. An admin can allow it, or you can try in a direct message.",
    deleted: "That message has been deleted.",
    refused: "Discord refused my message.",
    unconfirmed: "Discord is having trouble, and my message may not have arrived.",
    calledOff: "I have undone that, so you can try again.",
    behind: "Any move that you made is saved, but the game may be further on than you see it.",
    picture: "Discord did not take the picture.",
  },
  lobby: {
    join: "Join",
    leave: "Leave",
    start: "Start",
    decline: "Decline",
    withdraw: "Withdraw",
    closes: (when: string): string => `Closes ${when} unless it has begun.`,
    expired: "The game did not begin in time, so the lobby has closed.",
    "called-off": calledOff,
    cancelled: "This lobby was closed before the game began.",
  },
  streak: (current: number, best: number): string =>
    `Streak ${format.number(current)} (best ${format.number(best)})`,
  previous: "Previous",
  next: "Next",
  keepPlaying: "Keep playing",
  assisted: "Assisted",
  winner: (name: string): string => `Victory for ${name}`,
};
