import type { Actor } from "../../src/services/actor.ts";
import { type ActionResult, act } from "../../src/services/play/actions.ts";
import { type HostedGame, seatingsOf } from "../../src/services/play/hosted-game.ts";
import { type OpenOptions, openShared, type SharedGame } from "../../src/services/play/lobbies.ts";
import { type StartResult, startOwn } from "../../src/services/play/own-games.ts";
import { modeRules } from "./modes.ts";
import { type Level, type NimMove, type NimTypes, nim, sticksAtStart } from "./rules.ts";

// What a player can do. Chat and the page both call these, so the two cannot disagree.

export type NimGame = SharedGame<NimTypes>;
export type MoveResult = ActionResult<NimTypes, unknown, { readonly type: "refused" }>;

export const hosted: HostedGame<NimTypes> = {
  rules: nim,
  modes: seatingsOf(modeRules),
  shared: { seats: () => 2, beginsWhenFull: true, rematch: ({ mode, setup }) => ({ mode, setup }) },
  leavingMove: { type: "resign" },
  isOver: ({ winner }) => winner !== null,
  progress: ({ sticks }) => (sticks === sticksAtStart ? "free" : "under-way"),
};

/** A player has one solo game at a time. If theirs is under way, that one is the answer. */
export function startSolo(
  actor: Actor,
  level: Level,
  options: OpenOptions,
): Promise<StartResult<NimTypes, unknown>> {
  return startOwn(actor, hosted, { ...options, mode: "solo", setup: { level } });
}

export function openDuel(actor: Actor, options: OpenOptions): Promise<NimGame> {
  return openShared(actor, hosted, { mode: "duel", setup: { level: null } }, options);
}

/** `seen` is the number of sticks on the player's screen, so a double press or an old screen plays nothing. */
export function play(actor: Actor, id: string, seen: number, move: NimMove): Promise<MoveResult> {
  return act<NimTypes, unknown, { readonly type: "refused" }>(actor, hosted, id, async (draft, view) => {
    if (view.sticks !== seen) return [{ type: "stale" }];
    return (await draft.play(actor, move)) ? [{ type: "refused" }] : [];
  });
}
