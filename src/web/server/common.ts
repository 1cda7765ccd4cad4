import { nullOn } from "../../common/refusal.ts";
import { showUpOnOpening } from "../../services/events/playing.ts";
import { eraseIfUnseated } from "../../services/guests/erasure.ts";
import { currentGame } from "../../services/play/current-game.ts";
import { listGames, readLobbyOrView } from "../../services/play/game-lists.ts";
import { nextGame } from "../../services/play/game-snapshot.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import { beginLobby, joinLobby, leaveLobby, rematch, type SharedGame } from "../../services/play/lobbies.ts";
import { linkToLobby } from "../../services/play/lobby-links.ts";
import { eraseData } from "../../services/privacy/index.ts";
import { signOut } from "../../services/sign-in/index.ts";
import { gamesToWatch } from "../../services/watching/index.ts";
import { type CommonAnswers, commonRequests } from "../protocol/common.ts";
import { shownHistory } from "./history/index.ts";
import { type Handler, type LiveGame, type PageActor, type RequestRoute, routes } from "./live-game.ts";
import { changeSettings, styleInChat } from "./preferences/index.ts";
import { shownGame } from "./shown.ts";

type Step = (actor: PageActor, hosted: HostedGame, id: string) => Promise<SharedGame | null>;

/** A request that is resent after a disconnection may be refused as already done. That counts as success. */
function inLobby(
  { hosted }: LiveGame,
  step: Step,
  doneAlready?: "already-joined" | "not-joined",
): Handler<{ readonly id: string }, null> {
  return async (actor, { id }) => {
    const game = await step(actor, hosted, id).catch(doneAlready && nullOn(doneAlready));
    return { value: null, show: game ?? (await readLobbyOrView(actor, hosted, id)) };
  };
}

const leave: Step = async (actor, hosted, id) => {
  const lobby = await leaveLobby(actor, hosted, id);
  await eraseIfUnseated(actor, lobby);
  return lobby;
};

const joinRematch: Step = async (actor, hosted, id) => {
  const opened = await rematch(actor, hosted, id, styleInChat(actor)).catch(nullOn("already-rematched"));
  return (
    opened?.game ??
    readLobbyOrView(actor, hosted, String(nextGame.of(await readLobbyOrView(actor, hosted, id))))
  );
};

/** The handlers of the common requests for one game. */
export function commonRoutes(live: LiveGame): Record<string, RequestRoute> {
  const { hosted } = live;
  return routes<typeof commonRequests, CommonAnswers>(commonRequests, {
    async open(actor, { id }) {
      const game = await (id ? readLobbyOrView(actor, hosted, id) : currentGame(actor, hosted));
      if (game) await showUpOnOpening(actor, hosted, game);
      return { value: { id: game?.id ?? null }, show: game };
    },
    close: async () => ({ value: null, show: null }),
    async list(actor) {
      const { mine, joinable } = await listGames(actor, hosted);
      const shown = (games: SharedGame[]) => games.map((game) => shownGame(actor, live, game));
      return { value: { mine: shown(mine), joinable: shown(joinable) } };
    },
    watchable: async (actor) => ({
      value: (await gamesToWatch(actor, hosted)).map((game) => shownGame(actor, live, game)),
    }),
    history: async (actor, { cursor }) => ({ value: await shownHistory(actor, live, cursor ?? undefined) }),
    join: inLobby(live, joinLobby, "already-joined"),
    leave: inLobby(live, leave, "not-joined"),
    lobbyLink: async (actor, { id }) => ({ value: await linkToLobby(actor, hosted, id) }),
    begin: inLobby(live, beginLobby),
    rematch: inLobby(live, joinRematch),
    async signOut(actor) {
      await (actor.guestOf ? eraseData : signOut)(actor);
      return { value: null, show: null };
    },
    settings: async (actor, asked) => ({ value: await changeSettings(actor, asked) }),
  });
}
