import { nullOn } from "../../refusal.ts";
import { currentGame, listGames, lookAt } from "../../services/game-lists.ts";
import type { HostedGame } from "../../services/hosted-game.ts";
import { beginLobby, joinLobby, leaveLobby, rematch, type SharedGame } from "../../services/lobbies.ts";
import { type CommonAnswers, commonRequests } from "../protocol/common.ts";
import { shownHistory } from "./history.ts";
import { type Handler, type LiveGame, type PageActor, type Route, routes } from "./live-game.ts";
import { shownGame } from "./shown.ts";
import { changeSettings, styleInChat } from "./viewer.ts";

type Step = (actor: PageActor, hosted: HostedGame, id: string) => Promise<SharedGame | null>;

/** A refusal that only says that it has been done, perhaps by this very request before a cut, shows the game. */
function inLobby(
  { hosted }: LiveGame,
  step: Step,
  doneAlready?: "already-joined" | "not-joined",
): Handler<{ readonly id: string }, null> {
  return async (actor, { id }) => {
    const game = await step(actor, hosted, id).catch(doneAlready && nullOn(doneAlready));
    return { value: null, show: game ?? (await lookAt(actor, hosted, id)) };
  };
}

const joinRematch: Step = async (actor, hosted, id) => {
  const opened = await rematch(actor, hosted, id, styleInChat(actor)).catch(nullOn("already-rematched"));
  return opened?.game ?? lookAt(actor, hosted, String((await lookAt(actor, hosted, id)).ui.rematch));
};

/** The common requests, as they go for one game. */
export function commonRoutes(live: LiveGame): Record<string, Route> {
  const { hosted } = live;
  return routes<typeof commonRequests, CommonAnswers>(commonRequests, {
    async open(actor, { id }) {
      const game = await (id ? lookAt(actor, hosted, id) : currentGame(actor, hosted));
      return { value: { id: game?.id ?? null }, show: game };
    },
    close: async () => ({ value: null, show: null }),
    async list(actor) {
      const { mine, joinable } = await listGames(actor, hosted);
      const shown = (games: SharedGame[]) => games.map((game) => shownGame(actor, live, game));
      return { value: { mine: shown(mine), joinable: shown(joinable) } };
    },
    history: async (actor, { cursor }) => ({ value: await shownHistory(actor, live, cursor ?? undefined) }),
    join: inLobby(live, joinLobby, "already-joined"),
    leave: inLobby(live, leaveLobby, "not-joined"),
    begin: inLobby(live, beginLobby),
    rematch: inLobby(live, joinRematch),
    settings: async (actor, asked) => ({ value: await changeSettings(actor, asked) }),
  });
}
