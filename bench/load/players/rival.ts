import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ButtonStyle } from "discord-api-types/v10";
import { latencyMs } from "../arena.ts";
import type { Player } from "../crowd.ts";
import { buttonsOf, type Seat } from "../seat.ts";

/** Presses covered cells at random, on gamecord's board or the floor's. */
export function rivalPlayer(seat: Seat): Player {
  return async () => {
    const covered = buttonsOf(seat.screen).filter(({ style }) => style === ButtonStyle.Primary);
    const cell = covered[randomInt(covered.length || 1)];
    if (cell) {
      const before = seat.shown().components;
      return seat.press(cell.custom_id, ({ components }) => !isDeepStrictEqual(components, before));
    }
    const started = await seat.act((client) => client.command("play"));
    // Gamecord listens for clicks only once it has heard that its board was posted.
    await sleep(2 * latencyMs);
    return started;
  };
}
