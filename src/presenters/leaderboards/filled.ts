import { periods, readHaveRows } from "../../services/leaderboards/index.ts";
import { readStep } from "../../services/leaderboards/steps.ts";
import type { Reader } from "../reader.ts";
import type { Facet, Picked, RankedGame, RankedGames, Ranking } from "./contract.ts";
import { type Selection, scopesOf } from "./selection.ts";

/** Every way to pick a value of each facet. */
function picksOf(facets: readonly Facet[]): Picked[] {
  return facets
    .reduce<string[][]>(
      (heads, { values }) => heads.flatMap((head) => values.map((it) => [...head, it])),
      [[]],
    )
    .map((words) => (facet) => facet.values.find((value) => words.includes(value)) ?? facet.values[0]);
}

function listsOf({ guildId }: Reader, game: RankedGame, ranking: Ranking): Selection[] {
  const spans = ranking.periodic ? (ranking.periods ?? periods) : (["all"] as const);
  return scopesOf(ranking)
    .filter((scope) => guildId !== null || scope === "global")
    .flatMap((scope) =>
      spans.flatMap((period) =>
        picksOf(ranking.facets).map((picked) => ({ game, ranking, scope, period, picked })),
      ),
    );
}

/** With rows or not, and always in the same order. */
export function everyList(reader: Reader, games: RankedGames): Selection[] {
  return games.flatMap((game) => game.rankings.flatMap((ranking) => listsOf(reader, game, ranking)));
}

/** Every list that has a row for this reader, in the order of the games, their rankings and their facets. */
export async function readFilledLists(reader: Reader, games: RankedGames): Promise<Selection[]> {
  const all = everyList(reader, games);
  const stored = all.filter(({ ranking }) => !ranking.periodsWithRows);
  const haveRows = await readStep(reader, () =>
    readHaveRows(
      reader,
      stored.map(({ ranking, picked, scope, period }) => ({
        board: ranking.board(reader, picked, period).name,
        scope,
        period,
      })),
    ),
  );
  const filled = new Set(stored.filter((_, at) => haveRows[at]));
  for (const ranking of new Set(all.map((list) => list.ranking))) {
    const spans = await ranking.periodsWithRows?.(reader);
    for (const list of all) if (list.ranking === ranking && spans?.includes(list.period)) filled.add(list);
  }
  return all.filter((list) => filled.has(list));
}
