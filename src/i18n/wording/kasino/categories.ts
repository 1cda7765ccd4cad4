import { variants } from "../../../games/kasino/house-rules.ts";
import { categoryOf, ratingBoard, streakBoard } from "../../../games/kasino/rankings.ts";
import { levels } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../index.ts";
import type { CategoryView } from "../stats.ts";

export function categories(say: Sentences): CategoryView[] {
  const words = say.kasino.categories;
  const solo = variants.flatMap((played) =>
    levels.map((against) => ({
      name: categoryOf(against, played),
      label: played === "laisto" ? words.laisto(say.kasino.levels[against]) : words[against],
      timed: false,
      streaks: [{ name: streakBoard(against, played) }],
    })),
  );
  const friends = { name: "friends", label: words.friends, timed: false, streaks: [] };
  return [...solo, { ...friends, ladder: ratingBoard, headToHead: true }];
}
