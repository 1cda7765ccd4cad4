import { type RawBuilder, type SqlBool, sql } from "kysely";

// While a player is in `erasures`, their seats and results count as gone, but for those of games in `spared`.

/** For a query on one player's `seats` or `results`. */
export function notErased(userId: string): RawBuilder<SqlBool> {
  return notErasedIn("game_id", userId);
}

/** For a join in which several tables have a `game_id`. */
export function notErasedIn(column: string, userId: string): RawBuilder<SqlBool> {
  return sql`(not exists (select 1 from erasures where user_id = ${userId})
    or ${sql.ref(column)} in (select game_id from spared where user_id = ${userId}))`;
}

/** For a query on `seats`. */
export const isSeatErased = sql<SqlBool>`(exists (select 1 from erasures where user_id = seats.user_id)
  and not exists (select 1 from spared where user_id = seats.user_id and game_id = seats.game_id))`;
