import type { Viewer } from "../../protocol/common.ts";
import { eventRoute, eventSection } from "../events/rounds.ts";
import type { Route } from "../route.ts";

/** A guest's every address leads to their game or one of its rematches, or to their event or one of its games. */
export function routeFor({ guestOf }: Viewer, asked: Route, invitedTo: string | null): Route {
  if (!guestOf) return asked;
  if (guestOf === eventSection) return asked.page === "play" && asked.id ? asked : eventRoute(`${invitedTo}`);
  return asked.game === guestOf && asked.page === "play" ? asked : { game: guestOf, page: "play" };
}
