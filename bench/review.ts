import type { Action } from "../src/games/minesweeper/actions.ts";
import { Field } from "../src/games/minesweeper/field.ts";
import { generateLayout } from "../src/games/minesweeper/generator/index.ts";
import { type Cell, cellCount } from "../src/games/minesweeper/grid.ts";
import { reviewGame } from "../src/games/minesweeper/review/review.ts";
import { playWritten } from "../src/games/minesweeper/review/written-game.ts";
import { type Rules, usualRules } from "../src/games/minesweeper/rules.ts";
import { presets } from "../src/games/minesweeper/sizes.ts";
import { analyze } from "../src/games/minesweeper/solver/probabilities.ts";
import { mean } from "../src/games/numbers.ts";
import { type Random, seededRandom } from "../src/games/random.ts";
import { mostReviewWork } from "../src/services/minesweeper/recording.ts";
import { cpuTimed } from "./cpu-time.ts";
import { target } from "./figures.ts";
import { sized } from "./size.ts";

const rules: Rules = { ...usualRules, size: presets.large, kind: "random" };
const longestReviewMs = 1000;

/** Picks the next cells to open, one a move, from those that hold no mine. So every game is played to the end. */
type Style = (faces: string, safe: readonly Cell[], random: Random) => readonly Cell[];

const anywhere: Style = (_, safe, random) => [safe[random.below(safe.length)] ?? 0];

const careful: Style = (faces, safe) => {
  const odds = analyze({ ...rules.size, faces })?.probabilities ?? [];
  const proven = safe.filter((cell) => odds[cell] === 0);
  return proven.length > 0 ? proven : safe.toSorted((a, b) => Number(odds[a]) - Number(odds[b])).slice(0, 1);
};

const styles: Record<string, Style> = {
  "guesses only when forced": careful,
  "often guesses for no reason": (faces, safe, random) =>
    random.below(3) === 0 ? anywhere(faces, safe, random) : careful(faces, safe, random).slice(0, 5),
  "opens safe cells in random order": anywhere,
};

function gameOf(style: Style, seed: string): { mines: Cell[]; moves: Action[][] } {
  const random = seededRandom(seed);
  const start = random.below(cellCount(rules.size));
  const { mines } = generateLayout({ size: rules.size, start, kind: rules.kind, seed }, () => false);
  const field = new Field(rules, mines, "#".repeat(cellCount(rules.size)));
  const moves: Action[][] = [];
  for (let cells: readonly Cell[] = [start]; ; ) {
    for (const action of cells.map((cell): Action => ({ verb: "open", cell }))) {
      if (field.skipReason(action)) continue;
      field.perform(action);
      moves.push([action]);
    }
    if (field.isCleared) return { mines: [...mines], moves };
    const { faces } = field;
    const safe = [...faces].flatMap((face, cell) => (face === "#" && !mines.includes(cell) ? [cell] : []));
    cells = style(faces, safe, random);
  }
}

/** The one option is how many games of each style. */
export async function run([count = sized("30", "1")]: readonly string[]): Promise<boolean> {
  return Object.entries(styles)
    .map(([name, style]) => {
      const games = Array.from({ length: Number(count) }, (_, index) => gameOf(style, `review/${index}`));
      const runs = games.map(({ mines, moves }) =>
        cpuTimed(() => reviewGame(playWritten(rules, mines, moves), mostReviewWork)),
      );
      const times = runs.map(({ ms }) => ms);
      const notes = mean(runs.map(({ result }) => result.notes.length));
      const whole = runs.filter(({ result }) => result.movesLeftOut === 0).length;
      console.log(`\nReview of a large board, won by a player who ${name}`);
      console.log(
        `  mean ${mean(times).toFixed(0)} ms of CPU, ${notes.toFixed(0)} notes, ${whole} of ${runs.length} whole`,
      );
      const slowest = Math.max(...times);
      return target(
        `slowest ${slowest.toFixed(0)} ms of CPU (under ${longestReviewMs})`,
        slowest < longestReviewMs,
      );
    })
    .every(Boolean);
}
