import { type Sentences, sentences } from "../../i18n/index.ts";
import type { Facet, RankedGames } from "../../presenters/leaderboards/contract.ts";
import { periods, scopes } from "../../services/leaderboards/index.ts";
import type { SlashCommand } from "../contract.ts";
import { choiceOption, described, gameOption, type Wording } from "../ui/definitions.ts";

/** Discord refuses a command with two options of one name, so facets that share a name share an option. */
function facetOptions(games: RankedGames): ReturnType<typeof choiceOption>[] {
  const facets = [...new Set(games.flatMap((game) => game.rankings).flatMap((ranking) => ranking.facets))];
  const nameOf = (facet: Facet): string => facet.option(sentences.en).name;
  return facets
    .filter((facet) => facet === facets.find((other) => nameOf(other) === nameOf(facet)))
    .map((first) => {
      const namesakes = facets.filter((facet) => nameOf(facet) === nameOf(first));
      const shared: Wording = (say) => ({ ...first.option(say), description: say.leaderboard.choose.kind });
      return choiceOption(
        namesakes.length > 1 ? shared : first.option,
        [...new Set(namesakes.flatMap((facet) => facet.values))],
        (say, value) => (namesakes.find((facet) => facet.values.includes(value)) ?? first).label(say, value),
      );
    });
}

export function definitionFor(games: RankedGames): SlashCommand["definition"] {
  const option =
    (name: keyof Sentences["leaderboard"]["options"]): Wording =>
    (say) =>
      say.leaderboard.options[name];
  const rankings = games.flatMap((game) => game.rankings);
  return {
    ...described((say) => say.leaderboard.command),
    options: [
      gameOption(option("game"), games),
      choiceOption(
        option("ranking"),
        [...new Set(rankings.map(({ name }) => name))],
        (say, name) => rankings.find((ranking) => ranking.name === name)?.title(say) ?? name,
      ),
      choiceOption(option("scope"), scopes, (say, scope) => say.leaderboard.scopes[scope]),
      choiceOption(option("period"), periods, (say, period) => say.leaderboard.periods[period]),
      ...facetOptions(games),
    ],
  };
}
