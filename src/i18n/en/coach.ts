const reduced = (shape: string): { name: string; rule: string } => ({
  name: `reduced ${shape}`,
  rule: `Subtract each number's proven mines, and what is left reads ${shape}.`,
});

export const coach = {
  line: (cell: string): string =>
    `**${cell}** is safe: a row of numbers has only one way to place its mines.`,
  pattern: (name: string, numbers: string | null): string =>
    `Pattern: ${name}${numbers ? `, at ${numbers}` : ""}.`,
  patterns: {
    single: { name: "single number", rule: "A number that has all its mines clears its other neighbours." },
    "1-1": {
      name: "1-1",
      rule: "If one 1 touches every covered cell of the other, the rest of its cells are safe.",
    },
    "1-2": {
      name: "1-2",
      rule: "The one cell that only the 2 touches is a mine, and those that only the 1 touches are safe.",
    },
    "1-2-1": { name: "1-2-1", rule: "Along a wall, the mines face the 1s and the other cells are safe." },
    "1-2-2-1": { name: "1-2-2-1", rule: "Along a wall, the mines face the 2s and the other cells are safe." },
    "reduced-1-1": reduced("1-1"),
    "reduced-1-2": reduced("1-2"),
    "reduced-1-2-1": reduced("1-2-1"),
    "reduced-1-2-2-1": reduced("1-2-2-1"),
    pair: { name: "two numbers compared", rule: "Ask how many mines the cells that they share must hold." },
    chain: { name: "a chain of patterns", rule: "What one pattern proves opens the way for the next." },
    count: {
      name: "counting the mines",
      rule: "Once every mine on the board is accounted for, the other cells are safe.",
    },
    cases: { name: "trying the cases", rule: "Suppose that a mine is there, and some number cannot be met." },
    "counted-cases": {
      name: "cases and the mine count",
      rule: "Suppose that a mine is there, and the board needs too many mines or too few.",
    },
  },
};
