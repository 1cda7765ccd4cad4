import { Refusal } from "../../../common/refusal.ts";
import { present } from "../../../games/lists.ts";
import { dot } from "../../../i18n/formats.ts";
import { sentencesFor } from "../../../i18n/wording/language.ts";
import type { LeaderboardRow, RankedGames } from "../../../presenters/leaderboards/contract.ts";
import { boardMenus, overviewMenu, overviewWord } from "../../../presenters/leaderboards/menus.ts";
import { readOverview } from "../../../presenters/leaderboards/overview.ts";
import { type BoardWanted, readBoard } from "../../../presenters/leaderboards/reading.ts";
import { emptyText, footnotes, ownRankText } from "../../../presenters/leaderboards/remarks.ts";
import {
  facetLabels,
  placeLabels,
  type Selection,
  wordsOf,
} from "../../../presenters/leaderboards/selection.ts";
import type { Reader } from "../../../presenters/reader.ts";
import {
  type LeaderboardAnswers,
  leaderboardRequests,
  type ShownLeaderboard,
  type ShownList,
  type ShownRow,
} from "../../protocol/leaderboards.ts";
import { type LiveGame, type RequestRoute, routes } from "../live-game.ts";
import { readRow, rowId } from "./rows.ts";

/** Field by field, so that no user id reaches a page. */
function shownRow(
  reader: Reader,
  entry: LeaderboardRow,
  figure: string,
  note: string,
  list?: Selection,
): ShownRow {
  const { mark, rank, name, userId } = entry;
  const replay = list ? rowId(reader, list, entry) : null;
  return { place: mark ?? String(rank), name, figure, note, isViewer: userId === reader.userId, replay };
}

function winnersList(title: string, names: readonly (string | null)[], ...remarks: string[]): ShownList {
  const rows = names.map((name) => ({
    place: "🏆",
    name,
    figure: "",
    note: "",
    isViewer: false,
    replay: null,
  }));
  return { title, rows, remarks };
}

async function shownOverview(reader: Reader, games: RankedGames): Promise<ShownLeaderboard> {
  const { parts, champion, unrankedWinners, isHidden, filled } = await readOverview(reader, games);
  const { overview, empty, hidden } = reader.say.leaderboard;
  const viewer = { userId: reader.userId, name: reader.nickname ?? reader.name, value: 0 };
  const lists = parts.map(
    ({ title, lines }): ShownList => ({
      title,
      rows: lines.flatMap(({ rows, own }) =>
        present([
          ...rows.map((row) => shownRow(reader, row, row.figure, row.note, row.list)),
          own && shownRow(reader, { ...own, ...viewer }, own.figure, own.note),
        ]),
      ),
      remarks: [],
    }),
  );
  if (champion) lists.push(winnersList(reader.say.events.page.champion, champion.names));
  if (unrankedWinners.length > 0)
    lists.push(winnersList(overview.winners, unrankedWinners, overview.unranked));
  const last = lists.pop() ?? { title: overview.title, rows: [], remarks: [empty] };
  const menu = overviewMenu(reader, filled);
  const choices = [{ words: [overviewWord], label: overview.title, chosen: true }, ...menu.choices];
  return {
    lists: [...lists, { ...last, remarks: present([...last.remarks, isHidden && hidden]) }],
    menus:
      menu.choices.length > 0 ? [{ ...menu, label: reader.say.leaderboard.choose.ranking, choices }] : [],
    words: [overviewWord],
    page: 0,
    pageCount: 1,
  };
}

async function shownBoard(
  reader: Reader,
  games: RankedGames,
  wanted: BoardWanted,
): Promise<ShownLeaderboard> {
  const { say } = reader;
  const shown = await readBoard(reader, games, wanted);
  const { selection, board, page, filled } = shown;
  const list = {
    title: [
      selection.ranking.title(say),
      ...facetLabels(say, selection),
      ...placeLabels(say, selection),
    ].join(dot),
    rows: page.entries.map((entry) =>
      shownRow(
        reader,
        entry,
        board.format(entry.value),
        (entry.marked && board.marks?.symbol) || "",
        selection,
      ),
    ),
    remarks: present([
      page.entries.length === 0 && emptyText(say, shown),
      ownRankText(say, shown),
      ...footnotes(reader, shown),
    ]),
  };
  const menus = boardMenus(reader, filled, selection);
  return { lists: [list], menus, words: wordsOf(selection), page: page.page, pageCount: page.pageCount };
}

export function leaderboardRoutes({ rankings, showRow }: LiveGame): Record<string, RequestRoute> {
  if (!rankings) return {};
  return routes<typeof leaderboardRequests, LeaderboardAnswers>(leaderboardRequests, {
    async leaderboard(actor, wanted) {
      const reader = { ...actor, say: sentencesFor(actor, actor.locale) };
      const isOverview = wanted.words[0] === overviewWord;
      return {
        value: await (isOverview
          ? shownOverview(reader, [rankings])
          : shownBoard(reader, [rankings], wanted)),
      };
    },
    async rowReplay(actor, { id }) {
      if (!showRow) throw new Refusal({ code: "not-understood" });
      const row = await readRow({ ...actor, say: sentencesFor(actor, actor.locale) }, [rankings], id);
      return { value: await showRow(actor, row) };
    },
  });
}
