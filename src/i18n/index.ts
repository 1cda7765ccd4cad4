import { en, type Sentences } from "./en/index.ts";
import { fi } from "./fi/index.ts";

export type { Sentences };

export const languages = ["en", "fi"] as const;
export type Language = (typeof languages)[number];

export const sentences: Readonly<Record<Language, Sentences>> = { en, fi };

export function languageOfLocale(discordLocale: string): Language {
  return discordLocale === "fi" ? "fi" : "en";
}
