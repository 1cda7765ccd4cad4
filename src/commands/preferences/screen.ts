import { chunks } from "../../games/lists.ts";
import { drawAppearancePreview } from "../../render/preferences/preview.ts";
import { general, looks } from "../../services/preferences/general.ts";
import type { Context, Screen } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  button,
  divider,
  panel,
  picture,
  present,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { plain } from "../ui/markdown.ts";
import { type GameSettings, type Section, sectionOf, sections } from "./contract.ts";
import { controls } from "./controls.ts";

export interface NamedGroup extends GameSettings {
  readonly game?: string;
}

/** Two labels side by side still fit a phone. */
const switchesInRow = 2;

interface Shown {
  readonly section: Section;
  readonly playsPrivately: boolean;
  readonly notice?: string;
}

function choiceRows(context: Context, { choices = {}, game }: NamedGroup, section: Section): Row[] {
  const inSection = Object.entries(choices).filter(([, setting]) => sectionOf(setting) === section);
  return inSection.map(([name, setting]) => {
    const all = setting.choices(context);
    const current = all.find(({ chosen }) => chosen)?.label ?? "";
    // Discord sends nothing for the option that is marked, yet picking the usual display again ends a game's own.
    const offered = name === "display" ? all.map((choice) => ({ ...choice, chosen: false })) : all;
    return select(controls.choose.id({ name, game }), current, offered);
  });
}

interface ShownSwitch {
  readonly control: Button;
  readonly help: string | undefined;
}

function switchesOf(
  context: Context,
  { switches = {}, game }: NamedGroup,
  { section, playsPrivately }: Shown,
): ShownSwitch[] {
  const { settings: words, common } = context.say;
  const inSection = Object.entries(switches).filter(([, it]) => sectionOf(it) === section);
  return inSection.map(([name, { label, help, isOn }]) => {
    const on = isOn(context, playsPrivately);
    const control = button(controls.switch.id({ name, on: !on, game }), {
      label: words.line(label(context.say), on ? common.on : common.off),
      colour: on ? "green" : "grey",
    });
    return { control, help: help?.(context.say) };
  });
}

/** `extra` is a button that shares the switches' rows. */
function settingRows(context: Context, groups: readonly NamedGroup[], shown: Shown, extra: Button): Row[] {
  const switches = groups.flatMap((group) => switchesOf(context, group, shown)).map(({ control }) => control);
  return [
    ...groups.flatMap((group) => choiceRows(context, group, shown.section)),
    ...chunks([...switches, extra], switchesInRow).map((some) => row(...some)),
  ];
}

function looksSection(context: Context, groups: readonly NamedGroup[], shown: Shown): Screen {
  const words = context.say.settings;
  const { display } = general.of(context);
  const panels = present(groups.map(({ preview }) => preview));
  const upload = { name: "preview.png", data: drawAppearancePreview(panels, looks.of(context)) };
  const ownColours = button(controls.askColours.id({}), { label: words.colours.button });
  return screen(
    [
      picture(upload, words.previewAltText),
      display !== "picture" && text(...groups.map(({ sample }) => sample?.(display))),
      ...settingRows(context, groups, shown, ownColours),
    ],
    [upload],
  );
}

function playSection(context: Context, groups: readonly NamedGroup[], shown: Shown): Screen {
  const exceptions = present(groups.map(({ exception }) => exception?.(context, shown.playsPrivately)));
  return screen([
    ...groups.flatMap((group) => choiceRows(context, group, shown.section)),
    text(`-# ${context.say.settings.nextGame}`),
    ...groups
      .flatMap((group) => switchesOf(context, group, shown))
      .flatMap(({ control, help }) => [row(control), help !== undefined && text(`-# ${help}`)]),
    exceptions.length > 0 && text(...exceptions),
  ]);
}

function profileSection(context: Context, groups: readonly NamedGroup[], shown: Shown): Screen {
  const words = context.say.settings;
  const nickname = button(controls.askNickname.id({}), { label: words.nickname.button });
  return screen([
    text(
      words.nickname.shown(plain(context.nickname ?? context.name), context.appearsGlobally),
      context.chosenNickname && !context.nickname && `-# ${words.nickname.notShown}`,
    ),
    ...settingRows(context, groups, shown, nickname),
    divider(),
    context.live && row(button(controls.signOutEverywhere.id({}), { label: words.signOut.button })),
    row(
      button(controls.download.id({}), { label: words.data.download }),
      button(controls.askToDelete.id({}), { label: words.data.delete, colour: "red" }),
    ),
  ]);
}

const sectionScreens = { looks: looksSection, play: playSection, profile: profileSection };

/** One section at a time, so that it fits a phone's screen. */
export function settingsScreen(context: Context, groups: readonly NamedGroup[], shown: Shown): Screen {
  const words = context.say.settings;
  const tabs = sections.map((section) =>
    button(controls.show.id({ section }), {
      label: words.sections[section],
      colour: section === shown.section ? "blue" : "grey",
    }),
  );
  const { components, uploads } = sectionScreens[shown.section](context, groups, shown);
  return screen(
    [
      text(`### ⚙️ ${words.title}`),
      row(...tabs),
      divider(),
      ...components,
      shown.notice && text(shown.notice),
    ],
    uploads,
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
