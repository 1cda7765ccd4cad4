import { nullIfUnreadable } from "../../common/refusal.ts";
import { type Cursor, type HistoryResult, readPastGames } from "../../storage/history/index.ts";
import type { Actor } from "../actor.ts";

export type { Cursor };

export interface PastGame extends HistoryResult {
  /** `cleared`: they finished a race's board, but did not win the race. */
  readonly outcome: "won" | "cleared" | "lost";
}

export interface HistoryPage {
  /** The latest first. */
  readonly games: readonly PastGame[];
  /** Where the pages beside it begin, if there are any. */
  readonly newer: Cursor | null;
  readonly older: Cursor | null;
}

export const newest: Cursor = { towards: "older", from: Number.MAX_SAFE_INTEGER };
export const oldest: Cursor = { towards: "newer", from: 0 };

/** A stored result says only who won, so a runner-up is recognised from the game itself. */
async function outcomeOf({ backend, userId }: Actor, past: HistoryResult): Promise<PastGame["outcome"]> {
  if (past.won) return "won";
  const hosted = backend.games.find(({ rules }) => rules.name === past.game);
  if (!hosted?.runnersUp?.categories.includes(past.category)) return "lost";
  const game = await backend.host.load(hosted.rules, past.id).catch(nullIfUnreadable);
  return game && hosted.runnersUp.hasCleared(game.viewFor(userId)) ? "cleared" : "lost";
}

/** The actor's own finished games, wherever they were played. `games` are stored names. */
export async function readHistory(
  actor: Actor,
  games: readonly string[],
  cursor: Cursor = newest,
  pageSize = 5,
): Promise<HistoryPage> {
  const found = await readPastGames(actor.backend.db, actor, games, cursor, pageSize + 1);
  const hasMore = found.length > pageSize;
  const isBackwards = cursor.towards === "older";
  if (!isBackwards && !hasMore) return readHistory(actor, games, newest, pageSize);
  const page = found.slice(0, pageSize).sort((one, other) => other.sequence - one.sequence);
  const [first, last] = [page[0], page.at(-1)];
  const hasNewer = cursor.from !== newest.from;
  const hasOlder = isBackwards ? hasMore : cursor.from !== oldest.from;
  return {
    games: await Promise.all(page.map(async (past) => ({ ...past, outcome: await outcomeOf(actor, past) }))),
    newer: first && hasNewer ? { towards: "newer", from: first.sequence } : null,
    older: last && hasOlder ? { towards: "older", from: last.sequence } : null,
  };
}
