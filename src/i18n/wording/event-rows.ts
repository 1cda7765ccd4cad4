import type { Standing } from "../../games/events/standings.ts";
import type { EventSetup, RoundEntry } from "../../games/events/state.ts";
import type { Sentences } from "../index.ts";

interface RowWords {
  readonly points: string;
  readonly tieBreak: string;
  /** Set if their win in the latest round is held. */
  readonly held: string | null;
  /** They played on the live board, where others may have played in chat. */
  readonly isMarked: boolean;
}

export function rowWords(
  { system, frontEnds }: EventSetup,
  row: Standing & { readonly latest: RoundEntry | null },
  { events: words, format }: Sentences,
): RowWords {
  const isSwiss = system === "swiss";
  return {
    points: isSwiss ? words.matchWins(row.points) : words.points(row.points),
    tieBreak: isSwiss ? words.tieBreaks(row.opponentWins, row.score) : format.duration(row.timeMs),
    held: row.latest?.isHeld ? words.held : null,
    isMarked: row.isLive && frontEnds === "both",
  };
}

/** Where chat and the live board compete: the best of those who scored, and played only in chat. */
export function bestInChat<Row extends Standing>(setup: EventSetup, rows: readonly Row[]): Row | undefined {
  const isMixed = setup.frontEnds === "both" && rows.some(({ isLive }) => isLive);
  return isMixed ? rows.find(({ isLive, points }) => !isLive && points > 0) : undefined;
}
