import { type SelectQueryBuilder, sql } from "kysely";
import { yieldToEventLoop } from "../../common/yield.ts";
import { boardOfDay, dayOfBoard } from "../../games/days.ts";
import type { Solve } from "../../games/league.ts";
import { chunks } from "../../games/lists.ts";
import type { Database, Tables } from "../database.ts";
import { batchQueries, inSnapshot } from "../engine/round-trips.ts";
import { allTime, visibleStandings } from "./lists.ts";
import { isPlayerShownOn, isSinceReset, statusOn, whereCounted } from "./result-status.ts";

// A server's dailies, as its leaderboards have them. So whatever hides or strikes a result there holds here too.

export interface ServerDailies {
  readonly guildId: string;
  readonly game: string;
}

function standingsOn(
  db: Database,
  { guildId, game }: ServerDailies,
  day: number,
): SelectQueryBuilder<Tables, "standings", object> {
  return visibleStandings(db, { scope: guildId, board: boardOfDay(game, day), period: allTime });
}

export async function countSolves(db: Database, server: ServerDailies, day: number): Promise<number> {
  const count = standingsOn(db, server, day).clearOrderBy().select(db.fn.countAll<number>().as("count"));
  return (await count.executeTakeFirstOrThrow()).count;
}

/** Results are numbered in about the order in which they finished, so none is late before this many that are not. */
const inTimeInARow = 100;

/** The fastest first, of those that were done before `deadline`. */
async function readSolves(
  db: Database,
  server: ServerDailies,
  day: number,
  deadline: number,
): Promise<Solve[]> {
  const rows = standingsOn(db, server, day);
  const solves = await rows.select(["user_id as userId", "value as durationMs", "sequence"]).execute();
  // Looking up every solve's result would take three times as long as reading the solves.
  const isLate = sql<boolean>`(select finished_at from results where results.user_id = standings.user_id
    and game = ${server.game} and results.sequence = standings.sequence limit 1) >= ${deadline}`;
  const late = new Set<number>();
  const latestFirst = solves.map(({ sequence }) => sequence).sort((one, other) => other - one);
  for (const some of chunks(latestFirst, inTimeInARow)) {
    const among = rows.where((eb) => eb.between("sequence", Math.min(...some), Math.max(...some)));
    const found = await among.where(isLate).select("sequence").execute();
    if (found.length === 0) break;
    for (const { sequence } of found) late.add(sequence);
  }
  return solves.filter(({ sequence }) => !late.has(sequence));
}

/** What a day gives to the league. */
export interface LeagueDay {
  readonly checksum: string;
  readonly solves: readonly Solve[];
  /** The places of those who have deleted their data since the week closed. */
  readonly vacated: readonly Omit<Solve, "userId">[];
}

function vacatedOn(
  db: Database,
  { guildId, game }: ServerDailies,
  day: number,
): SelectQueryBuilder<Tables, "vacated_places", object> {
  return db
    .selectFrom("vacated_places")
    .where((eb) => eb.and({ guild_id: guildId, board: boardOfDay(game, day) }))
    .where("duration_ms", "is not", null);
}

/**
 * For each day, a text that changes whenever its rows do, whichever process changed them and why.
 * It is summed up in the index alone, which is far quicker than reading the rows.
 */
export async function readChecksums(
  db: Database,
  server: ServerDailies,
  days: readonly number[],
): Promise<string[]> {
  const sums = days.map((day) =>
    standingsOn(db, server, day)
      .clearOrderBy()
      .select([
        sql`count(*)`.as("solves"),
        // Squared, so that two results cannot stand in for two others with the same sum.
        sql`sum(sequence * sequence % 2147483647)`.as("results"),
        vacatedOn(db, server, day).select(sql`count(*)`.as("count")).as("vacated"),
      ]),
  );
  return (await batchQueries(db, sums)).map((rows) => JSON.stringify(rows));
}

export function readLeagueDay(
  db: Database,
  server: ServerDailies,
  day: number,
  deadline: number,
): Promise<LeagueDay> {
  return inSnapshot(db, async (trx) => {
    const [checksum = ""] = await readChecksums(trx, server, [day]);
    const solves = await readSolves(trx, server, day, deadline);
    const vacated = await vacatedOn(trx, server, day)
      .select(["duration_ms as durationMs", "sequence"])
      .$narrowType<{ durationMs: number }>()
      .execute();
    return { checksum, solves, vacated };
  });
}

/** The days up to `lastDay` on which someone solved it, the latest first. A solver who is deleted leaves no row. */
export async function readSolvedDays(
  db: Database,
  { guildId, game }: ServerDailies,
  lastDay: number,
  { withRowsOnly = false } = {},
): Promise<number[]> {
  // Days have five digits from 1997 to 2243, so the boards' names sort by date.
  const [first, last] = [boardOfDay(game, 10_000), boardOfDay(game, lastDay)];
  const visible = sql`standings where hidden = 0 and scope = ${guildId}`;
  const vacated = sql`union select board from vacated_places
    where guild_id = ${guildId} and board between ${first} and ${last}`;
  // A loose index scan: it steps from board to board, where `distinct` would read every solve.
  const { rows } = await sql<{ board: string }>`with recursive boards (name) as (
      select max(board) from ${visible} and board between ${first} and ${last}
      union all
      select (select max(board) from ${visible} and board >= ${first} and board < name)
      from boards where name is not null)
    select name as board from boards where name is not null
    ${withRowsOnly ? sql`` : vacated}
    order by board desc`.execute(db);
  return rows.flatMap(({ board }) => dayOfBoard(board) ?? []);
}

const membersInOneStep = 500;

/** The server's players who lost a day's puzzle or had help, wherever they played it. The day began at `start`. */
export async function readUnsolved(
  db: Database,
  { guildId, game }: ServerDailies,
  day: number,
  start: number,
): Promise<string[]> {
  const members = await db.selectFrom("members").select("user_id").where("guild_id", "=", guildId).execute();
  const unsolved = db
    .selectFrom("results")
    .select(["user_id", "sequence"])
    .where("results.finished_at", ">=", start)
    // The `|| ''` keeps the planner to the index by date, off those that hold all of a player's dailies.
    .where(sql`game || ''`, "=", game)
    .where("results.streak_day", "=", day)
    .where((eb) => eb.or([eb("results.won", "=", 0), eb.and({ "results.assisted": 1, "results.held": 0 })]))
    .where(whereCounted(statusOn(guildId)))
    .where(isSinceReset(guildId))
    .where(isPlayerShownOn(guildId));
  const rows = [];
  for (const some of chunks(members, membersInOneStep)) {
    if (some[0] !== members[0]) await yieldToEventLoop();
    rows.push(
      ...(await unsolved
        .where(
          "user_id",
          "in",
          some.map(({ user_id }) => user_id),
        )
        .execute()),
    );
  }
  return [...new Set(rows.sort((one, other) => one.sequence - other.sequence).map((row) => row.user_id))];
}
