import type { Appearance } from "../../render/appearance.ts";
import type { Art } from "../../render/paint/art.ts";
import { black, type Colour, isDark, mix, readable, white } from "../../render/paint/colour.ts";
import { type Surface, type Theme, themeOf } from "../../render/theme.ts";

// The pictures' theme, as CSS variables. The style sheets name no colour of their own.

export type Variables = Readonly<Record<string, string>>;

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** A CSS image of the pictures' art, bottom layer first. */
export function artImage(...layers: readonly (readonly [Art, Colour])[]): string {
  const groups = layers.map(
    ([art, colour]) => `<g fill="${css(colour)}">${art.replaceAll("#000", css(colour))}</g>`,
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">${groups.join("")}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(sheet)}")`;
}

/** `--panel` is the ground, and `--panel-text` and the like are inks that can be read on it. */
function surfaceVariables(name: string, { ground, text, muted, accent, good, bad }: Surface): Variables {
  return {
    [`--${name}`]: css(ground),
    [`--${name}-text`]: css(text),
    [`--${name}-muted`]: css(muted),
    [`--${name}-accent`]: css(accent),
    [`--${name}-good`]: css(readable(good, ground)),
    [`--${name}-bad`]: css(readable(bad, ground)),
  };
}

function commonVariables(theme: Theme): Variables {
  const { page, panel, felt, covered, open, safe, danger } = theme;
  const surfaces = Object.entries({ page, panel, felt, covered, open, safe, danger });
  const control = mix(panel.ground, panel.text, 0.11);
  return {
    ...Object.assign({}, ...surfaces.map(([name, surface]) => surfaceVariables(name, surface))),
    "--control": css(control),
    "--control-text": css(readable(panel.text, control)),
    "--line": css(mix(panel.ground, panel.text, 0.2)),
    "--on-accent": css(isDark(panel.accent) ? white : black),
  };
}

export function applyLook(
  look: Appearance,
  games: readonly { variables?(theme: Theme, look: Appearance): Variables }[],
): void {
  const theme = themeOf(look);
  const root = document.documentElement;
  for (const variables of [commonVariables(theme), ...games.map((game) => game.variables?.(theme, look))]) {
    for (const [name, value] of Object.entries(variables ?? {})) root.style.setProperty(name, value);
  }
  // Without `only`, a browser's forced dark mode would darken the cards under their black suits.
  root.style.colorScheme = isDark(theme.page.ground) ? "dark" : "only light";
  root.dataset.theme = look.theme;
  root.classList.toggle("bevelled", theme.bevelled);
}
