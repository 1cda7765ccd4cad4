import { daysInWeek, weekOf } from "../../games/days.ts";
import { bonusPoints, pointsForSolving } from "../../games/league.ts";
import { today } from "../../services/days.ts";
import { readChampions, readLeague } from "../../services/league.ts";
import type { Period } from "../../services/rankings.ts";
import { type Context, InputError } from "../contract.ts";
import type { Ranking, ShownPage } from "./contract.ts";

async function championsPage(context: Context, game: string, wanted: number): Promise<ShownPage> {
  const { champions, ...place } = await readChampions(context, game, wanted);
  const entries = champions.map(({ userId, name, points, week }) => ({
    userId,
    name,
    value: points,
    rank: 1,
    mark: `👑 ${context.say.format.day(week)}:`,
  }));
  // A list of weeks, on which nobody has a rank.
  return { ...place, entries, playerCount: 0, own: null };
}

function read(context: Context, game: string, period: Period, page: number): Promise<ShownPage> {
  if (context.guildId === null) throw new InputError(context.say.league.serversOnly);
  if (period === "all") return championsPage(context, game, page);
  return readLeague(context, game, weekOf(today(context) - (period === "last-week" ? daysInWeek : 0)), page);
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
    board(context, _, period) {
      const { league } = context.say;
      return {
        name: `${game}/league`,
        rule: period === "all" ? league.championsRule : league.rule(pointsForSolving, bonusPoints),
        invitation: league.invitation,
        format: league.points,
        read: (page) => read(context, game, period, page),
      };
    },
  };
}
