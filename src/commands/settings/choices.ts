import { z } from "zod";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import type { Sentences } from "../../i18n/index.ts";
import { cardBacks, deckStyles, themeNames } from "../../render/look.ts";
import type { Context } from "../contract.ts";
import { minesweeperPreferences } from "../minesweeper/preferences.ts";
import { changeCaller, displays, general, languageChoices, looks, playsPrivately } from "../preferences.ts";
import type { Choice } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import type { ChoiceName, SwitchName } from "./controls.ts";

/** A setting that is picked from a select. */
interface Setting {
  choices(context: Context): Choice[];
  save(context: Context, value: unknown): Promise<Context>;
}

interface Described<Value> {
  label(say: Sentences, value: Value): string;
  help?(say: Sentences, value: Value): string | undefined;
  current(context: Context): Value;
  save(context: Context, value: Value): Promise<Context>;
}

function setting<Value extends string>(
  values: readonly Value[],
  { label, help, current, save }: Described<Value>,
): Setting {
  return {
    choices: (context) =>
      values.map((value) => ({
        value,
        label: label(context.say, value),
        description: help?.(context.say, value),
        chosen: value === current(context),
      })),
    save: (context, value) => save(context, parseInput(context, z.enum(values), value)),
  };
}

export const settings: Readonly<Record<ChoiceName, Setting>> = {
  theme: setting(themeNames, {
    label: ({ settings: words }, theme) => words.line(words.theme, words.themes[theme]),
    help: (say, theme) => (theme === "high-contrast" ? say.settings.themeHelp[theme] : undefined),
    current: ({ player }) => looks.of(player).theme,
    save: (context, theme) => looks.change(context, { theme }),
  }),
  deck: setting(deckStyles, {
    label: ({ settings: words }, deck) => words.line(words.deck, words.decks[deck]),
    current: ({ player }) => looks.of(player).deck,
    save: (context, deck) => looks.change(context, { deck }),
  }),
  back: setting(cardBacks, {
    label: ({ settings: words }, back) => words.line(words.back, words.backs[back]),
    current: ({ player }) => looks.of(player).back,
    save: (context, back) => looks.change(context, { back }),
  }),
  display: setting(displays, {
    label: ({ settings: words, common }, display) => words.line(words.display, common.displays[display]),
    current: ({ player }) => general.of(player).display,
    save: (context, display) =>
      general.change(context, { display, displayRevision: general.of(context.player).displayRevision + 1 }),
  }),
  controls: setting(controlSchemes, {
    label: ({ minesweeper: words }, scheme) => words.setup.controlsLabel(words.controls[scheme]),
    help: (say, scheme) => say.minesweeper.setup.controls[scheme],
    current: ({ player }) => minesweeperPreferences.of(player).rules.controls,
    save: (context, controls) =>
      minesweeperPreferences.change(context, {
        rules: { ...minesweeperPreferences.of(context.player).rules, controls },
      }),
  }),
  language: setting(languageChoices, {
    label: ({ settings: words }, language) => words.line(words.language, words.languages[language]),
    current: ({ player }) => general.of(player).language,
    save: (context, language) => general.change(context, { language }),
  }),
};

interface Switch {
  isOn(context: Context): Promise<boolean> | boolean;
  save(context: Context, on: boolean): Promise<Context>;
}

export const switches: Readonly<Record<SwitchName, Switch>> = {
  follows: {
    isOn: ({ player }) => minesweeperPreferences.of(player).follows,
    save: (context, follows) => minesweeperPreferences.change(context, { follows }),
  },
  animations: {
    isOn: ({ player }) => general.of(player).animations,
    save: (context, animations) => general.change(context, { animations }),
  },
  private: {
    isOn: (context) => playsPrivately(context, null),
    // The last game's own choice is dropped too, or a bare start would go on repeating it.
    save: async (context, on) =>
      general.change(await minesweeperPreferences.change(context, { private: null }), { private: on }),
  },
  global: {
    isOn: ({ player }) => player.appearsGlobally,
    save: (context, appearsGlobally) => changeCaller(context, () => ({ appearsGlobally })),
  },
};
