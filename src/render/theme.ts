import type { Appearance, ThemeName } from "./appearance.ts";
import {
  black,
  type Colour,
  colourFromHex,
  isDark,
  mix,
  readable,
  symbolContrast,
  textContrast,
  white,
} from "./paint/colour.ts";

/** A background colour, and the foreground colours that are readable on it. */
export interface Surface {
  readonly ground: Colour;
  readonly text: Colour;
  readonly muted: Colour;
  /** Fit for small text on the page and on panels; elsewhere, like the next two, for symbols. */
  readonly accent: Colour;
  readonly good: Colour;
  readonly bad: Colour;
}

export interface Theme {
  readonly page: Surface;
  readonly panel: Surface;
  readonly felt: Surface;
  readonly covered: Surface;
  readonly open: Surface;
  /** Fills for what is safe and what is dangerous. Each always comes with a symbol or a number. */
  readonly safe: Surface;
  readonly danger: Surface;
  /** For the numbers 1 to 8 on an open cell. */
  readonly digits: readonly Colour[];
  /** Square tiles with sloping edges, in place of rounded ones. */
  readonly bevelled: boolean;
}

interface Scheme {
  readonly background: Colour;
  readonly covered: Colour;
  readonly open: Colour;
  readonly accent: Colour;
  readonly felt: Colour;
  readonly accentOnFelt?: Colour;
  readonly panel?: Colour;
  readonly good?: Colour;
  readonly bad?: Colour;
  readonly digits?: readonly Colour[];
  /** How far muted text fades towards its ground. */
  readonly fading?: number;
}

const digitsOnDark = [0x6cb6ff, 0x62d98b, 0xff7f78, 0xc9a2ff, 0xffb454, 0x4fdcd4, 0xf5f5f5, 0xaab2c5];
const digitsOnLight = [0x1560d4, 0x17782f, 0xd01f26, 0x5b2bb5, 0x8f3b0a, 0x00727c, 0x1b1e27, 0x5f6675];

const schemes: Readonly<Record<Exclude<ThemeName, "custom">, Scheme>> = {
  dark: { background: 0x161922, covered: 0x566ba3, open: 0x252a38, accent: 0xffc53d, felt: 0x175c46 },
  light: {
    background: 0xdbe2ee,
    covered: 0x8fb1e8,
    open: 0xffffff,
    accent: 0xb8430a,
    felt: 0x9bd3b2,
    panel: 0xffffff,
  },
  classic: {
    background: 0xd4d0c8,
    covered: 0xb8b8b8,
    open: 0xe0e0e0,
    accent: 0x0a24c8,
    felt: 0x0a7a2a,
    accentOnFelt: 0xffe14d,
    panel: 0xeeece6,
    digits: [0x0000ff, 0x006b00, 0xc80000, 0x000080, 0x800000, 0x006868, 0x000000, 0x5a5a5a],
  },
  // Blue and orange stand in for green and red, which the commonest colour blindness confuses.
  "high-contrast": {
    background: black,
    covered: 0xdedede,
    open: 0x1c1c1c,
    accent: 0xffe600,
    felt: 0x0b2545,
    good: 0x56b4e9,
    bad: 0xff8a1f,
    digits: [0x7fd0ff, 0xffffff, 0xffa53d, 0xfff04d, 0xffa8dc, 0x5cf2d0, 0xffffff, 0xffffff],
    fading: 0.1,
  },
};

export function themeOf(look: Appearance): Theme {
  const scheme = look.theme === "custom" ? customScheme(look) : schemes[look.theme];
  const { background, open, accent, good = 0x35c46f, bad = 0xf0443e, fading = 0.35 } = scheme;
  const surface = (ground: Colour, least = symbolContrast): Surface => {
    const text = readable(isDark(ground) ? white : 0x12151c, ground);
    return {
      ground,
      text,
      muted: readable(mix(text, ground, fading), ground),
      accent: readable(accent, ground, least),
      good: readable(good, ground, symbolContrast),
      bad: readable(bad, ground, symbolContrast),
    };
  };
  const felt = surface(scheme.felt);
  const digits = scheme.digits ?? (isDark(open) ? digitsOnDark : digitsOnLight);
  return {
    page: surface(background, textContrast),
    panel: surface(
      scheme.panel ?? mix(background, isDark(background) ? 0xb4c4f0 : black, 0.11),
      textContrast,
    ),
    felt: { ...felt, accent: scheme.accentOnFelt ?? felt.accent },
    covered: surface(scheme.covered),
    open: surface(open),
    safe: surface(good),
    danger: surface(bad),
    digits: digits.map((digit) => readable(digit, open)),
    bevelled: look.theme === "classic",
  };
}

function customScheme({ colours }: Appearance): Scheme {
  const covered = colourFromHex(colours.covered);
  return {
    background: colourFromHex(colours.background),
    covered,
    open: colourFromHex(colours.open),
    accent: colourFromHex(colours.accent),
    felt: covered,
  };
}
