export const common = {
  victory: "Victory",
  gameOver: "Game over",
  back: "Back",
  playAgain: "Play again",
  leaderboard: "Leaderboard",
  /** Stands for someone who has deleted their data. */
  formerPlayer: "A former player",
  on: "On",
  off: "Off",
  displays: { picture: "Picture", emoji: "Emoji", text: "Text" },
  displayOption: { name: "display", description: "How the game is drawn" },
  privateOption: { name: "private", description: "Show the game to you alone" },
  postedBelow: "Ready: see the next message.",
  problems: {
    unexpected: "Sorry, something went wrong on my side. Your saved game is safe, so please try again.",
    notSaved:
      "Sorry, I cannot use my database just now, so that was not saved. Your game is as it was before. Please try again in a moment.",
    unknownFate:
      "Sorry, I lost my database while saving that, and cannot tell whether it was saved. Look at the game again before you repeat it.",
    partlySaved:
      "Sorry, I lost my database part of the way through that. Please do it again in a moment to finish it.",
    savedUnseen:
      "That was saved, but I cannot use my database just now to show it. Please look again in a moment.",
    newerFormat:
      "That game was saved by a newer version of me, and is safe. I am being upgraded, so try again in a moment.",
    alreadyPosted: "You pressed that twice, and I have posted it once already.",
    notSeated: "You are not playing in this game.",
    leftGame: "You have left this game.",
    busy: "I am too busy right now, and did nothing with that. Please try again in a moment.",
    notUnderstood: "I do not recognise that command or control. `/help` shows how to get started.",
    gone: "That game no longer exists. `/help` shows how to start a new one.",
    damaged: "Sorry, that saved game is damaged and cannot be continued. You are free to start a new one.",
    restNotSent: "Sorry, the rest could not be sent. Nothing was lost: please try again.",
    slotTaken: "You have just started another game of this kind. Carry on with that one, or try again.",
    tooManyGames: (most: number): string =>
      `You are already in ${most} shared games, which is the limit. Finish or leave one first.`,
    forcedPrivate:
      "Discord shows my answers here to you alone, so nobody else could see a shared game. Ask an admin to add Mökki to this server or to allow “Use External Apps”, or play in another place.",
    nobodyHere: "There are only the two of us here. Start this in a server or a group chat.",
  },
  /** Why a message did not get through, and then what that means for the player. */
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
    closes: (when: string): string => `Closes ${when} unless it has begun.`,
    expired: "The game did not begin in time, so the lobby has closed.",
    cancelled: "This lobby was closed before the game began.",
    alreadyIn: "You have already joined.",
    notIn: "You have not joined this game.",
    full: "Sorry, every seat is taken.",
    begun: "Sorry, this game has already begun, and every seat is taken.",
    reserved: "This challenge is for someone else. You can start your own with `/casino`.",
    hostOnly: "Only the player who opened this lobby can do that.",
    teamFull: (most: number): string => `This board already has ${most} players, which is the limit.`,
    startedAgain: "The next game has already been started. Look for it further down the channel.",
    tooFew: "At least two players are needed. Wait for someone to press Join.",
  },
};
