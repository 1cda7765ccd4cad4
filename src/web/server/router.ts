import type { Request } from "../protocol/messages.ts";
import { commonRoutes } from "./common.ts";
import { liveEvents } from "./events/index.ts";
import { guestRoutes } from "./guests/index.ts";
import { withGuestReach } from "./guests/reach.ts";
import { leaderboardRoutes } from "./leaderboards/index.ts";
import type { LiveGame, RequestRoute } from "./live-game.ts";
import { statsRoutes } from "./stats/index.ts";

/** A request whose name and input are valid. */
export interface Routed extends Pick<Request, "n" | "tab" | "input"> {
  readonly live: LiveGame;
  readonly route: RequestRoute;
}

/** Null if there is no such request, or its input does not fit. */
export type Router = (request: Request) => Routed | null;

/** Every request of the protocol, by name. A common one is there once for each game, as `NAME GAME`. */
export function routeTable(
  games: readonly LiveGame[],
  liveUrl: string,
): Map<string, Pick<Routed, "live" | "route">> {
  const table = new Map<string, Pick<Routed, "live" | "route">>();
  function add(live: LiveGame, part: string, routes: Record<string, RequestRoute> = {}, suffix = ""): void {
    for (const [name, route] of Object.entries(routes)) {
      const ownUse = routes === live.routes ? live.openToGuests?.[name] : undefined;
      table.set(`${part}/${name}${suffix}`, {
        live,
        route: withGuestReach(`${part}/${name}`, route, ownUse),
      });
    }
  }
  for (const live of games) {
    const game = live.hosted.rules.name;
    add(live, game, live.routes);
    add(
      live,
      "common",
      { ...commonRoutes(live), ...leaderboardRoutes(live), ...statsRoutes(live) },
      ` ${game}`,
    );
  }
  if (games[0]) add(games[0], "guests", guestRoutes(liveUrl));
  add(liveEvents, liveEvents.hosted.rules.name, liveEvents.routes);
  return table;
}

export function routerFor(games: readonly LiveGame[], liveUrl: string): Router {
  const known = routeTable(games, liveUrl);
  // A common request that names no game is the same in all of them.
  const anyGame = games[0]?.hosted.rules.name;

  return ({ n, tab, name, input }) => {
    const { game = anyGame } = (input ?? {}) as { readonly game?: unknown };
    const found = known.get(name) ?? (typeof game === "string" ? known.get(`${name} ${game}`) : undefined);
    const parsed = found?.route.schema.safeParse(input);
    return found && parsed?.success
      ? { n, tab, input: parsed.data, live: found.live, route: found.route }
      : null;
  };
}
