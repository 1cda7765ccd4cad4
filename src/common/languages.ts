export const languages = ["en", "fi"] as const;
export type Language = (typeof languages)[number];

export function languageOfLocale(discordLocale: string): Language {
  return discordLocale === "fi" ? "fi" : "en";
}
