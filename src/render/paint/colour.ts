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
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= Math.round(channel(from, shift) * (1 - share) + channel(to, shift) * share) << shift;
  }
  return mixed;
}

function channel(colour: Colour, shift: number): number {
  return (colour >> shift) & 0xff;
}

/** How much light each level of an sRGB channel gives. */
const lightAtLevel = Float64Array.from({ length: 256 }, (_, level) => {
  const share = level / 0xff;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

function light(colour: Colour, shift: number): number {
  return lightAtLevel[channel(colour, shift)] ?? 0;
}

function luminance(colour: Colour): number {
  return 0.2126 * light(colour, 16) + 0.7152 * light(colour, 8) + 0.0722 * light(colour, 0);
}

/** WCAG's ratio, from 1 to 21. */
function contrast(first: Colour, second: Colour): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(colour: Colour): boolean {
  return contrast(colour, white) > contrast(colour, black);
}

/** Lightens or darkens `ink` just enough to reach the contrast `least` on `ground`. */
export function readable(ink: Colour, ground: Colour, least: number = textContrast): Colour {
  const extreme = isDark(ground) ? white : black;
  const tries = 10;
  for (let step = 0; step < tries; step++) {
    const candidate = mix(ink, extreme, step / tries);
    if (contrast(candidate, ground) >= least) return candidate;
  }
  return extreme;
}
