import { isDaily } from "../../../games/minesweeper/modes.ts";
import { dailyStreakBoard, modeCategories, streakBoard } from "../../../games/minesweeper/rankings.ts";
import { boardKinds, presetNames } from "../../../games/minesweeper/sizes.ts";
import type { Sentences } from "../../index.ts";
import type { CategoryView } from "../stats.ts";

/** A player can have any number of custom sizes, and a message has only so much room. */
const customSizesShown = 3;

function sizeView(say: Sentences, name: string, label: string): CategoryView {
  const streaks = boardKinds.map((it) => ({ name: streakBoard(name, it), label: say.minesweeper.kinds[it] }));
  return { name, label, timed: true, streaks };
}

export function categories(say: Sentences, played: readonly string[]): CategoryView[] {
  const { modes } = say.minesweeper;
  const named: readonly string[] = [...presetNames, ...modeCategories];
  const custom = played.filter((name) => !named.includes(name)).slice(0, customSizesShown);
  return [
    ...presetNames.map((name) => sizeView(say, name, say.minesweeper.sizes[name])),
    ...custom.map((name) => sizeView(say, name, name)),
    ...modeCategories.map((mode) => {
      const timed = isDaily({ mode });
      return { name: mode, label: modes[mode], timed, streaks: timed ? [{ name: dailyStreakBoard }] : [] };
    }),
  ];
}
