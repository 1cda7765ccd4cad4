import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Lock, Release } from "./claim.ts";
import { isDirect, keepPlansIfDirect } from "./postgres-plans.ts";

const renewEveryMs = 1000;
/** A row that has not been renewed in this time is a dead process's. */
const leaseMs = 2500;

/** Without these, the server would keep a crashed machine's locks for two hours. */
const quickKeepAlive =
  "set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 2; set tcp_keepalives_count = 3";

/**
 * Takes all of the locks, or none and resolves to null. They are advisory locks on a connection of their own, which
 * end with it. A pooler cannot keep those, so behind one they are a row in `meta` that is renewed every second.
 */
export async function claimPostgres(url: string, locks: readonly Lock[]): Promise<Release | null> {
  const key = `running/${randomUUID()}`;
  let client = await connect(url);
  let isLost = false;
  const isPooled = !isDirect(client);
  const take = (): Promise<boolean> => {
    client.once("error", () => {
      isLost = true;
    });
    return isPooled ? takeLease(client, key, locks) : takeLocks(client, locks);
  };
  const giveUp = async (): Promise<void> => {
    if (isPooled) await client.query("delete from meta where key = $1", [key]).catch(() => null);
    await client.end();
  };
  const renew = async (): Promise<void> => {
    if (isLost) {
      await client.end();
      client = await connect(url);
      isLost = !(await take());
    } else if (isPooled) await renewLease(client, key, locks);
  };
  if (!(await take())) return giveUp().then(() => null);

  let renewing: Promise<void> | null = null;
  const timer = setInterval(() => {
    // An outage is reported by the queries that meet it, and the next turn tries again.
    renewing ??= renew()
      .catch(() => {})
      .finally(() => {
        renewing = null;
      });
  }, renewEveryMs);
  return async () => {
    clearInterval(timer);
    await renewing;
    await giveUp();
  };
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    application_name: "mokki-claim",
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    connectionTimeoutMillis: 10_000,
    query_timeout: 5000,
  });
  client.on("error", () => {});
  await client.connect();
  await keepPlansIfDirect(client);
  return client;
}

async function takeLocks(client: pg.Client, locks: readonly Lock[]): Promise<boolean> {
  await client.query(quickKeepAlive);
  const { rows } = await client.query<{ taken: boolean }>(
    `select case when shared then pg_try_advisory_lock_shared(id) else pg_try_advisory_lock(id) end as taken
      from unnest($1::text[], $2::boolean[]) as locks (name, shared),
        hashtextextended(concat('mokki/', current_schema(), '/', name), 0) as id`,
    [locks.map(({ name }) => name), locks.map(({ isShared }) => isShared)],
  );
  return rows.every(({ taken }) => taken);
}

async function renewLease(client: pg.Client, key: string, locks: readonly Lock[]): Promise<void> {
  await client.query(
    `insert into meta (key, value) values ($1, json_build_object('locks', $2::json, 'at', now())::text)
      on conflict (key) do update set value = excluded.value`,
    [key, JSON.stringify(locks)],
  );
}

async function takeLease(client: pg.Client, key: string, locks: readonly Lock[]): Promise<boolean> {
  const clashes = (other: Lock): boolean =>
    locks.some(({ name, isShared }) => name === other.name && !(isShared && other.isShared));
  const hasRival = async (): Promise<boolean> => {
    await client.query(
      `delete from meta where case when key like 'running/%'
        then (value::json ->> 'at')::timestamptz < now() - $1 * interval '1 ms' end`,
      [leaseMs],
    );
    const { rows } = await client.query<{ locks: Lock[] }>(
      "select value::json -> 'locks' as locks from meta where key like 'running/%' and key <> $1",
      [key],
    );
    return rows.some((row) => row.locks.some(clashes));
  };
  // Before the first migration there is no table, and so no other process can hold a claim in it.
  if ((await client.query("select 1 where to_regclass('meta') is null")).rowCount) return true;
  const deadline = performance.now() + leaseMs + 200;
  while (await hasRival()) {
    if (performance.now() > deadline) return false;
    await sleep(100);
  }
  await renewLease(client, key, locks);
  return !(await hasRival());
}
