import { Face } from "../../../games/minesweeper/faces.ts";
import { cellCount, middleOf } from "../../../games/minesweeper/grid.ts";
import { controlSchemes, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { boardKinds, presetNames, presetOf, presets, type Size } from "../../../games/minesweeper/sizes.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { limitText, sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { windowAround } from "../../../services/minesweeper/chat/window.ts";
import { privacyAsked } from "../../../services/play/display-options.ts";
import { displays } from "../../../services/preferences/general.ts";
import type { Context, Screen } from "../../contract.ts";
import { ownPresentation } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  type Button,
  button,
  type Choice,
  type Maybe,
  type Row,
  row,
  select,
  text,
} from "../../ui/components.ts";
import { plain } from "../../ui/markdown.ts";
import { type Choices, type PackedChoices, packChoices } from "../choices.ts";
import { controls, type SetupField } from "../controls.ts";
import { boardFigure } from "./figure.ts";

const usualLimits = [30, 60, 120, 300, 600, 1800];

function chooser(
  shown: PackedChoices,
  field: SetupField,
  say: Sentences,
  choices: readonly Maybe<Choice>[],
): Row {
  return select(
    controls.setupChoice.id({ field, value: "", ...shown }),
    say.minesweeper.setup.sizePlaceholder,
    choices,
  );
}

function toggle(shown: PackedChoices, field: SetupField, value: string, label: string): Button {
  return button(controls.setupChoice.id({ field, value, ...shown }), { label });
}

function sizeLabel(size: Size, say: Sentences): string {
  return `${sizeTitle(size, say)}${dot}${say.minesweeper.mines(size.mines)}`;
}

function controlsChoices(current: Rules["controls"], say: Sentences): Choice[] {
  const { setup, controls: names } = say.minesweeper;
  return controlSchemes.map((value) => ({
    value,
    label: setup.controlsLabel(names[value]),
    description: setup.controls[value],
    chosen: value === current,
  }));
}

function ruleRows(shown: PackedChoices, rules: Rules, say: Sentences): Row[] {
  const { setup: words, kinds, race } = say.minesweeper;
  const sizes = presetNames.map((value) => ({
    value,
    label: sizeLabel(presets[value], say),
    description: rankedSizeOf(presets[value]) ? words.ranked : words.unranked,
    chosen: value === presetOf(rules.size),
  }));
  const limits = [...new Set([0, ...usualLimits, rules.timeLimit ?? 0])].sort((one, other) => one - other);
  return [
    chooser(shown, "size", say, [
      ...sizes,
      { value: "custom", label: words.custom, description: words.customHelp },
    ]),
    chooser(
      shown,
      "kind",
      say,
      boardKinds.map((value) => ({
        value,
        label: words.kindLabel(kinds[value]),
        description: words.kinds[value],
        chosen: value === rules.kind,
      })),
    ),
    chooser(shown, "controls", say, controlsChoices(rules.controls, say)),
    chooser(
      shown,
      "limit",
      say,
      limits.map((seconds) => ({
        value: String(seconds),
        label: seconds === 0 ? words.noTimeLimit : race.limit(limitText(seconds)),
        chosen: seconds === (rules.timeLimit ?? 0),
      })),
    ),
  ];
}

export function setupScreen(context: Context, choices: Choices, playsPrivately: boolean): Screen {
  const { say } = context;
  const words = say.minesweeper.setup;
  const { size, flags } = choices.rules;
  const shown = packChoices(context, choices);
  const presentation = ownPresentation(context, choices.options.display);
  const covered = { ...size, faces: Face.covered.repeat(cellCount(size)), lastCell: null, leftAs: null };
  const figure = boardFigure(
    covered,
    { window: windowAround(size, middleOf(size)) },
    presentation,
    words.altText(sizeLabel(size, say)),
  );
  const nextDisplay = displays[displays.indexOf(presentation.display) + 1] ?? displays[0];
  const isPrivate = privacyAsked(context, choices.options) ?? playsPrivately;
  return screen(
    [
      text(
        `### ${say.minesweeper.result.newGame}`,
        sizeLabel(size, say),
        words.playingAs(plain(context.nickname ?? context.name)),
        figure.note,
      ),
      figure.component,
      ...ruleRows(shown, choices.rules, say),
      row(
        toggle(shown, "display", nextDisplay, words.display(say.common.displays[presentation.display])),
        toggle(shown, "private", String(!isPrivate), words.private(isPrivate)),
      ),
      row(
        toggle(
          shown,
          "flags",
          flags === "anywhere" ? "adjacent" : "anywhere",
          say.minesweeper.flagRules[flags],
        ),
        button(controls.askNickname.id(shown), { label: say.settings.nickname.button }),
      ),
      row(
        button(controls.play.id({ ...shown, private: `${isPrivate}` }), {
          label: say.common.lobby.start,
          colour: "green",
        }),
      ),
    ],
    [figure.upload],
  );
}
