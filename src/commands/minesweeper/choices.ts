import { z } from "zod";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules, type Rules, rulesSchema } from "../../games/minesweeper/rules.ts";
import { boardKinds, presetNames } from "../../games/minesweeper/sizes.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { lastRules, rulesFor } from "../../services/minesweeper/choices.ts";
import {
  chooseOptions,
  type DisplayOptions,
  optionFields,
  packOptions,
  staysPrivate,
  unpackOptions,
} from "../../services/play/display-options.ts";
import { displays } from "../../services/preferences/general.ts";
import type { Context, Options } from "../contract.ts";
import { field, parseInput } from "../ui/controls.ts";

/** Everything that a player chooses for a new game. */
export interface Choices {
  readonly rules: Rules;
  readonly options: DisplayOptions;
}

export function lastChoices(context: Context): Choices {
  const last = boardPreferences.of(context);
  return {
    rules: lastRules.of(context).rules,
    options: { ...chooseOptions(context, undefined, staysPrivate(context, last)), display: last.display },
  };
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

export function choicesFrom(context: Context, given: Options): Choices {
  const { size, board, "time-limit": timeLimit, display, ...asked } = parseInput(optionsSchema, given);
  const options = chooseOptions(context, display, asked.private);
  return {
    rules: rulesFor(context, { ...asked, preset: size, kind: board, timeLimit }),
    options: { ...options, display: options.display ?? boardPreferences.of(context).display },
  };
}

/** How a control carries the choices that its screen showed, with 0 for no time limit. */
export const choiceFields = {
  width: field.count,
  height: field.count,
  mines: field.count,
  kind: z.enum(boardKinds),
  controls: z.enum(controlSchemes),
  flags: z.enum(flagRules),
  limit: field.count,
  ...optionFields,
};

export const optionalChoiceFields = z.object(choiceFields).partial().shape;

export type PackedChoices = z.infer<z.ZodObject<typeof choiceFields>>;

export function packChoices(
  context: Context,
  { rules: { size, timeLimit, ...rules }, options }: Choices,
): PackedChoices {
  return { ...size, ...rules, limit: timeLimit ?? 0, ...packOptions(context, options) };
}

/** A control that carries none stands for the player's last ones. */
export function unpackChoices(context: Context, packed: Partial<PackedChoices>): Choices {
  if (packed.display === undefined || packed.private === undefined) return lastChoices(context);
  return {
    rules: parseInput(rulesSchema, { ...packed, size: packed, timeLimit: packed.limit || null }),
    options: unpackOptions(context, { display: packed.display, private: packed.private }),
  };
}
