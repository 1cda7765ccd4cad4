import { z } from "zod";
import type { Context, Feature, Screen, SlashCommand } from "../contract.ts";
import { post, update } from "../ui/answers.ts";
import type { Maybe } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import type { RankedGames } from "./contract.ts";
import { browseControl } from "./controls.ts";
import { definitionFor } from "./definition.ts";
import { openControl, wordSeparator, wordsSchema } from "./link.ts";
import { readBoard } from "./reading.ts";
import { leaderboardScreen } from "./screen.ts";
import { type Selection, wordsOf } from "./selection.ts";

const wordListSchema = z.array(wordsSchema);

/** Says so when the options ask for a leaderboard that does not exist, such as streaks by week. */
function unmet({ say }: Context, selection: Selection, words: readonly string[]): Maybe<string> {
  const shown = wordsOf(selection);
  const ignored = words.filter((word) => !shown.includes(word));
  if (ignored.includes("server")) return say.leaderboard.noServerHere;
  return ignored.length > 0 && say.leaderboard.nearest;
}

export function leaderboardFeature(games: RankedGames): Feature {
  async function show(
    context: Context,
    lists: readonly string[],
    pageNumber: number,
    explainsUnmet = false,
  ): Promise<Screen> {
    const words = lists.flatMap((list) => list.split(wordSeparator));
    const shown = await readBoard(context, games, words, pageNumber);
    return leaderboardScreen(context, games, shown, explainsUnmet && unmet(context, shown.selection, words));
  }

  const command: SlashCommand = {
    definition: definitionFor(games),
    run: async (context, options) =>
      post(await show(context, parseInput(wordListSchema, Object.values(options)), 0, true), false),
  };
  const open = openControl.handle(async (context, { words }) => post(await show(context, [words], 0), true));
  const browse = browseControl.handle(async (context, { owner, words, page }, { values }) => {
    const shown = await show(context, [...parseInput(wordListSchema, values), words], page);
    return owner === context.userId ? update(shown) : post(shown, true);
  });
  return { command, controls: [open, browse] };
}
