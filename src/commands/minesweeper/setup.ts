import { z } from "zod";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules, rulesSchema } from "../../games/minesweeper/rules.ts";
import { boardKinds, presetNames, presets, type Size } from "../../games/minesweeper/sizes.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { saveRules, sizeFor } from "../../services/minesweeper/choices.ts";
import { chooseDisplay, chooseOptions } from "../../services/play/display-options.ts";
import { displays } from "../../services/preferences/general.ts";
import { playsPrivately, setNickname } from "../../services/preferences/profile.ts";
import type { Answer, Context, ControlHandler, Press } from "../contract.ts";
import { nicknameForm } from "../preferences/nickname.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { form } from "../ui/forms.ts";
import { plain } from "../ui/markdown.ts";
import { type Choices, lastChoices, packChoices, unpackChoices } from "./choices.ts";
import { controls, type SetupField } from "./controls.ts";
import { setupScreen } from "./screens/setup.ts";

// Every control of the set-up screen carries the choices that it shows. They are remembered too, for a bare start.

const longestNumber = 6;

function changed(context: Context, { rules, options }: Choices, field: SetupField, value: string): Choices {
  const one = <Value extends string>(values: readonly Value[]): Value => parseInput(z.enum(values), value);
  switch (field) {
    case "size":
      return { options, rules: { ...rules, size: presets[one(presetNames)] } };
    case "kind":
      return { options, rules: { ...rules, kind: one(boardKinds) } };
    case "controls":
      return { options, rules: { ...rules, controls: one(controlSchemes) } };
    case "flags":
      return { options, rules: { ...rules, flags: one(flagRules) } };
    case "limit":
      return { options, rules: parseInput(rulesSchema, { ...rules, timeLimit: Number(value) || null }) };
    case "display":
      return { rules, options: { ...options, display: chooseDisplay(context, one(displays)) } };
    case "private":
      return {
        rules,
        options: {
          ...chooseOptions(context, undefined, one(["true", "false"]) === "true"),
          display: options.display,
        },
      };
  }
}

async function save(context: Context, choices: Choices): Promise<Answer> {
  const prefersPrivate = await playsPrivately(context);
  await saveRules(context, choices.rules, boardPreferences.changes(choices.options));
  return update(setupScreen(context, choices, prefersPrivate));
}

function customSizeForm(context: Context, choices: Choices): Answer {
  const words = context.say.minesweeper.setup;
  const { size } = choices.rules;
  const fieldFor = (id: keyof Size) => ({
    id,
    label: words[id],
    value: String(size[id]),
    longest: longestNumber,
  });
  return form(context, controls.customSize.id(packChoices(context, choices)), words.customTitle, [
    fieldFor("width"),
    fieldFor("height"),
    { ...fieldFor("mines"), help: words.minesHelp, optional: true },
  ]);
}

function sizeTyped({ say }: Context, { fields }: Press, last: Size): Size {
  const numberIn = (typed = ""): number => {
    if (/^\s*-?\d{1,6}\s*$/.test(typed)) return Number(typed);
    throw new InputError(say.minesweeper.setup.notANumber(plain(typed.slice(0, longestNumber))));
  };
  const grid = { width: numberIn(fields.width), height: numberIn(fields.height) };
  return sizeFor({ ...grid, mines: fields.mines?.trim() ? numberIn(fields.mines) : undefined }, last);
}

export const setupControls: readonly ControlHandler[] = [
  controls.setup.handle(async (context) =>
    postPrivately(setupScreen(context, lastChoices(context), await playsPrivately(context))),
  ),

  controls.setupChoice.handle(
    async (context, { field, value: pressed, ...shown }, { values: [value = pressed] }) => {
      const choices = unpackChoices(context, shown);
      return field === "size" && value === "custom"
        ? customSizeForm(context, choices)
        : save(context, changed(context, choices, field, value));
    },
  ),

  controls.customSize.handle((context, shown, press) => {
    const { rules, options } = unpackChoices(context, shown);
    return save(context, { options, rules: { ...rules, size: sizeTyped(context, press, rules.size) } });
  }),

  controls.askNickname.handle(async (context, shown) => nicknameForm(context, controls.nickname.id(shown))),

  controls.nickname.handle(async (context, shown, { fields }) => {
    const [choices, prefersPrivate] = [unpackChoices(context, shown), await playsPrivately(context)];
    return update(setupScreen(await setNickname(context, fields.nickname ?? ""), choices, prefersPrivate));
  }),
];
