import type { Compilable } from "kysely";
import { boardOfDay, daysOfWeek, weekOf } from "../../games/days.ts";
import type { Database } from "../database.ts";
import { allTime, globalScope, unindexedScope } from "./lists.ts";
import type { Member } from "./past-results.ts";
import { lastReset, statusOn, whereCounted } from "./result-status.ts";
import { ratingOn, type StruckMatch, struckOnLadder } from "./struck-ratings.ts";
import type { ServerStreakRow, StandingRow } from "./tables.ts";

// What a player brings to a server's boards when they first play there, or come back after its reset.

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
  return db
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "in", newcomers)
    .where(unindexedScope, "=", globalScope)
    .where((eb) => eb.or(daysOfWeek(weekOf(today)).map((day) => eb("board", "like", boardOfDay("%", day)))))
    .where("sequence", ">", lastReset(guildId));
}

/** What is stored about one player. */
export interface Totals {
  readonly stored: readonly StandingRow[];
  readonly serverStreaks: readonly ServerStreakRow[];
  readonly struck: readonly StruckMatch[];
}

type Total = Pick<StandingRow, "board" | "value" | "sequence">;

/** A newcomer's best streaks and their ratings, as the server's rulings have them. */
export async function totalsToBring(
  trx: Database,
  member: Member,
  { stored, serverStreaks, struck }: Totals,
): Promise<Omit<StandingRow, "hidden">[]> {
  const { userId, guildId } = member;
  const ruled = serverStreaks.filter(({ guild_id }) => guild_id === guildId);
  const totals: Total[] = ruled
    .filter(({ best }) => best > 0)
    .map(({ name, best, sequence }) => ({ board: name, value: best, sequence }));
  for (const { board, value, sequence, roams: countsOnAllServers, scope } of stored) {
    if (!countsOnAllServers || scope !== globalScope || ruled.some(({ name }) => name === board)) continue;
    const [match] = struckOnLadder(struck, guildId, board);
    const latest = match ? await latestRatedMatch(trx, member, match.game) : { sequence };
    if (latest) totals.push({ board, value: ratingOn(struck, guildId, board, value), ...latest });
  }
  const list = { scope: guildId, period: allTime, user_id: userId, roams: 1 } as const;
  return totals.map((total) => ({ ...list, ...total, sort_key: -total.value }));
}

/** The latest rated match that counts on the server. Without one, the player has no rating there. */
function latestRatedMatch(
  db: Database,
  { userId, guildId }: Member,
  game: string,
): Promise<{ sequence: number } | undefined> {
  return db
    .selectFrom("results")
    .select("sequence")
    .where((eb) => eb.and({ user_id: userId, game }))
    .where("rating_after", "is not", null)
    .where(whereCounted(statusOn(guildId)))
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
}
