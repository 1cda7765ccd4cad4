import { type Compilable, sql } from "kysely";
import { boardOfDay, daysOfWeek, weekOf } from "../../games/days.ts";
import type { Database } from "../database.ts";
import type { StandingRow } from "../result-tables.ts";
import { globalScope } from "./lists.ts";

/**
 * The dailies that players who are new to a server bring there: this week's, so that no past league changes,
 * and none from before its reset.
 */
export function dailiesToBring(
  db: Database,
  userIds: readonly string[],
  guildId: string,
  today: number,
): Compilable<StandingRow> {
  const members = db.selectFrom("members").select("user_id").where("user_id", "in", userIds);
  const newcomers = db
    .selectFrom("players")
    .select("id")
    .where("id", "in", userIds)
    .where("id", "not in", members.where("guild_id", "=", guildId));
  const reset = db.selectFrom("servers").select("reset_after").where("guild_id", "=", guildId);
  // As a plain column, it tempts SQLite into walking every global list instead of the players' own rows.
  const scope = sql<string>`scope || ''`;
  return db
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "in", newcomers)
    .where(scope, "=", globalScope)
    .where((eb) => eb.or(daysOfWeek(weekOf(today)).map((day) => eb("board", "like", boardOfDay("%", day)))))
    .where((eb) => eb("sequence", ">", eb.fn.coalesce(reset, eb.lit(0))));
}
