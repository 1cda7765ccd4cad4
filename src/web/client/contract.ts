import type { FunctionComponent } from "preact";
import type { Sentences } from "../../i18n/index.ts";
import type { Look } from "../../render/look.ts";
import type { Art } from "../../render/paint/art.ts";
import type { Theme } from "../../render/theme.ts";
import type { ShownGame } from "../protocol/shown.ts";
import type { Variables } from "./theme.ts";

/** All that the page knows of one game. `games.ts` lists them. */
export interface GamePages {
  /** The name of its rules. */
  readonly name: string;
  readonly icon: Art;
  title(say: Sentences): string;
  /** CSS variables of its own, which follow the player's look. */
  variables?(theme: Theme, look: Look): Variables;
  /** Where games are started. */
  readonly First: FunctionComponent;
  /** One of its own lobbies or games, kept up to date. */
  Play(props: { readonly game: ShownGame }): ReturnType<FunctionComponent>;
  /** Any others, by a route's `page`. The history leads to `review`. */
  readonly pages?: Readonly<Record<string, FunctionComponent<{ readonly id?: string }>>>;
  /** Its part of the settings. */
  readonly Settings?: FunctionComponent;
}
