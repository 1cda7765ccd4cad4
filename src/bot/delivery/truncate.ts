import { type APIMessageTopLevelComponent as Component, ComponentType } from "discord.js";
import { shorten } from "../../commands/ui/lengths.ts";

const mostCharacters = 4000;

/** The lengths that lines are cut to, tried in turn. */
const lineLengths = [320, 160, 120, 100, 80, 60, 40];

function charactersIn(parts: readonly Component[]): number {
  return parts.reduce((sum, part) => {
    if (part.type === ComponentType.Container) return sum + charactersIn(part.components);
    return part.type === ComponentType.TextDisplay ? sum + part.content.length : sum;
  }, 0);
}

/** A code block is a board, which is of no use unless it is whole. */
function withLinesCut<Part extends Component>(part: Part, longest: number): Part {
  if (part.type === ComponentType.Container)
    return { ...part, components: part.components.map((inner) => withLinesCut(inner, longest)) };
  if (part.type !== ComponentType.TextDisplay || part.content.startsWith("```")) return part;
  return { ...part, content: part.content.replace(/.+/g, (line) => shorten(line, longest)) };
}

/** Long names beside the largest text board can be more than Discord takes. Then the longest lines are cut. */
export function truncated(components: readonly Component[]): Component[] {
  let parts = [...components];
  for (const longest of lineLengths) {
    if (charactersIn(parts) <= mostCharacters) break;
    parts = parts.map((part) => withLinesCut(part, longest));
  }
  return parts;
}
