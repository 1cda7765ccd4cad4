import { target } from "../figures.ts";
import { type Arena, inArena } from "../load/arena.ts";
import { mokki } from "../load/contestants.ts";
import { gather, highestDuring, type Player, play, type Tally } from "../load/crowd.ts";
import { startGame, sweeper } from "../load/players/minesweeper.ts";
import { kasinoPlayer } from "../load/players/thinkers.ts";
import type { Seat } from "../load/seat.ts";
import { residentMb } from "../load/usage.ts";
import { sized } from "../size.ts";
import { hogs } from "./hogs.ts";

const pace = sized({ seconds: 6, everyMs: 300 }, { seconds: 0.1, everyMs: 0 });
const eachKind = sized(3, 1);

function hintAsker(seat: Seat): Player {
  return async () => {
    if (!seat.screen) {
      await startGame(seat, { size: "medium" });
      await seat.act((client) => client.command("minesweeper move", { moves: "h8" }));
    }
    return seat.act(
      (client) => client.command("minesweeper hint"),
      ({ components }) => JSON.stringify(components).includes("💡 "),
    );
  };
}

async function measure(arena: Arena): Promise<boolean[]> {
  const kinds = { clicks: sweeper, hints: hintAsker, "hard Kasino moves": kasinoPlayer };
  const others = Object.values(kinds).map((kind) => gather(arena, kind, eachKind));
  const timeOthers = (): Promise<Tally[]> => Promise.all(others.map((players) => play(players, pace)));
  const alone = await Promise.all(Object.values(hogs).map((hog) => hog(arena)));
  const scenes = new Map(
    Object.keys(hogs).map((name, place) => [`one player's ${name}`, alone[place] ?? []]),
  );
  scenes.set(
    "three players' dense boards",
    (await Promise.all([1, 2, 3].map(() => hogs["dense boards"](arena)))).flat(),
  );
  scenes.set("four players' slow work of those kinds", alone.slice(0, 4).flat());

  await timeOthers();
  const met: boolean[] = [];
  for (const [scene, players] of scenes) {
    // Timed anew for each, as a shared machine's speed drifts.
    const calm = (await timeOthers()).map((tally) => tally.wait(0.5));
    const [tallies, work] = await Promise.all([timeOthers(), play(players, { seconds: pace.seconds })]);
    const ratios = tallies.map((tally, place) => tally.wait(0.5) / (calm[place] ?? 0));
    const shown = Object.keys(kinds).map(
      (kind, place) => `${kind} ${ratios[place]?.toFixed(2)}× of ${calm[place]?.toFixed(0)} ms`,
    );
    const isFair = ratios.every((ratio) => ratio <= 2) && tallies.every(({ unserved }) => unserved === 0);
    const served = work.count("changed");
    met.push(
      target(`beside ${scene} (${served} served): ${shown.join(", ")} (at most 2×)`, isFair && served > 0),
    );
  }
  return met;
}

/** Others' median waits, beside each kind of slow work and in peace. */
export function waits(): Promise<boolean[]> {
  return inArena(mokki, {}, async (arena) => {
    const [peakMb, met] = await highestDuring(() => residentMb(arena.pid), measure(arena));
    return [...met, target(`${peakMb.toFixed(0)} MB at most (under 300)`, peakMb < 300)];
  });
}
