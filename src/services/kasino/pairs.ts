import type { Seat } from "../../games/contract.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import { type Side, sidesFor } from "../../games/kasino/sides.ts";
import type { Draft } from "../../host/draft.ts";
import { KasinoRefusal } from "./refusal.ts";

// Teams in a lobby. `sides` always lists all four seats: free seats take the places that are left.

type Lobby = Draft<KasinoTypes>;

function peoplesSides({ setup, participants }: Lobby): Side[] {
  return setup.sides?.slice(0, participants.length) ?? [];
}

function keepSides(lobby: Lobby, wishes: readonly Side[]): void {
  if (lobby.setup.sides) lobby.arrange({ ...lobby.setup, sides: sidesFor(wishes) });
}

function hasRoom(lobby: Lobby, seat: Seat, side: Side): boolean {
  return peoplesSides(lobby).filter((taken, other) => other !== seat && taken === side).length < 2;
}

/** Puts a seat on a side, if that has room. */
export function preferSide(lobby: Lobby, seat: Seat, side: Side): void {
  if (lobby.setup.sides && hasRoom(lobby, seat, side)) keepSides(lobby, peoplesSides(lobby).with(seat, side));
}

export function takeSide(lobby: Lobby, seat: Seat, side: Side): void {
  if (!lobby.setup.sides) throw new KasinoRefusal({ code: "no-sides" });
  if (!hasRoom(lobby, seat, side)) throw new KasinoRefusal({ code: "side-full" });
  preferSide(lobby, seat, side);
}

export function leaveSide(lobby: Lobby, seat: Seat): void {
  keepSides(lobby, peoplesSides(lobby).toSpliced(seat, 1));
}
