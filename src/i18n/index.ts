import type { Language } from "../common/languages.ts";
import { en, type Sentences } from "./en/index.ts";
import { fi } from "./fi/index.ts";

export type { Sentences };

export const sentences: Readonly<Record<Language, Sentences>> = { en, fi };
