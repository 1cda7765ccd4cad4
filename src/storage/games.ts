import type { Database } from "./database.ts";
import type { GameRow, MoveRow, SeatRow } from "./game-tables.ts";
import { preparedQuery } from "./prepared-query.ts";

export interface NamedSeat extends SeatRow {
  /** As on the leaderboards of the game's server. */
  readonly shown_name: string;
}

export interface GameRows {
  readonly row: GameRow;
  readonly seats: readonly NamedSeat[];
}

type GameSummary = Pick<GameRow, "id" | "game" | "mode" | "status">;

const findGame = preparedQuery((db, id: string) => db.selectFrom("games").selectAll().where("id", "=", id));
const findSeats = preparedQuery((db, gameId: string) =>
  db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .leftJoin("players", "players.id", "seats.user_id")
    .leftJoin("members", (join) =>
      join.onRef("members.user_id", "=", "seats.user_id").onRef("members.guild_id", "=", "games.guild_id"),
    )
    .selectAll("seats")
    .select((eb) => eb.fn.coalesce("players.nickname", "members.name", "seats.name").as("shown_name"))
    .where("game_id", "=", gameId)
    .orderBy("seat"),
);

export async function readGame(db: Database, id: string): Promise<GameRows | null> {
  const [row] = await findGame(db, id);
  return row ? { row, seats: await findSeats(db, id) } : null;
}

export async function insertGame(db: Database, row: GameRow): Promise<void> {
  await db.insertInto("games").values(row).execute();
}

/** False if another process has saved the game since. Notes change with no new version, so they are compared too. */
export async function updateGame(
  db: Database,
  { id, version, screens }: GameRow,
  changes: Partial<GameRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("games")
    .set(changes)
    .where("id", "=", id)
    .where("version", "=", version)
    .where("screens", "=", screens)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function replaceSeats(db: Database, gameId: string, seats: readonly NamedSeat[]): Promise<void> {
  await db.deleteFrom("seats").where("game_id", "=", gameId).execute();
  const rows = seats.map(({ shown_name: _, ...row }) => row);
  if (rows.length > 0) await db.insertInto("seats").values(rows).execute();
}

export async function releaseSeats(db: Database, gameId: string): Promise<void> {
  await db.updateTable("seats").set({ playing: 0, slot: null }).where("game_id", "=", gameId).execute();
}

export async function appendMoves(db: Database, moves: readonly MoveRow[]): Promise<void> {
  if (moves.length > 0) await db.insertInto("moves").values(moves).execute();
}

export function readMoves(db: Database, gameId: string): Promise<MoveRow[]> {
  return db.selectFrom("moves").selectAll().where("game_id", "=", gameId).orderBy("version").execute();
}

/** The lobbies and games that a player is in now, or has left behind since a time. The newest is first. */
export function gamesOf(
  db: Database,
  userId: string,
  which: "playing" | { readonly pastSince: number },
): Promise<GameSummary[]> {
  return db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .select(["games.id", "games.game", "games.mode", "games.status"])
    .where("seats.user_id", "=", userId)
    .where("seats.playing", "=", which === "playing" ? 1 : 0)
    .where("seats.joined_at", ">=", which === "playing" ? 0 : which.pastSince)
    .where("seats.invited", "=", 0)
    .orderBy("seats.joined_at", "desc")
    .execute();
}

export async function newestGameIn(
  db: Database,
  channelId: string,
  game: string,
  mode: string,
): Promise<string | null> {
  const row = await db
    .selectFrom("games")
    .select("id")
    .where("channel_id", "=", channelId)
    .where("game", "=", game)
    .where("mode", "=", mode)
    .where("status", "=", "playing")
    .orderBy("started_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.id ?? null;
}

/** Games that this process cannot play are left out, or they would fill every sweep. */
export function overdueGames(
  db: Database,
  known: readonly { readonly name: string; readonly format: number }[],
  now: number,
  most: number,
): Promise<Pick<GameRow, "id" | "game">[]> {
  return db
    .selectFrom("games")
    .select(["id", "game"])
    .where("deadline_at", "<=", now)
    .where((eb) => eb.or(known.map(({ name, format }) => eb.and({ game: name, format }))))
    .orderBy("deadline_at")
    .limit(most)
    .execute();
}

export function readVersions(
  db: Database,
  ids: readonly string[],
): Promise<Pick<GameRow, "id" | "version">[]> {
  return db.selectFrom("games").select(["id", "version"]).where("id", "in", ids).execute();
}
