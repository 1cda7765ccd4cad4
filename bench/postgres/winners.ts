import { textsOf } from "../../src/playground/discord/rules/components.ts";
import { Winner } from "../../test/support/winner.ts";
import type { Arena } from "../load/arena.ts";

/** All on one server, which is the harder case. */
export function gatherWinners(arena: Arena, count: number): Winner[] {
  return Array.from({ length: count }, () => {
    const seat = arena.newSeat();
    return new Winner(seat.userId, arena.db, async (command, options) => {
      const before = seat.screen;
      await seat.act((client) => client.command(command, options));
      // An apology has no buttons, and leaves the screen as it was.
      return seat.screen === before ? "" : textsOf(seat.shown().components).join("\n");
    });
  });
}

/** Each starts a game, opens it and wins it, over and over. */
export async function winsASecond(winners: readonly Winner[], seconds: number): Promise<number> {
  const start = performance.now();
  let wins = 0;
  await Promise.all(
    winners.map(async (winner) => {
      while (performance.now() < start + seconds * 1000) if (await winner.win()) wins++;
    }),
  );
  return (1000 * wins) / (performance.now() - start);
}
