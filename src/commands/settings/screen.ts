import { cardsEmoji, cardsText } from "../../render/kasino/text.ts";
import { boardEmoji } from "../../render/minesweeper/emoji.ts";
import { boardText } from "../../render/minesweeper/text.ts";
import { drawLookPreview } from "../../render/preview.ts";
import type { Context, Screen } from "../contract.ts";
import { type Display, general, looks } from "../preferences.ts";
import { screen } from "../ui/answers.ts";
import { type Button, button, panel, picture, type Row, row, select, text } from "../ui/components.ts";
import { codeBlock, plain } from "../ui/markdown.ts";
import { settings, switches } from "./choices.ts";
import { type ChoiceName, controls, type SwitchName } from "./controls.ts";

const sampleBoard = { width: 5, height: 2, mines: 2, faces: ".1F##.12#?", lastCell: null, leftAs: null };
const sampleCards = ["AS", "KH", "TD"] as const;

/** The picture shows the look; this shows the other displays. */
function sampleOf(display: Display): string | null {
  if (display === "picture") return null;
  if (display === "text") return `${codeBlock(boardText(sampleBoard))}\n${cardsText(sampleCards)}`;
  return `${boardEmoji(sampleBoard)}\n${cardsEmoji(sampleCards)}`;
}

function choiceRow(context: Context, name: ChoiceName): Row {
  const choices = settings[name].choices(context);
  const current = choices.find(({ chosen }) => chosen)?.label ?? "";
  // Discord sends nothing for the option that is marked, yet picking the usual display again ends a game's own.
  const offered = name === "display" ? choices.map((choice) => ({ ...choice, chosen: false })) : choices;
  return select(controls.choose.id({ name }), current, offered);
}

async function switchButton(context: Context, name: SwitchName): Promise<Button> {
  const { settings: words, common } = context.say;
  const on = await switches[name].isOn(context);
  const label = words.line(words[name], on ? common.on : common.off);
  return button(controls.switch.id({ name, on: !on }), { label, colour: on ? "green" : "grey" });
}

export async function settingsScreen(context: Context, notice?: string): Promise<Screen> {
  const { say, player, caller } = context;
  const words = say.settings;
  const upload = { name: "preview.png", data: drawLookPreview(looks.of(player)) };
  const sample = sampleOf(general.of(player).display);
  const selects = (Object.keys(settings) as ChoiceName[]).map((name) => choiceRow(context, name));
  return screen(
    [
      text(`### ⚙️ ${words.title}`, `-# ${words.intro}`),
      picture(upload, words.previewAltText),
      sample && text(sample),
      ...selects,
      row(await switchButton(context, "follows"), await switchButton(context, "animations")),
      row(await switchButton(context, "private"), await switchButton(context, "global")),
      text(words.nickname.shown(plain(player.nickname ?? caller.name), player.appearsGlobally), notice),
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

export function deletionScreen({ say, caller }: Context): Screen {
  const words = say.settings.data;
  const buttons = row(
    button(controls.delete.id({ user: caller.userId }), { label: words.yes, colour: "red" }),
    button(controls.show.id({}), { label: words.no }),
  );
  return screen([panel([text(`### ${words.question}`, words.consequences), buttons])]);
}
