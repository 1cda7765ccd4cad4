import { Host, type HostParts } from "../host/host.ts";
import { Upkeep } from "../host/upkeep.ts";
import { KeyedQueue } from "../queue.ts";
import type { Backend } from "./actor.ts";
import type { HostedGame } from "./hosted-game.ts";

export function createBackend(parts: HostParts, games: readonly HostedGame[]): Backend {
  const { db, workers, now } = parts;
  const host = new Host(parts);
  const upkeep = new Upkeep(
    { ...parts, calendar: host.calendar },
    games.map(({ rules }) => rules),
  );
  return {
    upkeep,
    db,
    workers,
    logger: parts.logger,
    now,
    games,
    host,
    calendar: host.calendar,
    today: () => host.calendar.dayOf(now()),
    starts: new KeyedQueue(),
    puzzles: new KeyedQueue(),
    newSeed: parts.newSeed,
    longReads: new KeyedQueue(),
  };
}
