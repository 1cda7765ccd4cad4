import { z } from "zod";
import { languageOfLocale, languages, type Sentences, sentences } from "../i18n/index.ts";
import { lookSchema } from "../render/look.ts";
import type { Profile } from "../services/actor.ts";
import { preferences } from "../services/preferences.ts";

export const displays = ["picture", "emoji", "text"] as const;
export type Display = (typeof displays)[number];

export const languageChoices = ["discord", ...languages] as const;

export const general = preferences(
  "general",
  z.object({
    language: z.enum(languageChoices).default("discord"),
    display: z.enum(displays).default("picture"),
    /** Counts the times that `display` was chosen, so that a game can tell whether its own choice is older. */
    displayRevision: z.int().default(0),
    animations: z.boolean().default(false),
    /** Until they have, chat is still, as its animations are slow to load, and the live board moves. */
    hasChosenAnimations: z.boolean().default(false),
  }),
);

export const looks = preferences("look", lookSchema);

export function sentencesFor(profile: Profile, locale: string): Sentences {
  const chosen = general.of(profile).language;
  return sentences[chosen === "discord" ? languageOfLocale(locale) : chosen];
}
