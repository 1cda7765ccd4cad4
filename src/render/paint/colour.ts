/** `0xrrggbb` */
export type Colour = number;

export const black: Colour = 0x000000;
export const white: Colour = 0xffffff;

/** What WCAG asks of text, and of symbols. Black or white reaches both on any colour. */
export const textContrast = 4.5;
export const symbolContrast = 3;

export function colourFromHex(hex: string): Colour {
  return Number.parseInt(hex.slice(1), 16);
}

/** `share` is how much of `to` there is, from 0 to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

function luminance(colour: Colour): number {
  const linear = (shift: number): number => {
    const level = ((colour >> shift) & 0xff) / 0xff;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

/** WCAG's ratio, from 1 to 21. */
function contrast(first: Colour, second: Colour): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(colour: Colour): boolean {
  return contrast(colour, white) > contrast(colour, black);
}

/** The ink, made only as much lighter or darker as it takes to be read on the ground. */
export function readable(ink: Colour, ground: Colour, least: number = textContrast): Colour {
  const extreme = isDark(ground) ? white : black;
  const tries = 10;
  for (let step = 0; step < tries; step++) {
    const candidate = mix(ink, extreme, step / tries);
    if (contrast(candidate, ground) >= least) return candidate;
  }
  return extreme;
}
