const suffix = "/marked";

/** The name of a hidden leaderboard that lists the players who get a mark beside their row on `board`. */
export function markerBoardOf(board: string): string {
  return board + suffix;
}

export function isMarkerBoard(board: string): boolean {
  return board.endsWith(suffix);
}
