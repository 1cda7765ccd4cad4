import type { Subscriptions } from "../../host/subscriptions.ts";
import type { Backend } from "../actor.ts";

/** Tells a front end when a game that it shows has changed. It tells only the version: the rest is for `playerView`. */
export type GameChanges = Pick<Subscriptions, "subscribe" | "poll">;

export function gameChanges({ host }: Backend): GameChanges {
  return host.subscriptions;
}
