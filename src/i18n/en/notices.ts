/** What one place tells of what has happened in the other. */
export const notices = {
  rematchOffered: (name: string): string => `${name} wants a rematch.`,
  rematchBegun: (name: string): string => `${name} has started the next game.`,
  raceBegun: (players: string): string => `${players}, the race has begun.`,
  unposted: "Mökki could not post this game in the channel. It will when someone types `/play` there.",
  unmentioned: (name: string): string => `Mökki could not tell ${name} that the game is waiting for them.`,
  inShort: { unposted: "Not posted in chat", unmentioned: "Player not notified" },
  sendThemTo: (channel: string): string => `Send them to ${channel}.`,
  passOn: "You can pass on this link:",
  link: "Link to the game",
  copy: "Copy",
  copied: "Copied",
};
