/** A game's part of `/history`: the ids of the controls that answer privately with each look at a finished game. */
export type HistoryLinks = (game: string) => Partial<Record<"result" | "replay" | "review", string>>;
