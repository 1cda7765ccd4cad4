import { target } from "../figures.ts";
import { sized } from "../size.ts";
import type { Arena } from "./arena.ts";
import { gather, play } from "./crowd.ts";
import { sweeper } from "./players/minesweeper.ts";

/** Eighty clicks a second, which leaves the bot room: any extra wait comes from the disturbance. */
const count = sized(20, 2);
const pace = { seconds: sized(10, 0.3), everyMs: 250 };

/** Goes on for so many seconds, and resolves to an account of what it did. */
type Disturbance = (seconds: number) => Promise<string>;

/** Times ordinary players in peace. The function that it gives checks that a disturbance at most doubles their p99. */
export async function timeBystanders(arena: Arena): Promise<(disturb: Disturbance) => Promise<boolean>> {
  const players = gather(arena, sweeper, count);
  await play(players, { seconds: sized(3, 0.1) });
  const calm = await play(players, pace);
  console.log(`in peace: ${calm}`);
  return async (disturb) => {
    const [disturbed, account] = await Promise.all([play(players, pace), disturb(pace.seconds)]);
    console.log(`beside ${account}: ${disturbed}`);
    const ratio = disturbed.wait(0.99) / calm.wait(0.99);
    return target(
      `their p99 is ${ratio.toFixed(2)} times as long (at most 2), and ${disturbed.unserved} were turned away (none)`,
      ratio <= 2 && disturbed.unserved === 0,
    );
  };
}
