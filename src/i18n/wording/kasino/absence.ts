import { notYetHere } from "../../../games/kasino/absence.ts";
import type { NamedMatch } from "./players.ts";

/** Why no clock is running. Null if nobody else is being waited for. */
export function absenceText({ view, say, nameOf }: NamedMatch): string | null {
  const missing = notYetHere(view).filter((other) => other !== view.seat);
  if (missing.length === 0) return null;
  const words = say.invitations.away;
  const waiting = words.waitingFor(say.format.list(missing.map(nameOf)));
  // Only a timed match needs everyone there at once, which some players never are.
  return view.turnSeconds === null || view.seat === null ? waiting : `${waiting} ${words.atOtherTimes}`;
}
