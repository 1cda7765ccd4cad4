/** Tables that wait for their players, and asking people to them. */
export const invitations = {
  challengeCommand: "Challenge to Kasino",
  list: {
    joinable: "You can join:",
    waiting: "Waiting for players:",
    challengesYou: (name: string): string => `${name} challenges you`,
    forYou: "You are challenged",
    youChallenged: (name: string): string => `Your challenge to ${name}`,
    seated: (names: string, taken: number, seats: number): string => `${names} (${taken}/${seats})`,
    pickToJoin: "Join a table…",
    pickToLeave: "Leave, withdraw or decline…",
  },
  away: {
    waitingFor: (names: string): string =>
      `Waiting for ${names} to come to the table. Hands are shown once everyone is here.`,
    waitingForYou: "The table is waiting for you. Press **Refresh** to show that you are here.",
    atOtherTimes: "To play at different times, call it off and choose no time limit.",
    mention: (players: string): string =>
      `${players}, your Kasino table is waiting for you. Press **My hand**: no clock runs until everyone is here.`,
    welcome: "The table has waited for you",
    welcomeText: "No clock runs until everyone is here.",
    back: "I am here",
  },
  activity: {
    invite: "Invite people",
    share: "Share a link",
    message: (title: string): string => `${title}: come and play with me!`,
    copied: "The link is copied. It opens this lobby in any channel of this server.",
    cannotInvite:
      "Discord did not open its invitations. You may lack Create Invite here, so share a link instead.",
    cannotShare: "Discord could not share the link. Your Discord may need an update.",
  },
  callOff: {
    label: "Call off",
    title: "Call the match off?",
    cost: "Not everyone is here, so it ends with no result and costs nobody anything.",
    yes: "Yes, call it off",
  },
};
