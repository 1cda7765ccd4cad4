import { z } from "zod";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules, type Rules, timeLimits } from "../../games/minesweeper/rules.ts";
import {
  boardKinds,
  presetNames,
  presets,
  type Size,
  sizeProblem,
  usualMines,
} from "../../games/minesweeper/sizes.ts";
import type { Sentences } from "../../i18n/index.ts";
import { type Context, type Options, Refusal } from "../contract.ts";
import { chooseDisplay, displays } from "../preferences.ts";
import { parseInput } from "../ui/controls.ts";
import type { Wishes } from "../wishes.ts";
import { minesweeperPreferences } from "./preferences.ts";

/** Everything that a player chooses for a new game. */
export interface Choices extends Wishes {
  readonly rules: Rules;
}

const optionsSchema = z
  .object({
    size: z.enum(presetNames),
    width: z.number(),
    height: z.number(),
    mines: z.number(),
    board: z.enum(boardKinds),
    controls: z.enum(controlSchemes),
    display: z.enum(displays),
    "time-limit": z.number(),
    flags: z.enum(flagRules),
    private: z.boolean(),
  })
  .partial();

type Given = z.infer<typeof optionsSchema>;

export function checkedSize(size: Size, say: Sentences): Size {
  const problem = sizeProblem(size);
  if (!problem) return size;
  const { refusals } = say.minesweeper;
  throw new Refusal(
    problem.code === "one-cell"
      ? refusals.oneCell
      : refusals[problem.code](String(problem.given), problem.most),
  );
}

/** One side alone makes a square, and `mines` alone changes the mines of the size that is given or remembered. */
function sizeFrom(given: Given, last: Size, say: Sentences): Size {
  const width = given.width ?? given.height;
  const height = given.height ?? given.width;
  if (width === undefined || height === undefined) {
    const size = given.size ? presets[given.size] : last;
    return checkedSize({ ...size, mines: given.mines ?? size.mines }, say);
  }
  if (given.size) throw new Refusal(say.minesweeper.refusals.sizeAndCustom);
  return checkedSize({ width, height, mines: given.mines ?? usualMines({ width, height }) }, say);
}

function timeLimitFrom(seconds: number | undefined, say: Sentences): number | null {
  if (seconds === undefined) return null;
  const { shortest, longest } = timeLimits;
  if (Number.isInteger(seconds) && seconds >= shortest && seconds <= longest) return seconds;
  throw new Refusal(say.minesweeper.refusals.timeLimit(shortest, longest));
}

export function lastChoices({ player }: Context): Choices {
  const { follows: _, ...choices } = minesweeperPreferences.of(player);
  return choices;
}

/**
 * What the options ask for, with the rest as it was last time. A time limit, the flag rule and privacy
 * are left out of that: no option could switch a time limit off again.
 */
export function choicesFrom(context: Context, options: Options): Choices {
  const given = parseInput(context, optionsSchema, options);
  const last = lastChoices(context);
  return {
    rules: {
      size: sizeFrom(given, last.rules.size, context.say),
      kind: given.board ?? last.rules.kind,
      controls: given.controls ?? last.rules.controls,
      flags: given.flags ?? "anywhere",
      timeLimit: timeLimitFrom(given["time-limit"], context.say),
    },
    display: chooseDisplay(context.player, given.display) ?? last.display,
    private: given.private ?? null,
  };
}
