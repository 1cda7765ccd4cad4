import { chunks } from "../../games/lists.ts";
import { drawLookPreview } from "../../render/preview.ts";
import type { Context, Screen } from "../contract.ts";
import { general, looks } from "../preferences.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  button,
  panel,
  picture,
  present,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { plain } from "../ui/markdown.ts";
import type { GameSettings } from "./contract.ts";
import { controls } from "./controls.ts";

export interface NamedGroup extends GameSettings {
  readonly game?: string;
}

/** Two labels side by side still fit a phone. */
const switchesInRow = 2;

function choiceRows(context: Context, { choices = {}, game }: NamedGroup): Row[] {
  return Object.entries(choices).map(([name, setting]) => {
    const all = setting.choices(context);
    const current = all.find(({ chosen }) => chosen)?.label ?? "";
    // Discord sends nothing for the option that is marked, yet picking the usual display again ends a game's own.
    const offered = name === "display" ? all.map((choice) => ({ ...choice, chosen: false })) : all;
    return select(controls.choose.id({ name, game }), current, offered);
  });
}

function switchButtons(
  context: Context,
  { switches = {}, game }: NamedGroup,
  playsPrivately: boolean,
): Button[] {
  const { settings: words, common } = context.say;
  return Object.entries(switches).map(([name, { label, isOn }]) => {
    const on = isOn(context, playsPrivately);
    return button(controls.switch.id({ name, on: !on, game }), {
      label: words.line(label(context.say), on ? common.on : common.off),
      colour: on ? "green" : "grey",
    });
  });
}

export function settingsScreen(
  context: Context,
  groups: readonly NamedGroup[],
  playsPrivately: boolean,
  notice?: string,
): Screen {
  const words = context.say.settings;
  const { display } = general.of(context);
  const panels = present(groups.map(({ preview }) => preview));
  const upload = { name: "preview.png", data: drawLookPreview(panels, looks.of(context)) };
  const switches = groups.flatMap((group) => switchButtons(context, group, playsPrivately));
  return screen(
    [
      text(`### ⚙️ ${words.title}`, `-# ${words.intro}`),
      picture(upload, words.previewAltText),
      display !== "picture" && text(...groups.map(({ sample }) => sample?.(display))),
      ...groups.flatMap((group) => choiceRows(context, group)),
      ...chunks(switches, switchesInRow).map((some) => row(...some)),
      text(
        ...groups.map(({ exception }) => exception?.(context, playsPrivately)),
        words.nickname.shown(plain(context.nickname ?? context.name), context.appearsGlobally),
        context.chosenNickname && !context.nickname && `-# ${words.nickname.notShown}`,
        notice,
      ),
      row(
        button(controls.askNickname.id({}), { label: words.nickname.button, colour: "blue" }),
        button(controls.askColours.id({}), { label: words.colours.button, colour: "blue" }),
      ),
      row(
        button(controls.download.id({}), { label: words.data.download }),
        button(controls.askToDelete.id({}), { label: words.data.delete, colour: "red" }),
      ),
    ],
    [upload],
  );
}

export function deletionScreen({ say, userId }: Context): Screen {
  const words = say.settings.data;
  const buttons = row(
    button(controls.delete.id({ user: userId }), { label: words.yes, colour: "red" }),
    button(controls.show.id({}), { label: words.no }),
  );
  return screen([panel([text(`### ${words.question}`, words.consequences, `-# ${words.kept}`), buttons])]);
}
