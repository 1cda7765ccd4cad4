import { present } from "../../games/lists.ts";
import { dot } from "../../i18n/formats.ts";
import { type Champion, readChampion } from "../../services/events/reading.ts";
import { isHiddenHere, readLeaders, readWinnerNames } from "../../services/leaderboards/index.ts";
import type { Reader } from "../reader.ts";
import type { Facet, Highlight, Leaderboard, LeaderboardRow, RankedGame, RankedGames } from "./contract.ts";
import { readFilledLists } from "./filled.ts";
import { facetLabels, periodLabel, type Selection, titleOf, wordsOf } from "./selection.ts";

export interface OverviewRow extends LeaderboardRow {
  /** The value in words. */
  readonly figure: string;
  /** What sets its list apart, such as `Small · Swift`. */
  readonly note: string;
  readonly list: Selection;
}

/** The leaders of lists that compete, and the reader's place if it is not among those rows. */
interface Line {
  readonly label: string;
  readonly lead: Selection;
  readonly rows: readonly OverviewRow[];
  readonly own: Pick<OverviewRow, "rank" | "figure" | "note"> | null;
}

export interface OverviewPart {
  readonly emoji: string;
  readonly title: string;
  readonly lines: readonly Line[];
}

export interface Overview {
  /** Each has a row. The first line of the first has its top three, for the podium. */
  readonly parts: readonly OverviewPart[];
  /** If there is no part or champion: who has won games that no list takes in. */
  readonly unrankedWinners: readonly string[];
  /** Who won the server's latest event, and the title of its game. */
  readonly champion: Champion | null;
  readonly isHidden: boolean;
  readonly filled: readonly Selection[];
}

const podiumSize = 3;

function boardOf(reader: Reader, { ranking, picked, period }: Selection): Leaderboard {
  return ranking.board(reader, picked, period);
}

/** A default value goes without saying. */
function noteOf({ say }: Reader, { ranking, picked }: Selection, { lineFor, only }: Highlight): string {
  const isTold = (facet: Facet): boolean =>
    facet === lineFor || (picked(facet) !== facet.values[0] && picked(facet) !== only);
  return ranking.facets
    .filter(isTold)
    .map((facet) => facet.label(say, picked(facet)))
    .join(dot);
}

type Listed<Row> = Row & { readonly list: Selection };

interface Top {
  readonly entries: readonly Listed<LeaderboardRow>[];
  readonly own: Listed<{ readonly rank: number; readonly value: number }> | null;
}

async function readTop(reader: Reader, lists: readonly Selection[], count: number): Promise<Top> {
  const boards = lists.map((list) => boardOf(reader, list));
  const [list, page] = [lists[0], await boards[0]?.read?.(0)];
  if (list && page) {
    const own = page.own && page.own !== "hidden" ? { ...page.own, list } : null;
    return { entries: page.entries.slice(0, count).map((entry) => ({ ...entry, list })), own };
  }
  const names = boards.map(({ name }) => name);
  const { entries, own } = await readLeaders(reader, names, count);
  const listed = <Row extends { readonly board: string }>(row: Row): Listed<Row>[] =>
    lists.filter((_, at) => names[at] === row.board).map((list) => ({ ...row, list }));
  return { entries: entries.flatMap(listed), own: (own && listed(own)[0]) ?? null };
}

async function readLine(
  reader: Reader,
  highlight: Highlight,
  lists: readonly Selection[],
  count: number,
): Promise<Line | null> {
  const { entries, own } = await readTop(reader, lists, count);
  const worded = <Row extends Listed<Pick<LeaderboardRow, "value" | "marked">>>(row: Row) => {
    const { format, marks } = boardOf(reader, row.list);
    const note = present([noteOf(reader, row.list, highlight), Boolean(row.marked) && marks?.symbol]);
    return { ...row, figure: format(row.value), note: note.filter(Boolean).join(" ") };
  };
  const lead = entries[0]?.list;
  if (!lead) return null;
  const { lineFor } = highlight;
  const isShown = entries.some(({ userId }) => userId === reader.userId);
  // Their rank is on their own list, which is named in full if it is not the leader's.
  const elsewhere = own && own.list !== lead && { note: facetLabels(reader.say, own.list).join(dot) };
  return {
    label: lineFor?.label(reader.say, lead.picked(lineFor)) ?? "",
    lead,
    rows: entries.map(worded),
    own: own && !isShown ? { ...worded(own), ...elsewhere } : null,
  };
}

function listsFor({ ranking, only }: Highlight, lists: readonly Selection[]): Selection[] {
  return lists.filter(
    (list) =>
      list.ranking === ranking &&
      list.period === (ranking.periods?.[0] ?? "all") &&
      (!only || wordsOf(list).includes(only)),
  );
}

/** Each with its lists. A game that has any row gets at least one. */
function highlightsOf(game: RankedGame, lists: readonly Selection[]): [Highlight, Selection[]][] {
  const filled = (game.overview ?? [])
    .map((highlight): [Highlight, Selection[]] => [highlight, listsFor(highlight, lists)])
    .filter(([, own]) => own.length > 0);
  const first = lists.find((list) => list.game === game);
  return filled.length > 0 || !first ? filled : [[{ ranking: first.ranking, isTopThree: true }, [first]]];
}

async function readPart(
  reader: Reader,
  highlight: Highlight,
  lists: readonly Selection[],
  hasPodium: boolean,
): Promise<OverviewPart | null> {
  const { say } = reader;
  const { ranking, lineFor, only, isTopThree } = highlight;
  const lines: Line[] = [];
  for (const value of lineFor?.values ?? [null]) {
    const competing = lists.filter((list) => !lineFor || list.picked(lineFor) === value);
    const count = isTopThree || (hasPodium && lines.length === 0) ? podiumSize : 1;
    const line = competing.length > 0 && (await readLine(reader, highlight, competing, count));
    if (line) lines.push(line);
  }
  const lead = lines[0]?.lead;
  if (!lead) return null;
  const title = present([
    titleOf(say, lead),
    only && ranking.facets.find(({ values }) => values.includes(only))?.label(say, only),
    ranking.periods && periodLabel(say, ranking, lead.period),
  ]);
  return { emoji: lead.game.emoji, title: title.join(dot), lines };
}

/** The leaders on the reader's server, or outside a server among everyone. */
export async function readOverview(reader: Reader, games: RankedGames): Promise<Overview> {
  const filled = await readFilledLists(reader, games);
  const here = filled.filter(({ scope }) => scope === "server" || reader.guildId === null);
  const parts: OverviewPart[] = [];
  for (const [highlight, lists] of games.flatMap((game) => highlightsOf(game, here))) {
    const part = await readPart(reader, highlight, lists, parts.length === 0);
    if (part) parts.push(part);
  }
  const latest = await readChampion(reader);
  const played = games.find(({ name }) => name === latest?.game);
  const champion = latest && played ? { ...latest, game: played.title(reader.say) } : null;
  const names = games.map(({ name }) => name);
  const unrankedWinners = parts.length === 0 && !champion ? await readWinnerNames(reader, names) : [];
  return { parts, unrankedWinners, champion, isHidden: await isHiddenHere(reader), filled };
}
