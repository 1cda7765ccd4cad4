import type { Sentences } from "../i18n/index.ts";
import type { Actor } from "../services/actor.ts";

/** An actor, and the language that they read. */
export interface Reader extends Actor {
  readonly say: Sentences;
}
