import { cardBacks, deckStyles } from "../../render/appearance.ts";
import { cardsPreview } from "../../render/kasino/samples.ts";
import { cardsEmoji, cardsText } from "../../render/kasino/text.ts";
import { playStyle } from "../../services/kasino/playing.ts";
import { turnMentions } from "../../services/notices/turns.ts";
import { looks } from "../../services/preferences/general.ts";
import { type GameSettings, type Switch, setting } from "../preferences/contract.ts";

function playSwitch(name: "onePress" | "unmarked"): Switch {
  return {
    label: (say) => say.kasino.settings[name],
    help: (say) => say.kasino.settings.help[name],
    isOn: (context) => playStyle.of(context)[name],
    save: (context, on) => playStyle.change(context, { [name]: on }),
  };
}

export const kasinoSettings: GameSettings = {
  choices: {
    deck: setting(deckStyles, {
      section: "looks",
      label: ({ settings, kasino: { settings: words } }, deck) =>
        settings.line(words.deck, words.decks[deck]),
      current: (context) => looks.of(context).deck,
      save: (context, deck) => looks.change(context, { deck }),
    }),
    back: setting(cardBacks, {
      section: "looks",
      label: ({ settings, kasino: { settings: words } }, back) =>
        settings.line(words.back, words.backs[back]),
      current: (context) => looks.of(context).back,
      save: (context, back) => looks.change(context, { back }),
    }),
  },
  switches: {
    "one-press": playSwitch("onePress"),
    unmarked: playSwitch("unmarked"),
    mentions: {
      label: (say) => say.kasino.settings.mentions,
      help: (say) => say.kasino.settings.help.mentions,
      isOn: (context) => turnMentions.of(context).turns,
      save: (context, turns) => turnMentions.change(context, { turns }),
    },
  },
  preview: cardsPreview,
  sample: (display) => (display === "text" ? cardsText : cardsEmoji)(["AS", "KH", "TD"]),
};
