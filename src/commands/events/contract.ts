import type { Sentences } from "../../i18n/index.ts";
import type { ActionResult } from "../../services/play/actions.ts";
import type { Context, Screen } from "../contract.ts";

/** A game's part of `/event`. */
export interface GameEvents {
  /** The option of `/event` that picks its variant. */
  readonly option: "size" | "variant";
  variantLabel(say: Sentences, variant: string): string;
  /** The private screen of a player's game in a round. */
  draw(context: Context, result: ActionResult): Promise<Screen>;
}
