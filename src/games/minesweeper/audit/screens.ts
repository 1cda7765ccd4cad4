import type { PlayedMove } from "../../contract.ts";
import type { Action } from "../actions.ts";
import type { MinesweeperMove } from "../state.ts";

/**
 * One board's actions, in a list for each screen that they were sent from. A live board sends each click
 * by itself, without waiting for the last one's answer. In chat, an older message may be pressed after a
 * newer one has been seen, so there every move stands alone.
 */
export function* byScreen(moves: Iterable<PlayedMove<MinesweeperMove>>): Generator<readonly Action[]> {
  let actions: Action[] = [];
  let last: string | null = null;
  for (const { seat, move } of moves) {
    if (move.type !== "cells") continue;
    const screen = move.live && move.seen !== undefined ? `${seat}/${move.seen}` : null;
    if (actions.length > 0 && (screen === null || screen !== last)) {
      yield actions;
      actions = [];
    }
    actions.push(...move.actions);
    last = screen;
  }
  if (actions.length > 0) yield actions;
}
