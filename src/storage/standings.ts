import { type Compilable, sql } from "kysely";
import { marksOf } from "../games/marks.ts";
import { nameAmong } from "../names.ts";
import type { Database } from "./database.ts";
import { allTime, globalScope, type Period, periodAt, scopeOf } from "./leaderboards/lists.ts";
import {
  countAhead,
  inList,
  listStart,
  locate,
  readSegments,
  type Segment,
  standingsFrom,
  totalSize,
} from "./leaderboards/segments.ts";
import { type NicknameRow, nicknameUse, shownNickname } from "./nicknames.ts";
import type { List, SortKey } from "./result-tables.ts";
import { inSnapshot, together } from "./round-trips.ts";

export interface Entry {
  readonly userId: string;
  /** Null for a player who is anonymous on the global boards. */
  readonly name: string | null;
  readonly value: number;
  /** 1 if they also stand on the board of its marks. */
  readonly marked?: number | null;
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

export interface Page {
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
  const scope = scopeOf(guildId);
  const top = { start: listStart, skip: 0 };
  const lists = await together(
    db,
    boards.map((board) => entriesOf(db, { scope, board, period: allTime }, top, count, guildId)),
  );
  return lists.map(named);
}

export function readPage(db: Database, query: PageQuery): Promise<Page> {
  return inSnapshot(db, (trx) => pageIn(trx, query));
}

async function pageIn(db: Database, query: PageQuery): Promise<Page> {
  const { board, pageSize } = query;
  const list = { scope: scopeOf(query.guildId), board, period: periodAt(query.period, query.today) };
  const segments = await readSegments(db, list);
  const playerCount = totalSize(segments);
  const pageCount = Math.max(1, Math.ceil(playerCount / pageSize));
  const page = Math.min(query.page, pageCount - 1);
  const from = locate(segments, page * pageSize);
  const entries = named(await entriesOf(db, list, from, pageSize, query.shownIn ?? query.guildId).execute());
  return {
    page,
    pageCount,
    playerCount,
    entries: entries.map((entry, index) => ({ ...entry, rank: page * pageSize + index + 1 })),
    own: await readOwn(db, list, segments, query.userId),
  };
}

interface EntryRow extends NicknameRow, Pick<Entry, "value" | "marked"> {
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
  }));
}

function entriesOf(
  db: Database,
  list: List,
  { start, skip }: { start: SortKey; skip: number },
  count: number,
  shownIn: string | null,
): Compilable<EntryRow> & { execute(): Promise<EntryRow[]> } {
  const stretch = standingsFrom(db, list, start)
    .select(["user_id", "value", "sort_key", "sequence"])
    .limit(count)
    .offset(skip);
  const name = sql<string>`coalesce(members.name, players.name)`;
  const isNamed = list.scope === globalScope ? sql<number>`players.appears_globally` : sql<number>`1`;
  return db
    .selectFrom(stretch.as("stretch"))
    .innerJoin("players", "players.id", "stretch.user_id")
    .leftJoin("members", (join) =>
      join.onRef("members.user_id", "=", "stretch.user_id").on("members.guild_id", "=", list.scope),
    )
    .select((eb) =>
      eb
        .selectFrom("standings")
        .select(sql<number>`1`.as("marked"))
        .whereRef("standings.user_id", "=", "stretch.user_id")
        .where(inList({ ...list, scope: globalScope, board: marksOf(list.board) }))
        .as("marked"),
    )
    .select(["stretch.user_id as userId", name.as("name"), "stretch.value", isNamed.as("is_named")])
    .select(["players.nickname", nicknameUse(shownIn)])
    .orderBy("stretch.sort_key")
    .orderBy("stretch.sequence");
}

async function readOwn(
  db: Database,
  list: List,
  segments: readonly Segment[],
  userId: string,
): Promise<Page["own"]> {
  const row = await db
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "=", userId)
    .where(inList(list))
    .executeTakeFirst();
  if (!row) return null;
  return row.hidden ? "hidden" : { rank: (await countAhead(db, segments, row)) + 1, value: row.value };
}
