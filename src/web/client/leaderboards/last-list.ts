import { addressOf, type Route, routeInAddress } from "../route.ts";

// The list that a replay was last opened from, so that Back leads to the same rows.

interface Wanted {
  readonly words: string[];
  readonly page: number;
}

let last: { readonly route: Route; readonly wanted: Wanted } | null = null;

export function rememberList(wanted: Wanted): void {
  last = { route: routeInAddress() ?? {}, wanted };
}

export function routeToLastList(game: string): Route {
  return last?.route.game === game ? last.route : { game, page: "leaderboards" };
}

/** The list that was left at this address. It is given once, so that a later visit starts afresh. */
export function takeLastList(): Wanted | null {
  const left = last;
  last = null;
  return left && addressOf(left.route) === location.hash ? left.wanted : null;
}
