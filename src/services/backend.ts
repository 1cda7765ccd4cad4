import { Host, type HostParts } from "../host/host.ts";
import { KeyedQueue } from "../queue.ts";
import type { Backend } from "./actor.ts";
import type { HostedGame } from "./hosted-game.ts";

export function createBackend(parts: HostParts, games: readonly HostedGame[]): Backend {
  const { db, workers, now } = parts;
  return { db, workers, now, games, host: new Host(parts), starts: new KeyedQueue() };
}
