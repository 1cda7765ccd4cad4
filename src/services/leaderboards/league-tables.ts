import { LRUCache } from "lru-cache";
import { daysInWeek, daysOfWeek } from "../../games/days.ts";
import { type LeagueRow, leagueTable } from "../../games/league.ts";
import {
  type LeagueDay,
  readChecksums,
  readLeagueDay,
  type ServerDailies,
} from "../../storage/leaderboards/dailies.ts";
import type { Backend } from "../actor.ts";
import { readStep } from "./steps.ts";

// A large server's week has thousands of solves, so days, tables and leaders are cached. A cached value is used only
// while the checksums of its days are the same, so a ruling, hiding, reset or deletion need not know of the cache.

interface Caches {
  readonly days: LRUCache<string, LeagueDay>;
  readonly tables: LRUCache<string, { readonly checksum: string; readonly table: LeagueRow[] }>;
  readonly leaders: LRUCache<string, { readonly checksum: string; readonly leader: LeagueRow | undefined }>;
}

/** About 5 MB of solves, and 2 MB each of table rows and leaders. */
const mostCached = { solves: 50_000, rows: 15_000, leaders: 3000 };

const cachesByBackend = new WeakMap<Backend, Caches>();

function cachesOf(backend: Backend): Caches {
  const caches = cachesByBackend.get(backend) ?? {
    days: new LRUCache({ maxSize: mostCached.solves, sizeCalculation: (day) => day.solves.length + 10 }),
    tables: new LRUCache({ maxSize: mostCached.rows, sizeCalculation: ({ table }) => table.length + 10 }),
    leaders: new LRUCache({ max: mostCached.leaders }),
  };
  cachesByBackend.set(backend, caches);
  return caches;
}

function checksumsOf(backend: Backend, server: ServerDailies, week: number): Promise<string[]> {
  return readStep({ backend, guildId: server.guildId }, () =>
    readChecksums(backend.db, server, daysOfWeek(week)),
  );
}

function keyOf({ guildId, game }: ServerDailies, day: number): string {
  return `${guildId}/${game}/${day}`;
}

/** Solves after the week's end are left out, or one could unseat a champion who has been named. */
async function workOut(
  backend: Backend,
  server: ServerDailies,
  week: number,
  checksums: readonly string[],
): Promise<LeagueRow[]> {
  const caches = cachesOf(backend);
  const deadline = backend.calendar.startOf(week + daysInWeek);
  const days: LeagueDay[] = [];
  for (const day of daysOfWeek(week)) {
    await readStep({ backend, guildId: server.guildId }, async () => {
      const cached = caches.days.get(keyOf(server, day));
      const isCurrent = cached && cached.checksum === checksums[day - week];
      const current = isCurrent ? cached : await readLeagueDay(backend.db, server, day, deadline);
      caches.days.set(keyOf(server, day), current);
      days.push(current);
    });
  }
  return readStep({ backend, guildId: server.guildId }, async () => {
    const checksum = days.map((day) => day.checksum).join();
    const cached = caches.tables.get(keyOf(server, week));
    const table =
      cached?.checksum === checksum
        ? cached.table
        : leagueTable(
            days.map(({ solves }) => solves),
            days.map(({ vacated }) => vacated),
          );
    caches.tables.set(keyOf(server, week), { checksum, table });
    caches.leaders.set(keyOf(server, week), { checksum, leader: table[0] });
    return table;
  });
}

export async function readTable(backend: Backend, server: ServerDailies, week: number): Promise<LeagueRow[]> {
  return workOut(backend, server, week, await checksumsOf(backend, server, week));
}

/** The first row of a week's table, which is worked out only if the week has changed. */
export async function readFirstRow(
  backend: Backend,
  server: ServerDailies,
  week: number,
): Promise<LeagueRow | undefined> {
  const checksums = await checksumsOf(backend, server, week);
  const cached = cachesOf(backend).leaders.get(keyOf(server, week));
  if (cached?.checksum === checksums.join()) return cached.leader;
  return (await workOut(backend, server, week, checksums))[0];
}
