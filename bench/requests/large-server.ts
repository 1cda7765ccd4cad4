import { type RawBuilder, sql } from "kysely";
import type { Calendar } from "../../src/games/calendar.ts";
import { dayMs } from "../../src/games/days.ts";
import {
  dailyBoard,
  dailyStreakBoard,
  scoreBoard,
  timeBoard,
  winsBoard,
} from "../../src/games/minesweeper/rankings.ts";
import { type Database, sqliteCache } from "../../src/storage/database.ts";
import { currentPeriods, globalScope, periodAt } from "../../src/storage/leaderboards/lists.ts";
import { homeGuildId } from "../../test/support/discord.ts";
import { sized } from "../size.ts";

export const players = sized(3000, 30);
export const days = sized(365, 21);
/** On these latest days everyone played, which is the most that a page of the league can hold. Before, a quarter did. */
const fullDays = 84;
const firstId = 1500000000000000000n;

export function memberId(place: number): string {
  return String(firstId + BigInt(place));
}

function numbers(name: string, count: number): RawBuilder<unknown> {
  const table = sql.raw(name);
  return sql`${table}(n) as (select 0 union all select n + 1 from ${table} where n + 1 < ${sql.lit(count)})`;
}

/** Writes a year of one server's dailies in bulk, up to yesterday, with everyone on its other lists too. SQLite only. */
export async function fillLargeServer(db: Database, calendar: Calendar, today: number): Promise<void> {
  const [firstDay, prefix] = [sql.lit(today - days), dailyBoard(0).slice(0, -1)];
  const scopes = [homeGuildId, globalScope];
  const otherBoards = [
    scoreBoard,
    winsBoard("small"),
    timeBoard("small", "no-guess", "classic"),
    dailyStreakBoard,
  ];
  const statements = [
    sql`with recursive ${numbers("people", players)} insert into players (id, name)
      select cast(${sql.raw(String(firstId))} + n as text), 'Member ' || n from people`,
    sql`insert into members (user_id, guild_id, name) select id, ${homeGuildId}, name from players`,
    // Day by day, as a real server would store them. One in ten is a loss.
    sql`with recursive ${numbers("people", players)}, ${numbers("days", days)},
      tries as (select people.n as person, ${firstDay} + days.n as day, days.n * ${sql.lit(players)} + people.n + 1 as sequence,
          (people.n + days.n * 3) % 10 > 0 as won, 60000 + (people.n * 7919 + days.n * 104729) % 400009 as ms
        from days cross join people where days.n >= ${days - fullDays} or (people.n + days.n) % 4 = 0)
      insert into results (game_id, user_id, sequence, game, category, guild_id, finished_at, won, assisted, duration_ms,
        score, streak_name, streak_day, claims, time_record, score_record, streak_record, server_record, pair_limited)
      select printf('%04d%08d', person, day), cast(${sql.raw(String(firstId))} + person as text), sequence, 'minesweeper',
        'daily', ${homeGuildId}, ${calendar.startOf(today - days)} + (day - ${firstDay}) * ${dayMs} + 7200000 + person * 10000,
        won, 0, ms, 100, ${dailyStreakBoard}, day,
        case when won then json_array(json_array(${prefix} || day, 'lowest', ms, 0, 0)) else '[]' end, 0, 0, 0, 0, 0 from tries`,
    sql`insert into counters values ('results', ${days * players})`,
    ...scopes.map(
      (
        scope,
      ) => sql`insert into standings (user_id, scope, board, period, value, sort_key, sequence, roams, hidden)
        select user_id, ${scope}, ${prefix} || streak_day, 'all', duration_ms, duration_ms, sequence, 0, 0
        from results not indexed where won = 1`,
    ),
    sql`create temporary table latest as select user_id, max(sequence) as sequence from results group by user_id`,
    ...scopes.flatMap((scope) =>
      otherBoards.flatMap((board) =>
        currentPeriods.map(
          (
            period,
          ) => sql`insert into standings (user_id, scope, board, period, value, sort_key, sequence, roams, hidden)
            select user_id, ${scope}, ${board}, ${periodAt(period, today)}, 1 + sequence % 300, -1 - sequence % 300, sequence, 0, 0
            from latest`,
        ),
      ),
    ),
  ];
  await sql`pragma cache_size = -400000`.execute(db);
  await db.transaction().execute(async (trx) => {
    for (const statement of statements) await statement.execute(trx);
  });
  for (const pragma of [sqliteCache, "wal_checkpoint(truncate)"])
    await sql.raw(`pragma ${pragma}`).execute(db);
}
