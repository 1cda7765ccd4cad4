import { z } from "zod";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules, rulesSchema } from "../../games/minesweeper/rules.ts";
import { boardKinds, presetNames, presets, usualMines } from "../../games/minesweeper/sizes.ts";
import { type Answer, type Context, type ControlHandler, type Entered, Refusal } from "../contract.ts";
import { chooseDisplay, displays } from "../preferences.ts";
import { nicknameForm, saveNickname } from "../settings/nickname.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { form } from "../ui/forms.ts";
import { plain } from "../ui/markdown.ts";
import { type Choices, checkedSize, lastChoices } from "./choices.ts";
import { controls, type SetupField } from "./controls.ts";
import { minesweeperPreferences } from "./preferences.ts";
import { setupScreen } from "./screens/setup.ts";

// The set-up screen edits the settings that the next game starts with.

const longestNumber = 6;

function changesFor(context: Context, field: SetupField, value: string | undefined): Partial<Choices> {
  const { rules } = lastChoices(context);
  const one = <Value extends string>(values: readonly Value[]): Value =>
    parseInput(context, z.enum(values), value);
  switch (field) {
    case "size":
      return { rules: { ...rules, size: presets[one(presetNames)] } };
    case "kind":
      return { rules: { ...rules, kind: one(boardKinds) } };
    case "controls":
      return { rules: { ...rules, controls: one(controlSchemes) } };
    case "flags":
      return { rules: { ...rules, flags: one(flagRules) } };
    case "limit":
      return { rules: parseInput(context, rulesSchema, { ...rules, timeLimit: Number(value) || null }) };
    case "display":
      return { display: chooseDisplay(context.player, one(displays)) };
    case "private":
      return { private: one(["true", "false"]) === "true" };
  }
}

async function change(context: Context, changes: Partial<Choices>): Promise<Answer> {
  return update(await setupScreen(await minesweeperPreferences.change(context, changes)));
}

function customSizeForm(context: Context): Answer {
  const words = context.say.minesweeper.setup;
  const { size } = lastChoices(context).rules;
  return form(controls.customSize.id({}), words.customTitle, [
    { id: "width", label: words.width, value: String(size.width), longest: longestNumber },
    { id: "height", label: words.height, value: String(size.height), longest: longestNumber },
    { id: "mines", label: words.mines, help: words.minesHelp, longest: longestNumber, optional: true },
  ]);
}

function saveCustomSize(context: Context, { fields }: Entered): Promise<Answer> {
  const { say } = context;
  const numberIn = (typed = ""): number => {
    if (/^\s*-?\d{1,6}\s*$/.test(typed)) return Number(typed);
    throw new Refusal(say.minesweeper.setup.notANumber(plain(typed.slice(0, longestNumber))));
  };
  const grid = { width: numberIn(fields.width), height: numberIn(fields.height) };
  const size = checkedSize(
    { ...grid, mines: fields.mines?.trim() ? numberIn(fields.mines) : usualMines(grid) },
    say,
  );
  return change(context, { rules: { ...lastChoices(context).rules, size } });
}

export const setupControls: readonly ControlHandler[] = [
  controls.setup.handle(async (context) => postPrivately(await setupScreen(context))),

  controls.setupChoice.handle(async (context, { field, value: pressed }, { values: [value = pressed] }) =>
    field === "size" && value === "custom"
      ? customSizeForm(context)
      : change(context, changesFor(context, field, value)),
  ),

  controls.customSize.handle((context, _, entered) => saveCustomSize(context, entered)),

  controls.askNickname.handle(async (context) => nicknameForm(context, controls.nickname.id({}))),

  controls.nickname.handle(async (context, _, entered) =>
    update(await setupScreen(await saveNickname(context, entered))),
  ),
];
