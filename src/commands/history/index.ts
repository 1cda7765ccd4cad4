import { z } from "zod";
import { type Cursor, readHistory } from "../../services/history/index.ts";
import type { Context, Feature, Screen } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { described, gameOption } from "../ui/definitions.ts";
import { allGames, controls, historyScreen } from "./screen.ts";

export function historyFeature(games: readonly GameFeature[]): Feature {
  const rankings = games.map((game) => game.rankings);
  const wordSchema = z.enum([allGames, ...rankings.map(({ word }) => word)]).default(allGames);

  async function show(context: Context, asked: unknown, cursor?: Cursor): Promise<Screen> {
    const word = parseInput(wordSchema, asked);
    const names = rankings.filter((game) => [game.word, allGames].includes(word)).map(({ name }) => name);
    return {
      ...historyScreen(context, games, word, await readHistory(context, names, cursor)),
      isSecret: true,
    };
  }

  return {
    command: {
      definition: {
        ...described((say) => say.history.command),
        options: [gameOption((say) => say.history.gameOption, rankings)],
      },
      run: async (context, options) => postPrivately(await show(context, options.game)),
    },
    controls: [
      controls.page.handle(async (context, { game, ...cursor }) => update(await show(context, game, cursor))),
      controls.game.handle(async (context, _, { values }) => update(await show(context, values[0]))),
    ],
  };
}
