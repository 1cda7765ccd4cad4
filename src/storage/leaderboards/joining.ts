import type { Compilable } from "kysely";
import { boardOfDay, daysOfWeek, weekOf } from "../../games/days.ts";
import type { Database } from "../database.ts";
import type { StandingRow } from "../result-tables.ts";
import { globalScope, unindexedScope } from "./lists.ts";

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
  return db
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "in", newcomers)
    .where(unindexedScope, "=", globalScope)
    .where((eb) => eb.or(daysOfWeek(weekOf(today)).map((day) => eb("board", "like", boardOfDay("%", day)))))
    .where((eb) => eb("sequence", ">", eb.fn.coalesce(reset, eb.lit(0))));
}
