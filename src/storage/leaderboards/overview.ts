import { sql } from "kysely";
import type { Database } from "../database.ts";
import { batchQueries } from "../engine/round-trips.ts";
import { unindexedServer } from "../stats/subject.ts";
import { allTime, unindexedScope, visibleStandings } from "./lists.ts";
import { isPlayerShownOn, isSinceReset, statusOn, whereCounted } from "./result-status.ts";
import { keyIs } from "./standings.ts";
import type { List } from "./tables.ts";

// Reads that look at many lists at once, and at little of each.

/** For each list, whether anyone is shown on it. */
export async function haveRows(db: Database, lists: readonly List[]): Promise<boolean[]> {
  if (lists.length === 0) return [];
  const keys = lists.map(
    ({ scope, board, period }, at) => sql`(${sql.lit(at)}, ${scope}, ${board}, ${period})`,
  );
  // PostgreSQL would turn `exists` into a join that can read whole lists.
  const { rows } = await sql<{ at: number }>`select column1 as at from (values ${sql.join(keys)}) as lists
    where (select 1 from standings
      where scope = column2 and board = column3 and period = column4 and hidden = 0 limit 1) = 1`.execute(db);
  const filled = new Set(rows.map(({ at }) => at));
  return lists.map((_, at) => filled.has(at));
}

export interface OwnPlace {
  readonly board: string;
  readonly rank: number;
  readonly value: number;
}

/** A player's best row among some all-time lists whose values compare, with its rank on its own list. */
export async function readBestPlace(
  db: Database,
  userId: string,
  scope: string,
  boards: readonly string[],
): Promise<OwnPlace | null> {
  const own = await db
    .selectFrom("standings")
    .selectAll()
    .where((eb) => eb.and({ user_id: userId, period: allTime, hidden: 0 }))
    .where("board", "in", boards)
    .where(unindexedScope, "=", scope)
    .orderBy("sort_key")
    .orderBy("sequence")
    .executeTakeFirst();
  if (!own) return null;
  const ahead = visibleStandings(db, own).clearOrderBy().where(keyIs("<", own));
  const [[counted]] = await batchQueries(db, [ahead.select(db.fn.countAll<number>().as("count"))]);
  return { board: own.board, value: own.value, rank: (counted?.count ?? 0) + 1 };
}

/** Some members who have won one of these games on the server, whether or not any list takes it in. */
export async function readWinners(
  db: Database,
  guildId: string,
  games: readonly string[],
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("members")
    .select("members.user_id")
    .where("members.guild_id", "=", guildId)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom("results")
          .select("won")
          .whereRef("results.user_id", "=", "members.user_id")
          .where(unindexedServer, "=", guildId)
          .where("game", "in", games)
          .where("won", "=", 1)
          .where(whereCounted(statusOn(guildId)))
          .where(isSinceReset(guildId))
          .where(isPlayerShownOn(guildId)),
      ),
    )
    .limit(most)
    .execute();
  return rows.map(({ user_id }) => user_id);
}

/** The visible row that a result has on a list. */
export function findRow(
  db: Database,
  list: List,
  sequence: number,
): Promise<{ readonly userId: string; readonly value: number } | undefined> {
  const row = visibleStandings(db, list).where("sequence", "=", sequence);
  return row.select(["user_id as userId", "value"]).limit(1).executeTakeFirst();
}
