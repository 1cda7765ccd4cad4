import type { Request } from "../protocol/messages.ts";
import { commonRoutes } from "./common.ts";
import type { LiveGame, Numbered, Route } from "./live-game.ts";

/** A request that has been understood. */
export interface Routed extends Numbered<unknown> {
  readonly live: LiveGame;
  readonly route: Route;
}

/** Null if there is no such request, or its input does not fit. */
export type Router = (request: Request) => Routed | null;

export function routerFor(games: readonly LiveGame[]): Router {
  const known = new Map<string, Pick<Routed, "live" | "route">>();
  for (const live of games) {
    const game = live.hosted.rules.name;
    for (const [name, route] of Object.entries(live.routes)) known.set(`${game}/${name}`, { live, route });
    for (const [name, route] of Object.entries(commonRoutes(live)))
      known.set(`common/${name} ${game}`, { live, route });
  }
  // A common request that names no game is the same in all of them.
  const anyGame = games[0]?.hosted.rules.name;

  return ({ n, name, input }) => {
    const { game = anyGame } = (input ?? {}) as { readonly game?: unknown };
    const found = known.get(name) ?? (typeof game === "string" ? known.get(`${name} ${game}`) : undefined);
    const parsed = found?.route.schema.safeParse(input);
    return found && parsed?.success ? { n, input: parsed.data, live: found.live, route: found.route } : null;
  };
}
