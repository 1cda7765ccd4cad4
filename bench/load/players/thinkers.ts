import { sized } from "../../size.ts";
import type { Arena } from "../arena.ts";
import { type Player, play } from "../crowd.ts";
import type { Seat } from "../seat.ts";
import { denseOpener, replayWatcher } from "./minesweeper.ts";

const eachKind = sized(2, 1);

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

/** Resolves to the number of each kind of work done. */
export async function think(thinkers: Thinkers, seconds: number): Promise<string> {
  const done = [...thinkers].map(
    async ([work, players]) => `${(await play(players, { seconds })).count("changed")} ${work}`,
  );
  return (await Promise.all(done)).join(", ");
}
