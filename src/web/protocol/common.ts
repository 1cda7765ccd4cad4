import { z } from "zod";
import { languageChoices } from "../../commands/preferences.ts";
import type { Language } from "../../i18n/index.ts";
import { cardBacks, deckStyles, type Look, lookSchema, themeNames } from "../../render/look.ts";
import type { HistoryPage, PastGame } from "../../services/history.ts";
import type { Calls } from "./messages.ts";
import type { ShownGame } from "./shown.ts";

// The requests that are the same in every game.

export interface Viewer {
  readonly name: string;
  /** As they typed it. */
  readonly nickname: string | null;
  /** As this server shows it. Null where it has been turned off. */
  readonly shownNickname: string | null;
  readonly language: Language;
  readonly languageChoice: (typeof languageChoices)[number];
  readonly look: Look;
  readonly animations: boolean;
  /** False in the bot's DM, where nobody could join a shared game. */
  readonly hasCompany: boolean;
}

export interface ShownPastGame
  extends Pick<PastGame, "id" | "won" | "assisted" | "held" | "durationMs" | "score"> {
  /** Its category, in the viewer's language. */
  readonly label: string | null;
  /** In days since 1970, by the bot's time zone. */
  readonly day: number;
}

export interface ShownHistory extends Omit<HistoryPage, "games"> {
  readonly games: readonly ShownPastGame[];
}

export const gameId = z.string().regex(/^[\w-]{1,24}$/);

const gameName = z.string().max(40);
const oneGame = z.object({ game: gameName, id: gameId });

export const commonRequests = {
  /** Shows a game and follows it. With no id it is the player's game in progress. Ask again on each connection. */
  open: z.object({ game: gameName, id: gameId.nullish() }),
  /** Stops following. */
  close: z.object({}),
  list: z.object({ game: gameName }),
  /** The player's finished games. With no cursor, the latest. */
  history: z.object({
    game: gameName,
    cursor: z.object({ towards: z.enum(["older", "newer"]), from: z.int().nonnegative() }).nullish(),
  }),
  join: oneGame,
  leave: oneGame,
  begin: oneGame,
  /** Opens a shared game's rematch, or joins it. */
  rematch: oneGame,
  /** Changes those that are given. With none, it only reads them. */
  settings: z
    .object({
      nickname: z.string().max(1000),
      language: z.enum(languageChoices),
      animations: z.boolean(),
      theme: z.enum(themeNames),
      colours: lookSchema.shape.colours.unwrap(),
      deck: z.enum(deckStyles),
      back: z.enum(cardBacks),
    })
    .partial(),
};

export interface CommonAnswers {
  /** Null if there is no game in progress. */
  open: { readonly id: string | null };
  close: null;
  /** The player's own lobbies and games in progress, and those of their channel that they could join. */
  list: { readonly mine: readonly ShownGame[]; readonly joinable: readonly ShownGame[] };
  history: ShownHistory;
  join: null;
  leave: null;
  begin: null;
  rematch: null;
  settings: Viewer;
}

export type CommonCalls = Calls<"common", typeof commonRequests, CommonAnswers>;
