import { z } from "zod";

/** In each list of choices, the first is the default. */
export const themeNames = ["dark", "light", "classic", "high-contrast", "custom"] as const;
export const deckStyles = ["two-colour", "four-colour"] as const;
export const cardBacks = ["lattice", "forest", "lake", "night"] as const;
export const customColourNames = ["covered", "open", "background", "accent"] as const;

export type ThemeName = (typeof themeNames)[number];
export type DeckStyle = (typeof deckStyles)[number];
export type CardBack = (typeof cardBacks)[number];

const hexColour = z.string().regex(/^#[0-9a-f]{6}$/);

export const appearanceSchema = z.object({
  theme: z.enum(themeNames).default(themeNames[0]),
  /** Kept under every theme, and shown under `custom`. */
  colours: z
    .object({
      covered: hexColour.default("#7cb85c"),
      open: hexColour.default("#f1e4c3"),
      background: hexColour.default("#24402c"),
      accent: hexColour.default("#ff8800"),
    })
    .prefault({}),
  deck: z.enum(deckStyles).default(deckStyles[0]),
  back: z.enum(cardBacks).default(cardBacks[0]),
});

/** How one player likes pictures drawn. */
export type Appearance = z.infer<typeof appearanceSchema>;

export const defaultAppearance: Appearance = appearanceSchema.parse({});

/** Reads three or six hex digits, with or without `#`, as `#rrggbb`. */
export function parseHexColour(text: string): string | null {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  if (digits === undefined) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}
