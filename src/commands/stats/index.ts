import { nullOn } from "../../refusal.ts";
import { mostTimes } from "../../render/stats/card.ts";
import { readAchievements } from "../../services/achievements.ts";
import { readStatistics, readWins } from "../../services/rankings.ts";
import { type Answer, type Context, type Feature, InputError, type Screen } from "../contract.ts";
import { post, privateNote, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { described, namedUserSchema, userOption } from "../ui/definitions.ts";
import { achievementsControl, achievementsScreen } from "./achievements-screen.ts";
import type { GameStatistics } from "./contract.ts";
import { plottedSection, readReport } from "./report.ts";
import { runningScoreLines } from "./running-score.ts";
import { plotControl, statsScreen } from "./screen.ts";

async function show(
  context: Context,
  games: readonly GameStatistics[],
  userId: string,
  plot?: string,
): Promise<Screen> {
  const report = await readReport(context, games, await readStatistics(context, userId));
  const plotted = plottedSection(report, plot);
  const wins = plotted
    ? await readWins(context, userId, plotted.tally, { order: "latest", count: mostTimes })
    : [];
  const remark = await plotted?.game.aboutWins?.(
    context,
    wins.map(({ gameId }) => gameId),
  );
  return statsScreen(context, report, plotted, wins, await runningScoreLines(context, games, userId), remark);
}

/** Where a player's statistics cannot be shown, the viewer still gets their own score against them. */
async function answer(context: Context, games: readonly GameStatistics[], userId: string): Promise<Answer> {
  try {
    return post(await show(context, games, userId), false);
  } catch (error) {
    nullOn("stats-not-shared", "no-results-of-theirs")(error);
    const lines = await runningScoreLines(context, games, userId);
    if (lines.length === 0) throw error;
    return privateNote([...lines, `-# ${context.say.stats.notShared}`].join("\n"));
  }
}

export function statsFeature(games: readonly GameStatistics[]): Feature {
  const choosePlot = plotControl.handle(async (context, { owner, userId }, { values }) => {
    const shown = await show(context, games, userId, values[0]);
    return owner === context.userId ? update(shown) : post(shown, true);
  });
  const listAchievements = achievementsControl.handle(async (context, { userId }) => {
    const { name } = await readStatistics(context, userId);
    return post(achievementsScreen(context, games, name, await readAchievements(context, userId)), true);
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
    controls: [choosePlot, listAchievements],
  };
}
