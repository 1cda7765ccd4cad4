export const minesweeperAchievements = {
  medium: { title: "Open ground", goal: "Clear a medium board." },
  large: { title: "The whole field", goal: "Clear a large board." },
  "small-no-flags": { title: "Bare hands", goal: "Clear a small board without placing a flag." },
  "large-no-flags": { title: "All in the head", goal: "Clear a large board without placing a flag." },
  efficient: {
    title: "No wasted move",
    goal: "Clear a medium or large board at 100% efficiency or more, with classic controls.",
  },
  quick: {
    title: "Quick work",
    goal: "Clear a medium board in under three minutes, with a time that is ranked.",
  },
  random: { title: "Steady nerves", goal: "Clear a medium or large random board, which may need a guess." },
  streak: { title: "Ten in a row", goal: "Win ten in a row on one size, small or larger." },
  "daily-week": { title: "A week of dailies", goal: "Solve the daily on 7 days in a row." },
  "daily-month": { title: "A month of dailies", goal: "Solve the daily on 30 days in a row." },
  race: {
    title: "First across",
    goal: "Win a race on a small, medium or large board against someone who played.",
  },
  team: { title: "Not a scratch", goal: "Clear a medium or large board with others, and lose no life." },
};
