import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "../../../src/storage/database.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { timeBystanders } from "../bystanders.ts";
import { mokki } from "../contestants.ts";
import { patienceMs } from "../crowd.ts";
import { gatherThinkers, think } from "../players/thinkers.ts";
import { countFinished, makeOverdue, saveGames } from "../saved-games.ts";

const backlog = sized(2000, 20);

async function awaitDeadlines(db: Database, seconds: number): Promise<string> {
  const giveUpAt = performance.now() + patienceMs;
  await sleep(seconds * 1000);
  for (; (await countFinished(db)) === 0; await sleep(100))
    if (performance.now() > giveUpAt) throw new Error("No deadline was settled.");
  return `${await countFinished(db)} of ${backlog} overdue games being ended`;
}

/** What slow thinking, and a backlog of deadlines with its results to record, cost everyone else. */
export function background(): Promise<boolean[]> {
  return inArena(mokki, { prepare: (db) => saveGames(db, backlog) }, async (arena) => {
    const thinkers = await gatherThinkers(arena);
    const isSparedBy = await timeBystanders(arena);
    const thinking = await isSparedBy((seconds) => think(thinkers, seconds));
    await makeOverdue(arena.db);
    return [thinking, await isSparedBy((seconds) => awaitDeadlines(arena.db, seconds))];
  });
}
