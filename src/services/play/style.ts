import { z } from "zod";
import { type Language, languages } from "../../common/languages.ts";
import { appearanceSchema } from "../../render/appearance.ts";
import { gameMetadata, type Metadata } from "../../storage/games/metadata.ts";
import type { Profile } from "../actor.ts";
import { displays, looks } from "../preferences/general.ts";
import { chooseDisplay, type DisplayChoice, displayFor } from "./display-options.ts";

/**
 * A public message keeps its starter's style, or it would change language and colour with every press.
 * The defaults take over when the starter deletes their data.
 */
export const publicStyle = gameMetadata(
  "style",
  z.object({
    language: z.enum(languages).default("en"),
    look: appearanceSchema.prefault({}),
    display: z.enum(displays).default("picture"),
    /** The display was asked for in the command, and is not just the starter's own setting. */
    isForEveryone: z.boolean().default(false),
  }),
);

export function styleOf(starter: Profile, language: Language, choice: DisplayChoice): Metadata {
  const [look, display] = [looks.of(starter), displayFor(starter, choice)];
  return publicStyle.entry({ language, look, display, isForEveryone: choice !== null });
}

/** The display that a shared game was started with, as if the player had chosen it just now. */
export function sharedDisplay(player: Profile, metadata: Metadata): DisplayChoice {
  const style = publicStyle.of({ metadata });
  return style?.isForEveryone ? chooseDisplay(player, style.display) : null;
}
