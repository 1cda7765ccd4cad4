export const watching = {
  playingNow: "Being played here now",
  watch: "Watch",
  count: (people: number): string => `${people} watching`,
  youWatch: "You are watching",
  covered: "This board is a challenge now, so its mines are hidden.",
  gone: "That game is no longer here.",
  endings: { won: "The board was cleared.", lost: "The board was not cleared." },
};
