import { type Cursor, type PastGame, readPastGames } from "../storage/history.ts";
import type { Actor } from "./actor.ts";

export type { Cursor, PastGame };

export interface HistoryPage {
  /** The latest first. */
  readonly games: readonly PastGame[];
  /** Where the pages beside it begin, if there are any. */
  readonly newer: Cursor | null;
  readonly older: Cursor | null;
}

export const newest: Cursor = { towards: "older", from: Number.MAX_SAFE_INTEGER };
export const oldest: Cursor = { towards: "newer", from: 0 };

/** The actor's own finished games, wherever they were played. `games` are stored names. */
export async function readHistory(
  actor: Actor,
  games: readonly string[],
  cursor: Cursor = newest,
  pageSize = 5,
): Promise<HistoryPage> {
  const found = await readPastGames(actor.backend.db, actor.userId, games, cursor, pageSize + 1);
  const hasMore = found.length > pageSize;
  const isBackwards = cursor.towards === "older";
  if (!isBackwards && !hasMore) return readHistory(actor, games, newest, pageSize);
  const page = found.slice(0, pageSize).sort((one, other) => other.sequence - one.sequence);
  const [first, last] = [page[0], page.at(-1)];
  const hasNewer = cursor.from !== newest.from;
  const hasOlder = isBackwards ? hasMore : cursor.from !== oldest.from;
  return {
    games: page,
    newer: first && hasNewer ? { towards: "newer", from: first.sequence } : null,
    older: last && hasOlder ? { towards: "older", from: last.sequence } : null,
  };
}
