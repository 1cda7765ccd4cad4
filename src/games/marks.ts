const suffix = "/marked";

/** A board that nobody sees. Whoever stands on it is marked on the board that it is named after. */
export function marksOf(board: string): string {
  return board + suffix;
}

export function isMarks(board: string): boolean {
  return board.endsWith(suffix);
}
