import { LRUCache } from "lru-cache";
import { KeyedQueue } from "../common/keyed-queue.ts";
import { Host, type HostParts } from "../host/host.ts";
import { Upkeep } from "../host/upkeep.ts";
import type { Backend } from "./actor.ts";
import { hostedEvent } from "./events/hosted.ts";
import { eraseExpiredGuest } from "./guests/erasure.ts";
import { recordNotices } from "./notices/index.ts";
import type { HostedGame } from "./play/hosted-game.ts";
import { OnlookerCounts } from "./watching/onlookers.ts";

export function createBackend(parts: HostParts, played: readonly HostedGame[]): Backend {
  const games = [...played, hostedEvent];
  const { db, workers, now } = parts;
  const renewals = new LRUCache<string, number>({ max: 10_000 });
  const host = new Host(
    { ...parts, beforeSave: (draft) => recordNotices(games, draft, now(), renewals) },
    games,
  );
  const upkeep = new Upkeep(
    { ...parts, calendar: host.calendar, moreSteps: [() => eraseExpiredGuest(backend)] },
    games.map(({ rules }) => rules),
  );
  const backend: Backend = {
    upkeep,
    db,
    workers,
    logger: parts.logger,
    startedAt: now(),
    now,
    games,
    host,
    calendar: host.calendar,
    onlookers: new OnlookerCounts(db, now),
    today: () => host.calendar.dayOf(now()),
    starts: new KeyedQueue(),
    puzzles: new KeyedQueue(),
    newSeed: parts.newSeed,
    longReads: new KeyedQueue(),
  };
  return backend;
}
