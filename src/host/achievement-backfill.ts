import { isShown, qualifies } from "../games/achievements.ts";
import type { Game } from "../games/contract.ts";
import {
  type AchievementRow,
  advanceBacklog,
  earnedBy,
  readBacklog,
  readEarned,
  resultsAfter,
  summaryOf,
} from "../storage/achievements/index.ts";
import type { Database } from "../storage/database.ts";
import { parseJsonObject } from "../storage/engine/json.ts";
import { readGame } from "../storage/games/index.ts";
import type { ResultRow } from "../storage/leaderboards/tables.ts";

// A player's past results are searched for achievements, a few at a time: after an upgrade, and after a ruling.

const resultsInOneStep = 200;
/** Reading games is what takes time, so one is read only if it could earn something that is still missing. */
const stepMs = 8;

/** Null if the game has gone or cannot be read. Its result alone may still show enough. */
async function finalState(
  db: Database,
  game: Game,
  result: ResultRow,
): Promise<{ state: unknown; seat: number } | null> {
  const saved = await readGame(db, result.game_id);
  const seat = saved?.seats.find(({ user_id }) => user_id === result.user_id)?.seat;
  if (saved?.row.format !== game.format || seat === undefined) return null;
  const parsed = game.stateSchema.safeParse(parseJsonObject(`${saved.row.state}`));
  return parsed.success ? { state: parsed.data, seat } : null;
}

/** One step, for this player or for anyone. False if there was nothing to do. */
export async function grantPast(db: Database, games: readonly Game[], userId?: string): Promise<boolean> {
  const from = await readBacklog(db, userId);
  if (!from) return false;
  const results = await resultsAfter(db, from, resultsInOneStep);
  const earlier = await readEarned(db, { userId: from.user_id, guildId: null });
  const found: AchievementRow[] = [];
  const until = performance.now() + stepMs;
  let last: ResultRow | undefined;
  for (const result of results) {
    if (last && performance.now() > until) break;
    last = result;
    const game = games.find(({ name }) => name === result.game);
    if (!game?.achievements || !result.not_erased) continue;
    const held = [...earlier, ...found].filter((it) => it.game === game.name).map(({ name }) => name);
    const open = game.achievements.filter(
      (it) => !held.includes(it.name) && qualifies(it, summaryOf(result)),
    );
    const end = open.some(({ isShownBy }) => isShownBy) ? await finalState(db, game, result) : null;
    const earned = open.filter((it) => (end ? isShown(it, end.state, end.seat) : !it.isShownBy));
    found.push(...earned.map(({ name }) => earnedBy(result, name)));
  }
  const isDone = results.length < resultsInOneStep && last === results.at(-1);
  await advanceBacklog(db, from, isDone ? null : (last ?? null), found);
  return true;
}
