import { z } from "zod";
import type { Language } from "../../common/languages.ts";
import { type Appearance, appearanceSchema } from "../../render/appearance.ts";
import type { HistoryPage, PastGame } from "../../services/history/index.ts";
import { type GeneralSettings, generalSchema } from "../../services/preferences/general.ts";
import { changeSchema } from "../../services/preferences/index.ts";
import type { CallsOf } from "./messages.ts";
import type { ShownGame } from "./shown.ts";

// The requests that are the same in every game.

export interface Viewer extends Omit<GeneralSettings, "language"> {
  readonly name: string;
  /** As they typed it. */
  readonly nickname: string | null;
  /** As this server shows it. Null where it has been turned off. */
  readonly shownNickname: string | null;
  readonly language: Language;
  readonly languageChoice: GeneralSettings["language"];
  readonly look: Appearance;
  /** False in the bot's DM, where nobody could join a shared game. */
  readonly hasOtherPlayers: boolean;
  /** The session has lost its right to its server, until the player uses a command there. */
  readonly hasLapsed: boolean;
  /** Set for a guest: the kind of thing that they were invited to, such as `kasino`. */
  readonly guestOf?: string;
  /** The id of what a guest was invited to. */
  readonly invitedTo?: string;
}

/** Its words are in the viewer's language. */
export interface ShownPastGame extends Pick<PastGame, "id" | "outcome"> {
  readonly label: string | null;
  readonly figures: string;
}

export interface ShownHistory extends Omit<HistoryPage, "games"> {
  readonly games: readonly ShownPastGame[];
}

export const gameId = z.string().regex(/^[\w-]{1,24}$/);

export const generalChange = changeSchema(generalSchema);
export const lookChange = changeSchema(appearanceSchema);

const gameName = z.string().max(40);
const oneGame = z.object({ game: gameName, id: gameId });

export const commonRequests = {
  /** Shows a game and follows it. With no id it is the player's game in progress. Ask again on each connection. */
  open: z.object({ game: gameName, id: gameId.nullish() }),
  /** Stops following. */
  close: z.object({}),
  list: z.object({ game: gameName }),
  watchable: z.object({ game: gameName }),
  /** The player's finished games. With no cursor, the latest. */
  history: z.object({
    game: gameName,
    cursor: z.object({ towards: z.enum(["older", "newer"]), from: z.int().nonnegative() }).nullish(),
  }),
  join: oneGame,
  leave: oneGame,
  begin: oneGame,
  /** For sharing a lobby from the Activity. */
  lobbyLink: oneGame,
  /** Opens a shared game's rematch, or joins it. */
  rematch: oneGame,
  /** Ends the session, and erases a guest. The socket is closed at its next request, or by the next sweep. */
  signOut: z.object({}),
  /** Changes those that are given. With none, it only reads them. */
  settings: z
    .object({ nickname: z.string().max(1000).optional() })
    .and(generalChange)
    .and(lookChange),
};

export interface CommonAnswers {
  /** Null if there is no game in progress. */
  open: { readonly id: string | null };
  close: null;
  /** The player's own lobbies and games in progress, and those of their channel that they could join. */
  list: { readonly mine: readonly ShownGame[]; readonly joinable: readonly ShownGame[] };
  /** What others are playing in the channel now. */
  watchable: readonly ShownGame[];
  history: ShownHistory;
  join: null;
  leave: null;
  begin: null;
  lobbyLink: string;
  rematch: null;
  signOut: null;
  settings: Viewer;
}

export type CommonCalls = CallsOf<"common", typeof commonRequests, CommonAnswers>;
