import type { FunctionComponent } from "preact";
import type { Sentences } from "../../i18n/index.ts";
import type { Appearance } from "../../render/appearance.ts";
import type { Art } from "../../render/paint/art.ts";
import type { Theme } from "../../render/theme.ts";
import type { ShownLobby, ShownSnapshot } from "../protocol/shown.ts";
import type { Page } from "./context.ts";
import type { Calls } from "./games.ts";
import type { Variables } from "./theme.ts";

/** All that the page knows of one game. `games.ts` lists them. */
export interface GamePages {
  /** The name of its rules. */
  readonly name: string;
  readonly icon: Art;
  title(say: Sentences): string;
  /** CSS variables of its own, which follow the player's look. */
  variables?(theme: Theme, look: Appearance): Variables;
  /** Starts a game for a player who has none in progress, so that a link opens on it. Undefined is a refusal. */
  startAtOnce?(page: Page): Promise<unknown>;
  /** Where games are started. */
  readonly First: FunctionComponent;
  /** A game that has begun, kept up to date. */
  Play(props: { readonly game: ShownSnapshot }): ReturnType<FunctionComponent>;
  /** By default the shared `Lobby`, which a game wraps to add its terms. */
  Lobby?(props: { readonly lobby: ShownLobby }): ReturnType<FunctionComponent>;
  /** Any others, by a route's `page`. The history leads to `review`. */
  readonly pages?: Readonly<Record<string, FunctionComponent<{ readonly id?: string }>>>;
  /** The requests that are still sent after a reload. A hint is not one: nothing would show its answer. */
  readonly moves: readonly (keyof Calls)[];
  /** Its part of the settings. */
  readonly Settings?: FunctionComponent;
}
