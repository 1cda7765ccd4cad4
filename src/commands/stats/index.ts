import { nullOn } from "../../common/refusal.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { eventStatistics } from "../../presenters/events/statistics.ts";
import { plottable, plottedSection, readReport } from "../../presenters/stats/report.ts";
import { mostTimes } from "../../render/stats/card.ts";
import { readAchievements } from "../../services/achievements/index.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import { readStatistics, readWins } from "../../services/stats/index.ts";
import { achievementsControl, achievementsScreen } from "../achievements/screen.ts";
import type { Answer, Context, Feature, Screen } from "../contract.ts";
import { share } from "../play/sharing.ts";
import { post, privateNote, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { described, namedUserSchema, userOption } from "../ui/definitions.ts";
import type { GameStatistics } from "./contract.ts";
import { runningScoreLines } from "./running-score.ts";
import { plotControl, shareControl, statsScreen } from "./screen.ts";

async function show(
  context: Context,
  games: readonly GameStatistics[],
  userId: string,
  isPrivate: boolean,
  plot?: string | number,
): Promise<Screen> {
  const report = await readReport(context, games, await readStatistics(context, userId));
  const plotted = typeof plot === "number" ? plottable(report)[plot] : plottedSection(report, plot);
  const wins = plotted
    ? await readWins(context, userId, plotted.tally, { order: "latest", count: mostTimes })
    : [];
  const remark = await games
    .find((game) => game === plotted?.game)
    ?.aboutWins?.(
      context,
      wins.map(({ gameId }) => gameId),
    );
  const runningScores = await runningScoreLines(context, games, userId);
  return statsScreen(context, { report, plotted, wins, runningScores, remark }, isPrivate);
}

/** Where a player's statistics cannot be shown, the viewer still gets their own score against them. */
async function answer(context: Context, games: readonly GameStatistics[], userId: string): Promise<Answer> {
  try {
    const isPrivate = await playsPrivately(context);
    return post(await show(context, games, userId, isPrivate), isPrivate);
  } catch (error) {
    nullOn("stats-not-shared", "no-results-of-theirs")(error);
    const lines = await runningScoreLines(context, games, userId);
    if (lines.length === 0) throw error;
    return privateNote([...lines, `-# ${context.say.common.problems["stats-not-shared"]}`].join("\n"));
  }
}

export function statsFeature(games: readonly GameStatistics[]): Feature {
  const choosePlot = plotControl.handle(async (context, { owner, userId }, press) => {
    const isOwn = owner === context.userId;
    const shown = await show(context, games, userId, press.isOnPrivateMessage || !isOwn, press.values[0]);
    return isOwn ? update(shown) : post(shown, true);
  });
  const shareStats = shareControl.handle(async (context, { userId, plot }, press) =>
    share(context, press, await show(context, games, userId, false, plot)),
  );
  const listAchievements = achievementsControl.handle(async (context, { userId }) => {
    const { name } = await readStatistics(context, userId);
    return post(
      achievementsScreen(context, [...games, eventStatistics], name, await readAchievements(context, userId)),
      true,
    );
  });
  return {
    command: {
      definition: {
        ...described((say) => say.stats.command),
        options: [userOption((say) => say.stats.userOption)],
      },
      async run(context, options) {
        const user = parseInput(namedUserSchema.optional(), options.user);
        if (user?.isBot) throw new InputError(context.say.stats.bot);
        return answer(context, games, (user ?? context).userId);
      },
    },
    controls: [choosePlot, shareStats, listAchievements],
  };
}
