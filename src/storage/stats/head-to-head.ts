import type { Database } from "../database.ts";
import { notErased } from "../privacy/erased.ts";

export interface Meetings {
  readonly game: string;
  readonly category: string;
  readonly userIds: readonly string[];
  /** Both ends count. */
  readonly from: number;
  readonly to: number;
}

/**
 * Each player's wins, in the order given, in the games that all of them played. One in which they were
 * all partners counts for nobody, even if one of them left it. It is read from their results, so deleting those
 * takes it along.
 */
export async function readHeadToHead(
  db: Database,
  { game, category, userIds, from, to }: Meetings,
): Promise<number[]> {
  const meetings = db
    .selectFrom("results")
    .select("game_id")
    .where("user_id", "in", userIds)
    .where((eb) => eb.and({ game, category }))
    // The `+ 0` keeps the planner off the index by date, where it would walk past all their other games.
    .where((eb) => eb.between(eb("finished_at", "+", eb.lit(0)), from, to))
    .where((eb) => eb.and(userIds.map(notErased)))
    .groupBy("game_id")
    .having((eb) => eb.fn.countAll(), "=", userIds.length)
    .having((eb) => eb.fn.count("side").distinct(), "<>", 1)
    .having((eb) => eb.fn.min("won"), "=", 0);
  const rows = await db
    .selectFrom("results")
    .select((eb) => ["user_id", eb.fn.sum<number>("won").as("wins")])
    .where("game_id", "in", meetings)
    .groupBy("user_id")
    .execute();
  return userIds.map((userId) => rows.find(({ user_id }) => user_id === userId)?.wins ?? 0);
}
