import { sentencesFor } from "../../i18n/wording/language.ts";
import { themeNames } from "../../render/appearance.ts";
import {
  changeGeneral,
  displays,
  general,
  languageChoices,
  looks,
} from "../../services/preferences/general.ts";
import { setAppearsGlobally, setPlaysPrivately } from "../../services/preferences/profile.ts";
import { type SettingGroup, setting } from "./contract.ts";

/** The settings that belong to no one game. */
export const generalSettings: SettingGroup = {
  choices: {
    theme: setting(themeNames, {
      section: "looks",
      label: ({ settings: words }, theme) => words.line(words.theme, words.themes[theme]),
      help: (say, theme) => (theme === "high-contrast" ? say.settings.themeHelp[theme] : undefined),
      current: (context) => looks.of(context).theme,
      save: (context, theme) => looks.change(context, { theme }),
    }),
    display: setting(displays, {
      section: "looks",
      label: ({ settings: words, common }, display) => words.line(words.display, common.displays[display]),
      current: (context) => general.of(context).display,
      save: (context, display) => changeGeneral(context, { display }),
    }),
    language: setting(languageChoices, {
      section: "profile",
      label: ({ settings: words }, language) => words.line(words.language, words.languages[language]),
      current: (context) => general.of(context).language,
      async save(context, language) {
        const changed = await changeGeneral(context, { language });
        return { ...changed, say: sentencesFor(changed, context.locale) };
      },
    }),
  },
  switches: {
    private: {
      label: (say) => say.settings.private,
      help: (say) => say.settings.privateHelp,
      isOn: (_, playsPrivately) => playsPrivately,
      save: setPlaysPrivately,
    },
    global: {
      section: "profile",
      label: (say) => say.settings.global,
      isOn: (context) => context.appearsGlobally,
      save: setAppearsGlobally,
    },
    animations: {
      section: "looks",
      label: (say) => say.settings.animations,
      isOn: (context) => general.of(context).animations,
      save: (context, animations) => changeGeneral(context, { animations }),
    },
  },
};
