import { nullOn } from "../../../common/refusal.ts";
import { puzzleLadder } from "../../../games/puzzles.ts";
import { sentencesFor } from "../../../i18n/wording/language.ts";
import { eventStatistics } from "../../../presenters/events/statistics.ts";
import type { Reader } from "../../../presenters/reader.ts";
import { achievementEntries } from "../../../presenters/stats/achievements.ts";
import type { StatisticsOfGame } from "../../../presenters/stats/contract.ts";
import {
  keyOf,
  latestFirst,
  plottable,
  plottedSection,
  type Report,
  readReport,
} from "../../../presenters/stats/report.ts";
import { mostTimes } from "../../../render/stats/card.ts";
import { calendarOf } from "../../../services/days.ts";
import { readStatistics, readWins, type Statistics } from "../../../services/stats/index.ts";
import { type ShownStats, type ShownTrend, type StatsAnswers, statsRequests } from "../../protocol/stats.ts";
import { type LiveGame, type RequestRoute, routes } from "../live-game.ts";

/** Someone who has finished no game still sees which achievements there are. */
function noResults({ userId, name }: Reader): Statistics {
  const events = { events: 0, podiums: 0, wins: 0 };
  return {
    userId,
    name,
    isThisServerOnly: false,
    tallies: [],
    events,
    streaks: new Map(),
    ratings: new Map(),
  };
}

async function shownTrend(
  reader: Reader,
  report: Report,
  key: string | undefined,
): Promise<ShownTrend | null> {
  // One win makes no trend, so the page opens on the latest category that has more.
  const [usual] = latestFirst(report, plottable(report)).filter(({ fastest }) => fastest.length > 1);
  const section = plottedSection(report, key ?? (usual && keyOf(usual)));
  if (!section) return null;
  const wins = await readWins(reader, reader.userId, section.tally, { order: "latest", count: mostTimes });
  const { speed } = section.game;
  const speeds = await speed?.read(
    reader,
    wins.map(({ gameId }) => gameId),
  );
  const values = speeds?.filter((value) => value !== null) ?? [];
  return {
    key: keyOf(section),
    choices: plottable(report).map((it) => ({ key: keyOf(it), label: it.label })),
    times: wins.map(({ durationMs }) => durationMs),
    speed: speed && values.length > 0 ? { unit: speed.unit, values } : null,
  };
}

async function shownStats(reader: Reader, game: StatisticsOfGame, trend?: string): Promise<ShownStats> {
  const statistics = await readStatistics(reader, reader.userId).catch(nullOn("no-results"));
  const report = await readReport(reader, [game], statistics ?? noResults(reader));
  const calendar = calendarOf(reader);
  const earners = report.events.events > 0 ? [game, eventStatistics] : [game];
  return {
    categories: report.sections.map(({ label, tally, streaks, fastest, rating }) => ({
      label,
      games: tally.games,
      wins: tally.wins,
      streaks: streaks.map(({ current, best, label }) => ({ current, best, label })),
      fastest: fastest.map(({ gameId, durationMs, finishedAt }) => ({
        gameId,
        durationMs,
        day: calendar.dayOf(finishedAt),
      })),
      rating: rating ?? null,
    })),
    trend: await shownTrend(reader, report, trend),
    puzzleRating: report.ratings.get(puzzleLadder(game.name)) ?? null,
    events: report.events,
    achievements: earners
      .flatMap((it) => achievementEntries(it, report.achievements, reader.say))
      .map(({ title, goal, earnedAt }) => ({
        title,
        goal,
        day: earnedAt === undefined ? null : calendar.dayOf(earnedAt),
      })),
  };
}

export function statsRoutes({ rankings }: LiveGame): Record<string, RequestRoute> {
  if (!rankings) return {};
  return routes<typeof statsRequests, StatsAnswers>(statsRequests, {
    stats: async (actor, { trend }) => ({
      value: await shownStats({ ...actor, say: sentencesFor(actor, actor.locale) }, rankings, trend),
    }),
  });
}
