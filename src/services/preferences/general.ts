import { z } from "zod";
import { type Language, languageOfLocale, languages } from "../../common/languages.ts";
import { appearanceSchema } from "../../render/appearance.ts";
import type { Actor, Profile } from "../actor.ts";
import { preferences } from "./index.ts";

export const displays = ["picture", "emoji", "text"] as const;
export type Display = (typeof displays)[number];

export const languageChoices = ["discord", ...languages] as const;

/** The settings that belong to no one game. The live board's protocol and server follow this schema. */
export const generalSchema = z.object({
  language: z.enum(languageChoices).default("discord"),
  display: z.enum(displays).default("picture"),
  animations: z.boolean().default(false),
});

export type GeneralSettings = z.infer<typeof generalSchema>;

export const general = preferences(
  "general",
  generalSchema.extend({
    /** Counts the times that `display` was chosen, so that a game can tell whether its own choice is older. */
    displayRevision: z.int().default(0),
    /** Until the player chooses, animations are off in chat, where they load slowly, and on in the live board. */
    hasChosenAnimations: z.boolean().default(false),
  }),
);

export function changeGeneral<Who extends Actor>(actor: Who, values: Partial<GeneralSettings>): Promise<Who> {
  return general.change(actor, {
    ...values,
    ...(values.display && { displayRevision: general.of(actor).displayRevision + 1 }),
    ...(values.animations !== undefined && { hasChosenAnimations: true }),
  });
}

export const looks = preferences("look", appearanceSchema);

export function languageFor(profile: Profile, locale: string): Language {
  const chosen = general.of(profile).language;
  return chosen === "discord" ? languageOfLocale(locale) : chosen;
}
