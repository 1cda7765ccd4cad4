import { z } from "zod";
import { periods } from "../../storage/leaderboards/lists.ts";
import type { Context, Feature, SlashCommand } from "../contract.ts";
import { post, update } from "../ui/answers.ts";
import type { Maybe } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import { choiceOption, described } from "../ui/definitions.ts";
import type { RankedGames } from "./contract.ts";
import { browseControl } from "./controls.ts";
import { openControl, wordSeparator, wordsSchema } from "./link.ts";
import { leaderboardScreen } from "./screen.ts";
import { facetsOf, resolveSelection, type Selection, scopes, wordsOf } from "./selection.ts";

const wordListSchema = z.array(wordsSchema);

export function leaderboardFeature(games: RankedGames): Feature {
  const command: SlashCommand = {
    definition: definitionFor(games),
    async run(context, options) {
      const words = parseInput(context, wordListSchema, Object.values(options));
      const selection = await resolveSelection(context, games, words);
      return post(
        await leaderboardScreen(context, games, selection, 0, unmet(context, selection, words)),
        false,
      );
    },
  };
  const open = openControl.handle(async (context, { words }) => {
    const selection = await resolveSelection(context, games, words.split(wordSeparator));
    return post(await leaderboardScreen(context, games, selection, 0), true);
  });
  const browse = browseControl.handle(async (context, { owner, words, page }, { values }) => {
    const wanted = [...parseInput(context, wordListSchema, values), words];
    const selection = await resolveSelection(
      context,
      games,
      wanted.flatMap((it) => it.split(wordSeparator)),
    );
    const shown = await leaderboardScreen(context, games, selection, page);
    return owner === context.caller.userId ? update(shown) : post(shown, true);
  });
  return { command, controls: [open, browse] };
}

/** Says so when the options ask for a leaderboard that does not exist, such as streaks by week. */
function unmet({ say }: Context, selection: Selection, words: readonly string[]): Maybe<string> {
  const shown = wordsOf(selection);
  const ignored = words.filter((word) => !shown.includes(word));
  if (ignored.includes("server")) return say.leaderboard.noServerHere;
  return ignored.length > 0 && say.leaderboard.nearest;
}

function definitionFor(games: RankedGames): SlashCommand["definition"] {
  const rankings = [...new Set(games.flatMap((game) => game.rankings).map((ranking) => ranking.name))];
  return {
    ...described((say) => say.leaderboard.command),
    options: [
      choiceOption(
        (say) => say.leaderboard.options.game,
        games.map((game) => game.word),
        (say, word) => games.find((game) => game.word === word)?.title(say) ?? word,
      ),
      choiceOption(
        (say) => say.leaderboard.options.ranking,
        rankings,
        (say, name) => say.leaderboard.rankings[name],
      ),
      choiceOption(
        (say) => say.leaderboard.options.scope,
        scopes,
        (say, scope) => say.leaderboard.scopes[scope],
      ),
      choiceOption(
        (say) => say.leaderboard.options.period,
        periods,
        (say, period) => say.leaderboard.periods[period],
      ),
      ...facetsOf(games).map((facet) => choiceOption(facet.option, facet.values, facet.label)),
    ],
  };
}
