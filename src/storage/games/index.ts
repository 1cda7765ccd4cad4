import { type SqlBool, sql } from "kysely";
import type { Database } from "../database.ts";
import { Outdated } from "../engine/faults.ts";
import { preparedQuery } from "../engine/prepared-query.ts";
import { batchQueries, enqueue } from "../engine/round-trips.ts";
import { nicknameUse, shownNickname } from "../moderation/nicknames.ts";
import { isSeatErased } from "../privacy/erased.ts";
import { packedFormat, unpacked } from "./archives.ts";
import type { GameRow, GameStatus, MoveRow, SeatRow } from "./tables.ts";

export interface NamedSeat extends SeatRow {
  /** Both as the game's server shows them. */
  readonly member_name: string;
  readonly nickname: string | null;
}

export interface GameRows {
  readonly row: GameRow;
  readonly seats: readonly NamedSeat[];
}

type GameSummary = Pick<GameRow, "id" | "game" | "mode" | "status">;

const findGame = preparedQuery((db, id: string) =>
  db
    .selectFrom("games")
    .select(["id", "game", "mode", "status", "version", "format", "seed", "setup", "state", "screens"])
    .select(["guild_id", "channel_id", "started_at", "deadline_at"])
    .where("id", "=", id),
);
const findSeats = preparedQuery((db, gameId: string) =>
  db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .leftJoin("players", "players.id", "seats.user_id")
    .leftJoin("members", (join) =>
      join.onRef("members.user_id", "=", "seats.user_id").onRef("members.guild_id", "=", "games.guild_id"),
    )
    .select(["seat", "seats.user_id", "seats.name", "invited", "playing", "slot", "seats.joined_at"])
    .select((eb) => eb.fn.coalesce("members.name", "seats.name").as("member_name"))
    .select(["players.nickname", nicknameUse(sql.ref("games.guild_id")), isSeatErased.as("is_erased")])
    .where("game_id", "=", gameId)
    .orderBy("seat"),
);

/** `erased` are those in it who have deleted their data, and whose seats have yet to be emptied. */
export async function readGame(
  db: Database,
  id: string,
): Promise<(GameRows & { readonly erased: readonly string[] }) | null> {
  const [[stored], seated] = await batchQueries(db, [findGame.bound(db, id), findSeats.bound(db, id)]);
  const seats = seated.map((found): NamedSeat => {
    const { seat, user_id, name, invited, playing, slot, joined_at, member_name, nickname_use } = found;
    const nickname =
      user_id &&
      shownNickname({ userId: user_id, name: member_name, nickname: found.nickname, nickname_use });
    return { game_id: id, seat, user_id, name, invited, playing, slot, joined_at, member_name, nickname };
  });
  const erased = seated.flatMap(({ user_id, is_erased }) => (is_erased && user_id) || []);
  const row = stored && (await unpacked(db, stored));
  return row ? { row, seats, erased } : null;
}

export function insertGame(trx: Database, row: GameRow): Promise<void> {
  return enqueue(trx, trx.insertInto("games").values(row));
}

type Base = [
  id: string,
  version: number,
  screens: string,
  status: GameStatus,
  format: number,
  state: string | null,
];

function whereUnchanged(db: Database, ...[id, version, screens, status, format, state]: Base) {
  return db
    .updateTable("games")
    .where("id", "=", id)
    .where("version", "=", version)
    .where("screens", "=", screens)
    .where("status", "=", status)
    .where("format", "in", [format, sql.lit(packedFormat)])
    .where(sql<SqlBool>`coalesce(state = ${state}, true)`);
}

/** All that most moves change. */
const movedColumns = ["version", "state", "screens", "deadline_at"];
const updateMoved = preparedQuery(
  (db, version: number, state: string, screens: string, deadline_at: number | null, ...base: Base) =>
    whereUnchanged(db, ...base).set({ version, state, screens, deadline_at }),
);

/**
 * Fails its transaction with `Outdated` if the game has changed since, other than by being packed. New metadata,
 * damage and a migration leave the version as it is, so their columns are compared too.
 */
export function updateGame(trx: Database, row: GameRow, changes: Partial<GameRow>): Promise<void> {
  // Damaged bytes that are not UTF-8 are read as U+FFFD, so such a state would never equal the stored one.
  const oldState = row.state?.includes("\ufffd") ? null : row.state;
  const base: Base = [row.id, row.version, row.screens, row.status, row.format, oldState];
  const { version = row.version, state, screens = row.screens, deadline_at = row.deadline_at } = changes;
  const update =
    state && Object.keys(changes).every((column) => movedColumns.includes(column))
      ? updateMoved.bound(trx, version, state, screens, deadline_at, ...base)
      : whereUnchanged(trx, ...base).set(changes);
  return enqueue(trx, update, ({ numAffectedRows }) => {
    if (!numAffectedRows) throw new Outdated();
  });
}

/** A new version with no move, which has whatever follows the game draw it again. */
export function markChanged(trx: Database, id: string): Promise<void> {
  const update = trx.updateTable("games").set((game) => ({ version: game("version", "+", 1) }));
  return enqueue(trx, update.where("id", "=", id));
}

export async function replaceSeats(
  trx: Database,
  gameId: string,
  seats: readonly NamedSeat[],
): Promise<void> {
  await enqueue(trx, trx.deleteFrom("seats").where("game_id", "=", gameId));
  const rows = seats.map(({ member_name: _, nickname: __, ...row }) => row);
  if (rows.length > 0) await enqueue(trx, trx.insertInto("seats").values(rows));
}

export function releaseSeats(trx: Database, gameId: string): Promise<void> {
  return enqueue(trx, trx.updateTable("seats").set({ playing: 0, slot: null }).where("game_id", "=", gameId));
}

const insertMove = preparedQuery(
  (db, game_id: string, version: number, seat: number | null, move: string, played_at: number) =>
    db.insertInto("moves").values({ game_id, version, seat, move, played_at }),
);

export async function appendMoves(trx: Database, moves: readonly MoveRow[]): Promise<void> {
  const [only] = moves.length === 1 ? moves : [];
  if (only)
    await enqueue(
      trx,
      insertMove.bound(trx, only.game_id, only.version, only.seat, only.move, only.played_at),
    );
  else if (moves.length > 0) await enqueue(trx, trx.insertInto("moves").values(moves));
}

/** The lobbies and games that a player is in now. The newest is first. */
export function gamesOf(
  db: Database,
  userId: string,
  { withInvitations = false } = {},
): Promise<GameSummary[]> {
  return db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .select(["games.id", "games.game", "games.mode", "games.status"])
    .where("seats.user_id", "=", userId)
    .where("seats.playing", "=", 1)
    .$if(!withInvitations, (seats) => seats.where("seats.invited", "=", 0))
    .orderBy("seats.joined_at", "desc")
    .execute();
}

/** The ids of a channel's games of one kind. The newest is first. */
export async function openGamesIn(
  db: Database,
  { channelId, ...kind }: { readonly channelId: string } & Pick<GameRow, "game" | "mode" | "status">,
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where((eb) => eb.and({ channel_id: channelId, ...kind }))
    .orderBy("started_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

/** The ids of the open lobbies that keep a seat for a player. The newest is first. */
export async function invitationsOf(
  db: Database,
  userId: string,
  game: string,
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .select("id")
    .where((eb) => eb.and({ user_id: userId, playing: 1, invited: 1, game, status: "lobby" }))
    .orderBy("joined_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

/** The ids of the lobbies in some channels of a server that keep no seat for anyone. The newest is first. */
export async function openLobbiesIn(
  db: Database,
  { guildId, channelIds }: { readonly guildId: string | null; readonly channelIds: readonly string[] },
  kind: Pick<GameRow, "game" | "mode">,
  { since, most }: { readonly since: number; readonly most: number },
): Promise<string[]> {
  if (channelIds.length === 0) return [];
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where("channel_id", "in", channelIds)
    .where("started_at", ">=", since)
    .where((eb) => eb.and({ ...kind, guild_id: guildId, status: "lobby" }))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("seats").select("seat").whereRef("game_id", "=", "games.id").where("invited", "=", 1),
        ),
      ),
    )
    .orderBy("started_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

/** Games that this process cannot play are left out, or they would fill every sweep. */
export function overdueGames(
  db: Database,
  known: readonly { readonly name: string; readonly format: number; readonly modes: readonly string[] }[],
  now: number,
  most: number,
): Promise<Pick<GameRow, "id" | "game">[]> {
  return db
    .selectFrom("games")
    .select(["id", "game"])
    .where("deadline_at", "<=", now)
    .where((eb) =>
      eb.or(known.map(({ name, format, modes }) => eb.and({ game: name, format }).and("mode", "in", modes))),
    )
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
