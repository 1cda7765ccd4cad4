import { daysInWeek, weekOf } from "../../games/days.ts";
import { bonusPoints, pointsForSolving } from "../../games/league.ts";
import { present } from "../../games/lists.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import type { Ranking, ShownPage } from "../../presenters/leaderboards/contract.ts";
import type { Reader } from "../../presenters/reader.ts";
import { today } from "../../services/days.ts";
import type { Period } from "../../services/leaderboards/index.ts";
import { readChampions, readLeague, readLeagueWeeks } from "../../services/leaderboards/league.ts";

async function championsPage(reader: Reader, game: string, wanted: number): Promise<ShownPage> {
  const { champions, ...place } = await readChampions(reader, game, wanted);
  const entries = champions.map(({ userId, name, points, week }) => ({
    userId,
    name,
    value: points,
    rank: 1,
    mark: `👑 ${reader.say.format.day(week)}:`,
  }));
  // A list of weeks, on which nobody has a rank.
  return { ...place, entries, playerCount: 0, own: null };
}

function read(reader: Reader, game: string, period: Period, page: number): Promise<ShownPage> {
  if (reader.guildId === null) throw new InputError(reader.say.league.serversOnly);
  if (period === "all") return championsPage(reader, game, page);
  return readLeague(reader, game, weekOf(today(reader) - (period === "last-week" ? daysInWeek : 0)), page);
}

/** The weekly league of a game's daily. Its all-time list is that of its champions. */
export function leagueRanking(game: string): Ranking {
  return {
    name: "league",
    title: (say) => say.league.title,
    facets: [],
    periodic: true,
    periods: ["week", "last-week", "all"],
    periodLabel: (say, period) => (period === "all" ? say.league.champions : say.leaderboard.periods[period]),
    serversOnly: true,
    hasNoGames: true,
    async periodsWithRows(reader) {
      const [weeks, thisWeek] = [await readLeagueWeeks(reader, game), weekOf(today(reader))];
      return present<Period>([
        weeks.includes(thisWeek) && "week",
        weeks.includes(thisWeek - daysInWeek) && "last-week",
        weeks.some((week) => week < thisWeek) && "all",
      ]);
    },
    board(reader, _, period) {
      const { league } = reader.say;
      return {
        name: `${game}/league`,
        rule: period === "all" ? league.championsRule : league.rule(pointsForSolving, bonusPoints),
        invitation: league.invitation,
        format: league.points,
        read: (page) => read(reader, game, period, page),
      };
    },
  };
}
