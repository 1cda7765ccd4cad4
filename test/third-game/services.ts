import type { Actor } from "../../src/services/actor.ts";
import type { HostedGame } from "../../src/services/hosted-game.ts";
import { act } from "../../src/services/sessions.ts";
import { type NimTypes, nim, sticksAtStart } from "./rules.ts";

// Its modes have the names of Minesweeper's on purpose: the two must not be taken for each other.
export const hosted: HostedGame<NimTypes, null> = {
  rules: nim,
  modes: { solo: "own", race: "lobby", coop: "team" },
  shared: { seats: () => 2, beginsWhenFull: true, rematch: ({ mode, setup }) => ({ mode, setup }) },
  leavingMove: { take: "resign" },
  isOver: ({ winner }) => winner !== null,
  progress: ({ sticks }) => (sticks === sticksAtStart ? "fresh" : "under-way"),
  readFacts: async () => null,
};

export function take(actor: Actor, id: string, sticks: 1 | 2) {
  return act(actor, hosted, { id }, async (draft) =>
    (await draft.play(actor, { take: sticks })) ? [{ type: "stale" }] : [],
  );
}
