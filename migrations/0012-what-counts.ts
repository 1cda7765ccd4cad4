import { type ColumnDefinitionBuilder, type Kysely, PostgresAdapter, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const off = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

/** Stores what is needed to work out a server's boards and a player's streaks from their results alone. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await nameStreaks(db);
  await createServerStreaks(db);
  await addSides(db);
  await dateUnrecordedResets(db);
  await trackResets(db);
}

/** A held solo win stored no streak, but belongs to one. */
async function nameStreaks(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("results").addColumn("streak_name", "text").execute();
  await db.schema.alterTable("results").addColumn("streak_day", "integer").execute();
  const setup = db.getExecutor().adapter instanceof PostgresAdapter ? sql`cast(setup as json)` : sql`setup`;
  const ofGame = sql`from games where games.id = results.game_id`;
  await sql`update results set
    streak_name = game || '/streak/' || category || case when game = 'minesweeper' and category <> 'daily'
      then '/' || coalesce((select ${setup} -> 'rules' ->> 'kind' ${ofGame}), 'no-guess') else '' end,
    streak_day = case when category = 'daily' then (select cast(${setup} ->> 'day' as integer) ${ofGame}) end
    where streak is not null or (held = 1 and category not in ('coop', 'race'))`.execute(db);
}

interface RuledStreak {
  user_id: string;
  guild_id: string;
  game: string;
  name: string;
}

async function createServerStreaks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("server_streaks")
    .addColumn("user_id", "text", required)
    .addColumn("guild_id", "text", required)
    .addColumn("name", "text", required)
    .addColumn("runs", "text", required)
    .addColumn("best", "integer", required)
    .addColumn("sequence", "bigint", required)
    .addPrimaryKeyConstraint("server_streaks_key", ["user_id", "guild_id", "name"])
    .execute();
  const ruled =
    await sql<RuledStreak>`select distinct rulings.user_id, rulings.guild_id, game, streak_name as name
    from rulings join results on results.game_id = rulings.game_id and results.user_id = rulings.user_id
    where streak_name is not null`.execute(db);
  for (const streak of ruled.rows) await countStreak(db, streak);
  await rankRestoredStreaks(db);
}

async function countStreak(
  db: Kysely<unknown>,
  { user_id, guild_id, game, name }: RuledStreak,
): Promise<void> {
  const results = await sql<{ sequence: number; day: number | null; is_win: number; counts: number }>`
    select sequence, streak_day as day, won * (1 - assisted + held) as is_win, coalesce(counts, 1 - held) as counts
    from results left join rulings on rulings.user_id = results.user_id and rulings.guild_id = ${guild_id}
      and rulings.game_id = results.game_id
    where results.user_id = ${user_id} and game = ${game} and streak_name = ${name} order by sequence`.execute(
    db,
  );
  let run = { current: 0, best: 0, last_day: null as number | null };
  let reachedAt = 0;
  for (const { sequence, day, is_win, counts } of results.rows) {
    const hasLapsed = day !== null && day - 1 !== run.last_day;
    const current = is_win ? (hasLapsed ? 0 : run.current) + counts : 0;
    if (current > run.best) reachedAt = sequence;
    run = { current, best: Math.max(run.best, current), last_day: day };
  }
  await sql`insert into server_streaks (user_id, guild_id, name, runs, best, sequence)
    values (${user_id}, ${guild_id}, ${name}, ${JSON.stringify([run])}, ${run.best}, ${reachedAt})`.execute(
    db,
  );
}

/** A restored win used to add to no streak, so a server's board can be behind the streak that was just counted. */
async function rankRestoredStreaks(db: Kysely<unknown>): Promise<void> {
  const behind = sql`from server_streaks as streak
    join members on members.user_id = streak.user_id and members.guild_id = streak.guild_id
    left join standings as old on old.user_id = streak.user_id and old.scope = streak.guild_id
      and old.board = streak.name and old.period = 'all'
    left join hidden_players as hiding on hiding.user_id = streak.user_id and hiding.scope = streak.guild_id
    where streak.best > coalesce(old.value, 0) and exists (select 1 from results
      where results.user_id = streak.user_id and game = 'minesweeper' and streak_name = streak.name
        and held = 1 and category in ('small', 'medium', 'large', 'daily'))`;
  // The lists' sizes are kept apart from their rows, and learn of a change through `uncounted`.
  await sql`insert into uncounted (scope, board, period, sort_key, sequence, change)
    select old.scope, old.board, old.period, old.sort_key, old.sequence, -1 ${behind} and old.hidden = 0
    union all
    select streak.guild_id, streak.name, 'all', -streak.best, streak.sequence, 1 ${behind}
      and hiding.user_id is null`.execute(db);
  await sql`insert into standings (user_id, scope, board, period, value, sort_key, sequence, roams, hidden)
    select streak.user_id, streak.guild_id, streak.name, 'all', streak.best, -streak.best, streak.sequence, 1,
      case when hiding.user_id is null then 0 else 1 end ${behind}
    on conflict (user_id, board, scope, period) do update
      set value = excluded.value, sort_key = excluded.sort_key, sequence = excluded.sequence`.execute(db);
}

async function addSides(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("results").addColumn("side", "integer").execute();
  const seats = await sql<{ game_id: string; user_id: string; seat: number; setup: string }>`
    select game_id, user_id, seat, setup from games join seats on seats.game_id = games.id
    where games.game = 'kasino' and setup like '%"teams":"pairs"%' and user_id is not null`.execute(db);
  for (const { game_id, user_id, seat, setup } of seats.rows) {
    const side: number = JSON.parse(setup).sides?.[seat] ?? seat % 2;
    await sql`update results set side = ${side} where game_id = ${game_id} and user_id = ${user_id}`.execute(
      db,
    );
  }
}

/**
 * Early versions did not record a reset. It shows where a player has more ranked wins on a server than its board
 * of wins holds: the older ones came before it.
 */
async function dateUnrecordedResets(db: Kysely<unknown>): Promise<void> {
  await sql`insert into servers (guild_id, private_by_default, reset_after)
    select wins.guild_id, 0, max(wins.sequence) from (
      select user_id, guild_id, sequence, game || '/wins/' || category as board,
        row_number() over (partition by user_id, guild_id, game, category order by sequence desc) as from_last
      from results
      where guild_id is not null and won = 1 and assisted = 0 and streak is not null
        and category in ('small', 'medium', 'large', 'easy', 'normal', 'hard')
        and not exists (select 1 from erasures where erasures.user_id = results.user_id)
        and not exists (select 1 from rulings where rulings.user_id = results.user_id
          and rulings.guild_id = results.guild_id and rulings.game_id = results.game_id)
    ) as wins
    left join standings on standings.user_id = wins.user_id and standings.board = wins.board
      and standings.scope = wins.guild_id and standings.period = 'all'
    where from_last > coalesce(standings.value, 0)
    group by wins.guild_id
    on conflict (guild_id) do update set reset_after = coalesce(servers.reset_after, excluded.reset_after)`.execute(
    db,
  );
}

async function trackResets(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("servers").addColumn("is_resetting", "integer", off).execute();
  await db.schema.createIndex("servers_resetting").on("servers").column("is_resetting").execute();
  await db.schema.alterTable("members").addColumn("joined_after", "bigint", off).execute();
  await sql`update members set joined_after = (select reset_after from servers where guild_id = members.guild_id)
    where guild_id in (select guild_id from servers where reset_after is not null)`.execute(db);
}
