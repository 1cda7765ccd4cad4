import { sql } from "kysely";
import type { Database } from "../database.ts";
import { lockGames } from "../engine/locks.ts";
import { isPostgres } from "../engine/postgres.ts";
import { enqueue } from "../engine/round-trips.ts";
import { packMoves, packText, unpackMoves, unpackText } from "./packed-moves.ts";
import type { GameRow, MoveRow } from "./tables.ts";

// A game that has ended never changes, so its state and moves go into one compressed row.

/** In `games.format`. An older version of Mökki takes it for a format that it must leave alone. */
export const packedFormat = 0;

const gamesInOneStep = 16;
/** Bytes of moves. A game with more keeps them as rows, as packing them would hold up the clicks. */
const bytesInOneStep = 256_000;
const mostMoves = 5000;

const sizeOfMoves = sql<number>`case when version > ${sql.lit(mostMoves)} then ${sql.lit(bytesInOneStep + 1)}
  else (select coalesce(sum(octet_length(move)), 0) from moves where game_id = games.id) end`;

export interface EndedGame {
  readonly row: GameRow;
  /** Null if there are too many to pack. */
  readonly moves: readonly MoveRow[] | null;
}

/** A few of the games that wait to be packed, the newest first. */
export async function gamesToPack(
  db: Database,
  known: readonly { readonly name: string; readonly format: number }[],
): Promise<EndedGame[]> {
  const rows = await db
    .selectFrom("games")
    .selectAll()
    .select(sizeOfMoves.as("size"))
    // Word for word as in the index `games_to_pack`, or SQLite would not use it.
    .where(sql<boolean>`status in ('finished', 'closed') and format > 0`)
    .where((eb) => eb.or(known.map(({ name, format }) => eb.and({ game: name, format }))))
    .orderBy("started_at", "desc")
    .limit(gamesInOneStep)
    .execute();
  const chosen: { row: GameRow; fits: boolean }[] = [];
  let bytes = 0;
  for (const { size, ...row } of rows) {
    bytes += size;
    if (bytes > bytesInOneStep && chosen.length > 0) break;
    chosen.push({ row, fits: size <= bytesInOneStep });
  }
  const ids = chosen.flatMap(({ row, fits }) => (fits ? row.id : []));
  const logs = ids.length > 0 ? await readLogs(db, ids) : null;
  return chosen.map(({ row }) => ({ row, moves: logs?.get(row.id) ?? null }));
}

/** Does nothing if another process has packed or removed the game since it was read. */
export async function packGame(
  trx: Database,
  { row, moves }: EndedGame,
  expiresAt: number | null,
): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable("games")
    .set({ state: null, format: packedFormat })
    // SQLite would never reuse the room that the state leaves in its page, unless the row moves out.
    .$if(!isPostgres(trx), (update) => update.set(sql`rowid`, sql`(select max(rowid) + 1 from games)`))
    .where("id", "=", row.id)
    .where("format", "=", row.format)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  const insert = trx.insertInto("archives").values({
    game_id: row.id,
    format: row.format,
    expires_at: expiresAt,
    state: row.state === null ? null : packText(row.state),
    moves: moves && packMoves(moves),
  });
  await enqueue(trx, insert);
  if (moves) await enqueue(trx, trx.deleteFrom("moves").where("game_id", "=", row.id));
}

/** The row as it was before it was packed. Null if the game has gone since the row was read. */
export async function unpacked(db: Database, row: GameRow): Promise<GameRow | null> {
  if (row.format !== packedFormat) return row;
  const archive = await db
    .selectFrom("archives")
    .select(["format", "state"])
    .where("game_id", "=", row.id)
    .executeTakeFirst();
  if (!archive) return null;
  try {
    return { ...row, format: archive.format, state: archive.state && unpackText(archive.state) };
  } catch {
    // With no state, the host finds it damaged like any other that it cannot read.
    return { ...row, format: archive.format };
  }
}

/** Each game's moves in order, whether they are packed or not. */
export async function readLogs(db: Database, gameIds: readonly string[]): Promise<Map<string, MoveRow[]>> {
  const logs = new Map(gameIds.map((id): [string, MoveRow[]] => [id, []]));
  // Rows first: if a game is packed in between, its archive is there by then.
  const rows = db.selectFrom("moves").selectAll().where("game_id", "in", gameIds);
  for (const row of await rows.orderBy("game_id").orderBy("version").execute())
    logs.get(row.game_id)?.push(row);
  const rest = gameIds.filter((id) => logs.get(id)?.length === 0);
  if (rest.length === 0) return logs;
  const archives = db.selectFrom("archives").select(["game_id", "moves"]).where("game_id", "in", rest);
  for (const { game_id, moves } of await archives.execute())
    if (moves) logs.set(game_id, unpackMoves(game_id, moves));
  return logs;
}

export async function readMoves(db: Database, gameId: string): Promise<MoveRow[]> {
  return (await readLogs(db, [gameId])).get(gameId) ?? [];
}

/** Removes a few games whose time is up, with their seats. False if there were none. */
export async function removeExpired(db: Database, now: number): Promise<boolean> {
  const expired = await db
    .selectFrom("archives")
    .select("game_id")
    .where("expires_at", "<=", now)
    .orderBy("expires_at")
    .limit(2 * gamesInOneStep)
    .execute();
  const ids = expired.map(({ game_id }) => game_id);
  if (ids.length === 0) return false;
  await db.transaction().execute(async (trx) => {
    await lockGames(trx, ids);
    await enqueue(trx, trx.deleteFrom("games").where("id", "in", ids));
  });
  return true;
}
