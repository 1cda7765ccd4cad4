import type { Profile } from "../../services/actor.ts";
import { languageFor } from "../../services/preferences/general.ts";
import { type Sentences, sentences } from "../index.ts";

export function sentencesFor(profile: Profile, locale: string): Sentences {
  return sentences[languageFor(profile, locale)];
}
