import { themeNames } from "../../render/look.ts";
import { setAppearsGlobally, setPlaysPrivately } from "../../services/players.ts";
import { displays, general, languageChoices, looks, sentencesFor } from "../preferences.ts";
import { type SettingGroup, setting } from "./contract.ts";

/** The settings that belong to no one game. */
export const generalSettings: SettingGroup = {
  choices: {
    theme: setting(themeNames, {
      label: ({ settings: words }, theme) => words.line(words.theme, words.themes[theme]),
      help: (say, theme) => (theme === "high-contrast" ? say.settings.themeHelp[theme] : undefined),
      current: (context) => looks.of(context).theme,
      save: (context, theme) => looks.change(context, { theme }),
    }),
    display: setting(displays, {
      label: ({ settings: words, common }, display) => words.line(words.display, common.displays[display]),
      current: (context) => general.of(context).display,
      save: (context, display) =>
        general.change(context, { display, displayRevision: general.of(context).displayRevision + 1 }),
    }),
    language: setting(languageChoices, {
      label: ({ settings: words }, language) => words.line(words.language, words.languages[language]),
      current: (context) => general.of(context).language,
      async save(context, language) {
        const changed = await general.change(context, { language });
        return { ...changed, say: sentencesFor(changed, context.locale) };
      },
    }),
  },
  switches: {
    private: {
      label: (say) => say.settings.private,
      isOn: (_, playsPrivately) => playsPrivately,
      save: setPlaysPrivately,
    },
    global: {
      label: (say) => say.settings.global,
      isOn: (context) => context.appearsGlobally,
      save: setAppearsGlobally,
    },
    animations: {
      label: (say) => say.settings.animations,
      isOn: (context) => general.of(context).animations,
      save: (context, animations) => general.change(context, { animations, hasChosenAnimations: true }),
    },
  },
};
