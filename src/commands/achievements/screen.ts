import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import { type AchievementEntry, achievementEntries } from "../../presenters/stats/achievements.ts";
import type { Achievements } from "../../services/achievements/index.ts";
import { calendarOf } from "../../services/days.ts";
import type { Context, Screen } from "../contract.ts";
import type { GameStatistics } from "../stats/contract.ts";
import { screen } from "../ui/answers.ts";
import { type Maybe, panel, text } from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";
import { plain } from "../ui/markdown.ts";

export const achievementsControl = control("achievements", { userId: field.userId });

/** A game's line in `/stats`. */
export function achievementsLine(
  game: GameStatistics,
  achievements: Achievements,
  say: Sentences,
): Maybe<string> {
  const entries = achievementEntries(game, achievements, say);
  const titles = entries.filter(({ earnedAt }) => earnedAt !== undefined).map(({ title }) => title);
  const count = `🎖️ ${say.achievements.count(titles.length, entries.length)}`;
  return entries.length > 0 && (titles.length > 0 ? `${count}: ${titles.join(", ")}` : count);
}

/** Those that are earned, and then those that are still to earn. */
export function achievementsScreen(
  context: Context,
  games: readonly GameStatistics[],
  name: string,
  achievements: Achievements,
): Screen {
  const { say } = context;
  const words = say.achievements;
  const lineOf = ({ title, goal, earnedAt }: AchievementEntry): string =>
    earnedAt === undefined
      ? `🔒 ${title}\n-# ${goal}`
      : `🎖️ **${title}**${dot}${say.format.day(calendarOf(context).dayOf(earnedAt))}\n-# ${goal}`;
  const sections = games.map((game) => {
    const entries = achievementEntries(game, achievements, say);
    const earned = entries.filter(({ earnedAt }) => earnedAt !== undefined);
    const heading = `### ${game.emoji} ${game.title(say)}${dot}${earned.length}/${entries.length}`;
    const inOrder = [...earned, ...entries.filter((entry) => !earned.includes(entry))];
    return entries.length > 0 && text(heading, ...inOrder.map(lineOf));
  });
  const intro = text(
    `### ${words.title(plain(name))}`,
    `-# ${words.rule}`,
    achievements.isThisServerOnly && `-# ${words.thisServerOnly}`,
    achievements.isPartial && `-# ${words.partial}`,
  );
  return screen([panel([intro, ...sections])]);
}
