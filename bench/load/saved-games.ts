import { sql } from "kysely";
import { minesweeper } from "../../src/games/minesweeper/game.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import type { MinesweeperSetup } from "../../src/games/minesweeper/state.ts";
import type { Database } from "../../src/storage/database.ts";

const setup: MinesweeperSetup = {
  mode: "solo",
  rules: { ...usualRules, size: presets.medium, timeLimit: 3600 },
  day: null,
};

function openedGame(at: number): string {
  const opening = minesweeper.start(setup, { seats: 1, seed: "saved", at });
  const request = { size: presets.medium, start: 0, kind: "no-guess", seed: "saved" } as const;
  const laid = minesweeper.play(
    opening,
    minesweeper.think(request, () => false),
    { seat: null, at },
  );
  const first = { type: "cells" as const, actions: [{ verb: "open" as const, cell: request.start }] };
  const opened = "state" in laid ? minesweeper.play(laid.state, first, { seat: 0, at }) : laid;
  if ("refusal" in opened) throw new Error(`The saved game could not be opened: ${opened.refusal.code}`);
  return JSON.stringify(opened.state);
}

/** Timed 16×16 games in progress, each of a player of its own, written in bulk. */
export async function saveGames(db: Database, count: number): Promise<void> {
  const now = Date.now();
  const statements = [
    sql`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count})
      insert into players (id, name) select cast(n as text), 'Player ' || n from numbers`,
    sql`insert into games (id, game, mode, status, version, format, seed, setup, state, screens, guild_id, channel_id,
        started_at, deadline_at)
      select 'saved-' || id, ${minesweeper.name}, 'solo', 'playing', 4, ${minesweeper.format}, 'saved',
        ${JSON.stringify(setup)}, ${openedGame(now)}, '{}', '1', id, ${now}, ${now + 3_600_000} from players`,
    sql`insert into seats (game_id, seat, user_id, name, invited, playing, slot, joined_at)
      select 'saved-' || id, 0, id, name, 0, 1, 'minesweeper/solo', ${now} from players`,
    sql`pragma wal_checkpoint(truncate)`,
  ];
  for (const statement of statements) await statement.execute(db);
}

/** As after downtime: the time of every saved game has run out. */
export async function makeOverdue(db: Database): Promise<void> {
  await db.updateTable("games").set({ deadline_at: Date.now() }).where("id", "like", "saved-%").execute();
}

export async function countFinished(db: Database): Promise<number> {
  const finished = db.selectFrom("games").where("id", "like", "saved-%").where("status", "=", "finished");
  return (await finished.select("id").execute()).length;
}
