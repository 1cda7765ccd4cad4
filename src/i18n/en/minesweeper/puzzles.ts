import { format } from "../format.ts";

export const minesweeperPuzzles = {
  question: (mines: number): string =>
    `**Tap a cell that is surely safe.** This is the whole board, and it has **${format.count(mines, "mine", "mines")}**. A lucky guess will not do.`,
  mine: (cell: string): string => `You tapped **${cell}**, which has to be a mine.`,
  guess: (cell: string, chance: string): string =>
    `You tapped **${cell}**, which is a guess: the chance of a mine there is ${chance}.`,
  alsoSafe: (cells: string): string => `Also safe: ${cells}.`,
  altText: (rows: string): string => `A Minesweeper position, row by row, with # for a covered cell: ${rows}`,
};
