import { customColourNames, parseHexColour } from "../../render/appearance.ts";
import { looks } from "../../services/preferences/general.ts";
import type { Answer, Context, Press } from "../contract.ts";
import { form } from "../ui/forms.ts";
import { plain } from "../ui/markdown.ts";
import { controls } from "./controls.ts";

const longestColour = 12;

export function coloursForm(context: Context): Answer {
  const words = context.say.settings.colours;
  const { colours } = looks.of(context);
  const fields = customColourNames.map((id) => ({
    id,
    label: words.names[id],
    help: words.help,
    value: colours[id],
    longest: longestColour,
  }));
  return form(context, controls.colours.id({}), words.button, fields);
}

/** Keeps the colours that are right, so that one typo does not cost the other three. */
export async function saveColours(
  context: Context,
  { fields }: Press,
): Promise<Context & { notice: string }> {
  const words = context.say.settings.colours;
  const colours = { ...looks.of(context).colours };
  const complaints: string[] = [];
  for (const name of customColourNames) {
    const typed = (fields[name] ?? colours[name]).slice(0, longestColour);
    const colour = parseHexColour(typed);
    if (colour) colours[name] = colour;
    else complaints.push(`⚠️ ${words.notHex(words.names[name], plain(typed))}`);
  }
  const changed =
    complaints.length < customColourNames.length
      ? await looks.change(context, { theme: "custom", colours })
      : context;
  return { ...changed, notice: complaints.join("\n") };
}
