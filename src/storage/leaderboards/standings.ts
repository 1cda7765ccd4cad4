import { type Compilable, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { markerBoardOf } from "../../games/marker-boards.ts";
import { nameAmong } from "../../names.ts";
import type { Database, Tables } from "../database.ts";
import { batchQueries, inSnapshot } from "../engine/round-trips.ts";
import { type NicknameRow, nicknameUse, shownNickname } from "../moderation/nicknames.ts";
import {
  allTime,
  globalScope,
  inList,
  isAhead,
  type Period,
  periodAt,
  scopeOf,
  visibleStandings,
} from "./lists.ts";
import type { List, SortKey } from "./tables.ts";

export interface Entry {
  readonly userId: string;
  /** Null for a player who is anonymous on the global boards. */
  readonly name: string | null;
  readonly value: number;
  /** 1 if they are also on the board's marker board, as for a daily that was played live. */
  readonly marked?: number | null;
  /** The result that put them there. A row that is worked out from many, as in the league, has none. */
  readonly sequence?: number;
}

export interface RankedEntry extends Entry {
  readonly rank: number;
}

export interface PageQuery {
  readonly board: string;
  /** Null for the global board. */
  readonly guildId: string | null;
  /** The server whose rules for nicknames hold, if the global board is shown on one. */
  readonly shownIn?: string | null;
  readonly period: Period;
  readonly today: number;
  /** Counted from 0. One past the end gives the last page. */
  readonly page: number;
  readonly pageSize: number;
  /** Whose own rank to find. */
  readonly userId: string;
}

export interface StandingsPage {
  readonly page: number;
  readonly pageCount: number;
  readonly playerCount: number;
  readonly entries: readonly RankedEntry[];
  readonly own: { readonly rank: number; readonly value: number } | "hidden" | null;
}

/** The all-time leaders of each of a server's boards, or with null the global ones. */
export async function topStandings(
  db: Database,
  boards: readonly string[],
  guildId: string | null,
  count: number,
): Promise<Entry[][]> {
  const lists = boards.map((board) => ({ scope: scopeOf(guildId), board, period: allTime }));
  const queries = lists.map((list) => entriesOf(db, list, visibleStandings(db, list).limit(count), guildId));
  return (await batchQueries(db, queries)).map(named);
}

/** The all-time leaders of boards whose values compare, as one list. A player is on it once, with their best. */
export async function topAcross(
  db: Database,
  boards: readonly string[],
  guildId: string | null,
  count: number,
): Promise<(RankedEntry & { readonly board: string })[]> {
  const lists = boards.map((board) => ({ scope: scopeOf(guildId), board, period: allTime }));
  const queries = lists.map((list) => entriesOf(db, list, visibleStandings(db, list).limit(count), guildId));
  const best = (await batchQueries(db, queries))
    .flatMap((rows, at) => rows.map((row) => ({ ...row, board: boards[at] ?? "" })))
    .sort((one, other) => (isAhead(one, other) ? -1 : 1))
    .filter((row, at, all) => all.findIndex(({ userId }) => userId === row.userId) === at)
    .slice(0, count);
  return named(best).map((entry, at) => ({ ...entry, rank: at + 1, board: best[at]?.board ?? "" }));
}

export function readPage(db: Database, query: PageQuery): Promise<StandingsPage> {
  const { board, pageSize } = query;
  const list = { scope: scopeOf(query.guildId), board, period: periodAt(query.period, query.today) };
  return inSnapshot(db, async (trx) => {
    const theirs = trx.selectFrom("standings").selectAll().where("user_id", "=", query.userId);
    const own = await theirs.where(inList(list)).executeTakeFirst();
    const { ahead, playerCount } = await countAround(trx, list, own);
    const pageCount = Math.max(1, Math.ceil(playerCount / pageSize));
    const page = Math.min(query.page, pageCount - 1);
    const first = page * pageSize;
    const start = first > 0 && (await keyAt(trx, list, first, playerCount));
    const top = visibleStandings(trx, list).limit(pageSize);
    const rows = start ? top.where(keyIs(">=", start)) : top;
    const entries = named(await entriesOf(trx, list, rows, query.shownIn ?? query.guildId).execute());
    return {
      page,
      pageCount,
      playerCount,
      entries: entries.map((entry, index) => ({ ...entry, rank: first + index + 1 })),
      own: own?.hidden ? "hidden" : own ? { rank: ahead + 1, value: own.value } : null,
    };
  });
}

export function keyIs(operator: "<" | ">=", { sort_key, sequence }: SortKey): RawBuilder<SqlBool> {
  return sql`(sort_key, sequence) ${sql.raw(operator)} (${sort_key}, ${sequence})`;
}

/** Counts the players on each side of `own`, so that one pass over the index gives both the rank and the total. */
async function countAround(
  db: Database,
  list: List,
  own: SortKey | undefined,
): Promise<{ ahead: number; playerCount: number }> {
  const count = visibleStandings(db, list).clearOrderBy().select(db.fn.countAll<number>().as("count"));
  if (!own) return { ahead: 0, playerCount: (await count.executeTakeFirstOrThrow()).count };
  // Plain ranges, as SQLite would check a comparison of pairs again for every row.
  const tied = count.where("sort_key", "=", own.sort_key);
  const ranges = [
    count.where("sort_key", "<", own.sort_key),
    tied.where("sequence", "<", own.sequence),
    tied.where("sequence", ">=", own.sequence),
    count.where("sort_key", ">", own.sort_key),
  ];
  const [better = 0, earlier = 0, later = 0, worse = 0] = (await batchQueries(db, ranges)).map(
    ([row]) => row?.count,
  );
  return { ahead: better + earlier, playerCount: better + earlier + later + worse };
}

/** Finds a place, counted from 0, in the index alone and from the nearer end. */
function keyAt(db: Database, list: List, place: number, playerCount: number): Promise<SortKey | undefined> {
  const skipped =
    place <= playerCount / 2
      ? visibleStandings(db, list).offset(place)
      : visibleStandings(db, list, "desc").offset(playerCount - 1 - place);
  return skipped.select(["sort_key", "sequence"]).limit(1).executeTakeFirst();
}

interface EntryRow extends NicknameRow, SortKey, Pick<Entry, "value" | "marked"> {
  readonly is_named: number;
}

function named(rows: readonly EntryRow[]): Entry[] {
  const people = rows.map((row) => ({ ...row, nickname: shownNickname(row) }));
  const known = people.filter(({ is_named }) => is_named);
  return people.map((person) => ({
    userId: person.userId,
    name: person.is_named ? nameAmong(person, known) : null,
    value: person.value,
    marked: person.marked,
    sequence: person.sequence,
  }));
}

function entriesOf(
  db: Database,
  list: List,
  rows: SelectQueryBuilder<Tables, "standings", object>,
  shownIn: string | null,
): Compilable<EntryRow> & { execute(): Promise<EntryRow[]> } {
  const name = sql<string>`coalesce(members.name, players.name)`;
  const isNamed = list.scope === globalScope ? sql<number>`players.appears_globally` : sql<number>`1`;
  return db
    .selectFrom(rows.select(["user_id", "value", "sort_key", "sequence"]).as("page"))
    .innerJoin("players", "players.id", "page.user_id")
    .leftJoin("members", (join) =>
      join.onRef("members.user_id", "=", "page.user_id").on("members.guild_id", "=", list.scope),
    )
    .select((eb) =>
      eb
        .selectFrom("standings")
        .select(sql<number>`1`.as("marked"))
        .whereRef("standings.user_id", "=", "page.user_id")
        .where(inList({ ...list, scope: globalScope, board: markerBoardOf(list.board) }))
        .as("marked"),
    )
    .select([
      "page.user_id as userId",
      name.as("name"),
      "page.value",
      "page.sort_key",
      "page.sequence",
      isNamed.as("is_named"),
    ])
    .select(["players.nickname", nicknameUse(shownIn)])
    .orderBy("page.sort_key")
    .orderBy("page.sequence");
}
