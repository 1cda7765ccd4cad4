import { target } from "../../figures.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { mokki } from "../contestants.ts";
import { gather, playAtCost } from "../crowd.ts";
import { sweeper } from "../players/minesweeper.ts";
import { gatherThinkers, think } from "../players/thinkers.ts";
import { saveGames } from "../saved-games.ts";
import { residentMb } from "../usage.ts";

const seconds = sized(12, 0.1);
/** Two runs on the same data differ by a few per cent, as the collector's timing does. */
const mostGrowth = 1.1;

function peakWith(games: number): Promise<number> {
  return inArena(mokki, { prepare: (db) => saveGames(db, games) }, async (arena) => {
    const thinkers = await gatherThinkers(arena);
    const quietMb = residentMb(arena.pid);
    const [{ tally, peakMb }, work] = await Promise.all([
      playAtCost(arena, gather(arena, sweeper, sized(60, 2)), { seconds }),
      think(thinkers, seconds),
    ]);
    console.log(
      `${games} saved games: ${quietMb.toFixed(0)} MB before the load, ${peakMb.toFixed(0)} MB at most`,
    );
    console.log(`  ${tally}\n  beside ${work}`);
    return peakMb;
  });
}

/** Resident memory, threads and child processes included, with a crowd clicking and the workers in use. */
export async function memory(): Promise<boolean[]> {
  const few = await peakWith(sized(1000, 1));
  const many = await peakWith(sized(100_000, 100));
  const [peak, growth] = [Math.max(few, many), many / few];
  return [
    target(`${peak.toFixed(0)} MB under load (under 300)`, peak < 300),
    target(
      `100 times the games take ${growth.toFixed(2)} times the memory (at most ${mostGrowth})`,
      growth <= mostGrowth,
    ),
  ];
}
