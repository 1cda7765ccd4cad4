import { sql } from "kysely";
import { boardOfDay, dayOfBoard } from "../games/days.ts";
import type { Solve } from "../games/league.ts";
import type { Database } from "./database.ts";
import { parseJsonObject } from "./json.ts";
import { allTime } from "./leaderboards/lists.ts";
import { listStart, standingsFrom } from "./leaderboards/segments.ts";
import { together } from "./round-trips.ts";

// A server's dailies, as its leaderboards have them. So whatever hides or strikes a result there holds here too.

export interface ServerDailies {
  readonly guildId: string;
  readonly game: string;
}

/** For each day, the fastest first, of those that were done before `deadline`. */
export function readSolves(
  db: Database,
  { guildId, game }: ServerDailies,
  days: readonly number[],
  deadline: number = Number.MAX_SAFE_INTEGER,
): Promise<Solve[][]> {
  // Found through the index of a player's bests. The "+ 0" keeps the planner from walking their later games.
  const isInTime = sql<boolean>`not exists (select 1 from results
    where results.user_id = standings.user_id and game = ${game} and category = 'daily'
      and won = 1 and assisted in (0, 1) and duration_ms = standings.value
      and results.sequence = standings.sequence and finished_at + 0 >= ${deadline})`;
  return together(
    db,
    days.map((day) =>
      standingsFrom(db, { scope: guildId, board: boardOfDay(game, day), period: allTime }, listStart)
        .where(isInTime)
        .select(["user_id as userId", "value as durationMs", "sequence"]),
    ),
  );
}

/** For each day of a closed week, the places of those who have since deleted their data. */
export function readVacated(
  db: Database,
  { guildId, game }: ServerDailies,
  days: readonly number[],
): Promise<Omit<Solve, "userId">[][]> {
  return together(
    db,
    days.map((day) =>
      db
        .selectFrom("vacated_places")
        .select(["duration_ms as durationMs", "sequence"])
        .where((eb) => eb.and({ guild_id: guildId, board: boardOfDay(game, day) }))
        .where("duration_ms", "is not", null)
        .$narrowType<{ durationMs: number }>(),
    ),
  );
}

/** The days up to `lastDay` on which someone solved it, the latest first. */
export async function readSolvedDays(
  db: Database,
  { guildId, game }: ServerDailies,
  lastDay: number,
): Promise<number[]> {
  // Days have five digits from 1997 to 2243, so the boards' names sort by date.
  const [first, last] = [boardOfDay(game, 10_000), boardOfDay(game, lastDay)];
  const vacated = db
    .selectFrom("vacated_places")
    .select("board")
    .where("guild_id", "=", guildId)
    .where((eb) => eb.between("board", first, last));
  const boards = await db
    .selectFrom("standings")
    .select("board")
    .distinct()
    .where("scope", "=", guildId)
    .where((eb) => eb.between("board", first, last))
    .where("hidden", "=", 0)
    .union(vacated)
    .orderBy("board", "desc")
    .execute();
  return boards.flatMap(({ board }) => dayOfBoard(board) ?? []);
}

/** The server's players who lost a day's puzzle or had help, wherever they played it. The day began at `start`. */
export async function readUnsolved(
  db: Database,
  { guildId, game }: ServerDailies,
  day: number,
  start: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("results", "results.user_id", "members.user_id")
    .innerJoin("games", "games.id", "results.game_id")
    .select(["members.user_id", "games.setup"])
    .where("members.guild_id", "=", guildId)
    .where("results.finished_at", ">=", start)
    .where("results.game", "=", game)
    .where("results.category", "=", "daily")
    .where("results.held", "=", 0)
    .where((eb) => eb.or([eb("results.won", "=", 0), eb("results.assisted", "=", 1)]))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("hidden_players as hidden")
            .select("scope")
            .whereRef("hidden.user_id", "=", "members.user_id")
            .where("scope", "=", guildId),
        ),
      ),
    )
    .orderBy("results.sequence")
    .execute();
  return [
    ...new Set(rows.filter(({ setup }) => parseJsonObject(setup).day === day).map((row) => row.user_id)),
  ];
}
