import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { boardEmoji } from "../../render/minesweeper/emoji.ts";
import { boardPreview } from "../../render/minesweeper/samples.ts";
import { boardText } from "../../render/minesweeper/text.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { lastRules } from "../../services/minesweeper/choices.ts";
import { type GameSettings, setting } from "../preferences/contract.ts";
import { codeBlock } from "../ui/markdown.ts";
import { lastChoices } from "./choices.ts";

const sampleBoard = { width: 5, height: 2, mines: 2, faces: ".1F##.12#?" };

export const minesweeperSettings: GameSettings = {
  choices: {
    controls: setting(controlSchemes, {
      label: ({ minesweeper: words }, scheme) => words.setup.controlsLabel(words.controls[scheme]),
      help: (say, scheme) => say.minesweeper.setup.controls[scheme],
      current: (context) => lastRules.of(context).rules.controls,
      save: (context, controls) =>
        lastRules.change(context, { rules: { ...lastRules.of(context).rules, controls } }),
    }),
  },
  switches: {
    follows: {
      label: (say) => say.minesweeper.settings.follows,
      help: (say) => say.minesweeper.settings.followsHelp,
      isOn: (context) => boardPreferences.of(context).follows,
      save: (context, follows) => boardPreferences.change(context, { follows }),
    },
  },
  preview: boardPreview,
  sample: (display) =>
    display === "text" ? codeBlock(boardText(sampleBoard)) : `${boardEmoji(sampleBoard)}`,
  exception: (context, playsPrivately) =>
    !playsPrivately && lastChoices(context).options.private
      ? `-# ${context.say.minesweeper.settings.staysPrivate}`
      : null,
};
