import { sql } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { eraseData } from "../../src/services/privacy/index.ts";
import { isDirect, keepPlansIfDirect } from "../../src/storage/engine/postgres-plans.ts";
import { postgresServer } from "../support/database.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

async function isPooled(url: string): Promise<boolean> {
  const client = new pg.Client(url);
  await client.connect();
  await keepPlansIfDirect(client).finally(() => client.end());
  return !isDirect(client);
}

test.runIf(postgresServer)(
  "moves and deletions reach another process, after a lost connection too, and need a poll only behind a pooler",
  async () => {
    const world = await startServices();
    const backend = await world.secondBackend();
    for (const { host } of [world.backend, backend])
      onTestFinished(await host.subscriptions.listen(world.databaseUrl));
    const ann = world.user();
    const player = await (await startLive(world)).socket(ann);
    const onlooker = await (await startLive(world, { backend })).socket(world.user());
    const id = await startSolo(player);
    await onlooker.ask("common/open", { game: "minesweeper", id });
    const needsPoll = await isPooled(world.databaseUrl);
    const pollIfNeeded = () => needsPoll && backend.host.subscriptions.poll();
    async function move(verb: string, cell: number): Promise<void> {
      await play(player, verb, cell);
      await pollIfNeeded();
      await onlooker.until(({ shown }) => shown.version === player.shown.version);
    }
    await move("open", 40);

    const listeners = sql`from pg_stat_activity where application_name = 'mokki-listener' and datname = current_database()`;
    const { rows } = await sql`select pg_terminate_backend(pid) ${listeners}`.execute(world.db);
    if (!needsPoll) expect(rows).toHaveLength(2);
    const [missed, heard] = (await world.state(id)).layout.mines;
    await move("flag", missed);
    await move("flag", heard);
    expect(onlooker.shown.view.flagsLeft).toBe(8);

    await eraseData(await ann.actor());
    await pollIfNeeded();
    await onlooker.until(({ shown }) => shown === null);
  },
);
