import { present } from "../../games/lists.ts";
import type { PastGame } from "../../services/history/index.ts";
import { dot } from "../formats.ts";
import type { Sentences } from "../index.ts";
import type { CategoryView } from "./stats.ts";

/** A finished game's category and figures. `day` is the one on which it ended, in days since 1970. */
export function describePastGame(
  { category, durationMs, score, held, assisted }: PastGame,
  categories: readonly CategoryView[],
  day: number,
  say: Sentences,
): { readonly label: string | null; readonly figures: string } {
  const view = categories.find(({ name }) => name === category);
  const figures = present([
    say.format.day(day),
    view?.timed && durationMs !== null && say.format.duration(durationMs),
    score !== null && say.stats.score(score),
    held ? say.history.held : assisted && say.common.assisted,
  ]);
  return { label: view?.label ?? null, figures: figures.join(dot) };
}
