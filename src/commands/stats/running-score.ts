import { dot } from "../../i18n/formats.ts";
import { readRunningScore } from "../../services/stats/index.ts";
import type { Context } from "../contract.ts";
import { plain } from "../ui/markdown.ts";
import type { GameStatistics } from "./contract.ts";

/** The viewer against another player, in each game that they have played against each other. */
export async function runningScoreLines(
  context: Context,
  games: readonly GameStatistics[],
  userId: string,
): Promise<string[]> {
  const { say } = context;
  const viewer = plain(context.nickname ?? context.name);
  const lines: string[] = [];
  for (const game of games) {
    for (const { name } of game.categories(say, []).filter(({ headToHead }) => headToHead)) {
      const score = await readRunningScore(context, userId, { game: game.name, category: name });
      if (!score) continue;
      const figures = say.stats.runningScore(viewer, score.thisYear.join("–"), score.allTime.join("–"));
      lines.push(`⚔️ ${game.title(say)}${dot}${figures}`);
    }
  }
  return lines;
}
