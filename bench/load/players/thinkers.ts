import type { Arena } from "../arena.ts";
import { type Player, play, type Tally } from "../crowd.ts";
import type { Seat } from "../seat.ts";
import { denseOpener, replayWatcher } from "./minesweeper.ts";

const eachKind = 2;

/** Players whose every other click gives the worker threads something slow to do, by what that is. */
export type Thinkers = ReadonlyMap<string, readonly Player[]>;

/** Makes the best capture offered, or trails. Only a move that was played counts as a change. */
export function kasinoPlayer(seat: Seat): Player {
  const version = (id = ""): string | undefined => id.split(":")[2];
  return () => {
    const id = ["ks.play:", "ks.card:", "ks.next-round:", "ks.start:"]
      .map((name) => seat.find(name))
      .find(Boolean);
    if (!id) return seat.act((client) => client.command("casino", { level: "hard" }));
    return seat.press(id).then((click) => {
      const hasMoved = /^ks\.(play|card)/.test(id) && version(seat.find("ks.card:")) !== version(id);
      return hasMoved ? { ...click, outcome: "changed" } : click;
    });
  };
}

export async function gatherThinkers(arena: Arena): Promise<Thinkers> {
  const seats = (): Seat[] => Array.from({ length: eachKind }, arena.newSeat);
  return new Map([
    ["hard Kasino moves", seats().map(kasinoPlayer)],
    ["dense boards", seats().map((seat) => denseOpener(seat))],
    ["replays", await Promise.all(seats().map((seat) => replayWatcher(seat, arena)))],
  ]);
}

/** Resolves to the number of each kind of work done. It throws if one was never done, as then nothing was shown. */
export async function think(thinkers: Thinkers, seconds: number): Promise<string> {
  const describe = (work: string, tally: Tally): string => {
    if (tally.count("changed") === 0) throw new Error(`No ${work} were computed: ${tally}`);
    return `${tally.count("changed")} ${work}`;
  };
  const done = [...thinkers].map(async ([work, players]) => describe(work, await play(players, { seconds })));
  return (await Promise.all(done)).join(", ");
}
