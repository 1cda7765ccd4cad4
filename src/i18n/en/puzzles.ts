import { format } from "./format.ts";

export const puzzles = {
  command: { name: "puzzle", description: "One position, one decision and no clock" },
  gameOption: { name: "game", description: "Which game, if not that of your last puzzle" },
  title: (number: number): string => `Puzzle ${format.number(number)}`,
  rating: (rating: number): string => `Puzzle rating ${format.number(rating)}`,
  firstAnswer: "Only your first answer counts",
  forMistake: "You missed one like this in a game of your own.",
  right: "Correct",
  wrong: "Not this time",
  ratingChange: (before: number, after: number): string =>
    `Puzzle rating ${format.number(before)} → **${format.number(after)}**`,
  difficulty: (rating: number): string => `Difficulty ${format.number(rating)}`,
  tally: (solved: number, tried: number): string =>
    `Solved ${format.number(solved)} of ${format.number(tried)}`,
  next: "Next",
  stale: "That puzzle had your answer already, and only the first counts. This is your latest.",
  notYours: "This is another player's puzzle. `/puzzle` gives you your own.",
  ranking: {
    title: "Puzzles",
    rule: "Your puzzle rating. It starts at 1,000, and only the first answer to each puzzle counts.",
    invitation: "Answer a `/puzzle` to take it.",
  },
};
