import type { APITextDisplayComponent } from "discord-api-types/v10";
import { puzzleLadder } from "../../games/puzzles.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import {
  type CategoryReport,
  keyOf,
  latestFirst,
  plottable,
  type Report,
  totalsOf,
} from "../../presenters/stats/report.ts";
import { mostRecords, type StatsCard } from "../../render/stats/card.ts";
import { drawStats } from "../../render/stats/picture.ts";
import { calendarOf } from "../../services/days.ts";
import { looks } from "../../services/preferences/general.ts";
import type { TimedWin } from "../../services/stats/index.ts";
import { achievementsControl, achievementsLine } from "../achievements/screen.ts";
import type { Context, Screen } from "../contract.ts";
import { shareButton } from "../play/sharing.ts";
import { screen } from "../ui/answers.ts";
import {
  button,
  type Maybe,
  panel,
  picture,
  present,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";
import { placeMark, plain } from "../ui/markdown.ts";

export const plotControl = control("stats", { owner: field.userId, userId: field.userId });
/** `plot` is a place among the plottable sections, as a custom size's key can be long. */
export const shareControl = control("stats-share", { userId: field.userId, plot: field.count });

interface Shown {
  readonly report: Report;
  readonly plotted: CategoryReport | undefined;
  /** The plotted section's latest. */
  readonly wins: readonly TimedWin[];
  readonly runningScores: readonly string[];
  readonly remark?: string | null;
}

export function statsScreen(
  context: Context,
  { report, plotted, wins, runningScores, remark }: Shown,
  isPrivate: boolean,
): Screen {
  const { say } = context;
  const card = report.tallies.length > 0 && cardOf(say, report, plotted, wins);
  const upload = card ? { name: "stats.png", data: drawStats(card, looks.of(context)) } : null;
  const summary = card && say.stats.summary(totalsOf(report));
  const trend = card && plotted && trendOf(say, plotted, card.plot.times);
  const id = plotControl.id({ owner: context.userId, userId: report.userId });
  const plot = plotted ? plottable(report).indexOf(plotted) : 0;
  return screen(
    [
      panel([
        text(
          `### ${say.stats.title(plain(report.name))}`,
          report.isThisServerOnly && `-# ${say.stats.thisServerOnly}`,
          summary,
          report.events.events > 0 && `🎪 ${say.events.record(report.events)}`,
          ...runningScores,
        ),
        upload && picture(upload, present([summary, trend]).join(" ")),
        trend && text(`-# ${trend}`, remark),
        ...gameTexts(context, report),
      ]),
      plottable(report).length > 1 && plotSelect(say, id, plottable(report), plotted),
      row(
        button(achievementsControl.id({ userId: report.userId }), {
          label: say.achievements.button,
          emoji: "🎖️",
        }),
        isPrivate && shareButton(context, shareControl.id({ userId: report.userId, plot })),
      ),
    ],
    [upload],
  );
}

function trendOf({ stats }: Sentences, { label }: CategoryReport, times: readonly number[]): Maybe<string> {
  const latest = times.at(-1);
  return (
    latest !== undefined && stats.trend(label, { count: times.length, fastest: Math.min(...times), latest })
  );
}

function plotSelect(
  say: Sentences,
  id: string,
  sections: readonly CategoryReport[],
  plotted: CategoryReport | undefined,
): Row {
  const choices = sections.map((section) => ({
    value: keyOf(section),
    label: say.stats.plot.title(section.label),
    emoji: "📈",
    chosen: section === plotted,
  }));
  return select(id, say.stats.plot.choose, choices);
}

function cardOf(
  say: Sentences,
  report: Report,
  plotted: CategoryReport | undefined,
  wins: readonly TimedWin[],
): StatsCard {
  const { format, stats } = say;
  const totals = totalsOf(report);
  const recent = latestFirst(report, report.sections).slice(0, mostRecords);
  return {
    headlines: [
      { label: stats.headlines.games, value: format.number(totals.games) },
      { label: stats.headlines.winRate, value: format.percent(totals.winRate) },
      { label: stats.headlines.streak, value: format.number(totals.current) },
      { label: stats.headlines.bestStreak, value: format.number(totals.best) },
    ],
    plot: {
      title: plotted ? stats.plot.title(plotted.label) : stats.plot.untitled,
      times: wins.map((win) => win.durationMs),
      formatTime: format.duration,
      oldestLabel: stats.plot.oldest,
      newestLabel: stats.plot.newest,
      emptyLabel: stats.plot.empty,
    },
    records: report.sections
      .filter((section) => recent.includes(section))
      .map(({ label, tally: { games, wins } }) => ({
        label,
        wins,
        losses: games - wins,
        value: `${format.number(wins)}–${format.number(games - wins)}`,
      })),
  };
}

function gameTexts(context: Context, report: Report): APITextDisplayComponent[] {
  const { games, sections, ratings, achievements, isThisServerOnly } = report;
  const { say } = context;
  return games.flatMap((game) => {
    const own = sections.filter((section) => section.game === game);
    const paragraphs = own.map((section) => present(sectionLines(context, section)).join("\n"));
    const puzzleRating = isThisServerOnly ? undefined : ratings.get(puzzleLadder(game.name));
    if (own.length === 0 && puzzleRating === undefined) return [];
    const honours = present([
      puzzleRating !== undefined && `🧩 ${say.puzzles.rating(puzzleRating)}`,
      achievementsLine(game, achievements, say),
    ]);
    return text(
      `### ${game.emoji} ${game.title(say)}`,
      present([...paragraphs, honours.join("\n")]).join("\n\n"),
    );
  });
}

function sectionLines(context: Context, section: CategoryReport): Maybe<string>[] {
  const { stats, format } = context.say;
  const { label, tally, streaks, fastest, rating } = section;
  const winLine = ({ durationMs, score, finishedAt }: TimedWin): string =>
    present([
      `**${format.duration(durationMs)}**`,
      score !== null && stats.score(score),
      format.day(calendarOf(context).dayOf(finishedAt)),
    ]).join(dot);
  return [
    `**${label}**${dot}${stats.record(tally.wins, tally.games)}`,
    tally.assistedWins > 0 && `-# ${stats.assisted(tally.assistedWins)}`,
    tally.uncountedWins > 0 && `-# ${stats.uncounted(tally.uncountedWins)}`,
    rating !== undefined && stats.rating(rating),
    ...streaks.map((streak) => `🔥 ${stats.streak(streak)}${streak.label ? dot + streak.label : ""}`),
    ...fastest.map((win, index) => `${placeMark(index + 1)} ${winLine(win)}`),
  ];
}
