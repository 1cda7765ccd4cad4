import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { mentioning } from "../../src/commands/notices/mentions.ts";
import { note } from "../../src/commands/ui/answers.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { Outbox } from "../../src/services/notices/outbox.ts";
import { recordNotice } from "../../src/storage/notices/index.ts";
import { startAppOn } from "../support/app.ts";
import { readyDatabaseUrl } from "../support/database.ts";
import { startServices } from "../support/services.ts";
import { startWorld } from "../support/world.ts";
import { publicIn, seconds } from "./support.ts";

const notice = { kind: "test", subject: "one", guildId: "1", channelId: "2" };

async function startOutbox() {
  const world = await startServices();
  const outbox = new Outbox(world.backend);
  const record = (sendAt?: number) => recordNotice(world.db, { ...notice, sendAt }, world.now());
  return { world, outbox, record, due: (channelIds: string[] = []) => outbox.due(["test"], channelIds) };
}

test("one of two processes claims a notice, and the other gets it only if the first dies", async () => {
  const { world, outbox, record, due } = await startOutbox();
  await record();
  const [row] = await due();
  expect((await Promise.all([outbox.claim(row), outbox.claim(row)])).filter(Boolean)).toHaveLength(1);
  expect(await due()).toEqual([]);
  world.advance(30 * seconds);
  expect(await outbox.claim(row)).toBeDefined();
  // A follow-up may have been posted.
  await outbox.setRepeatable(row, false);
  world.advance(30 * seconds);
  expect(await due()).toEqual([]);
});

test("a notice that is recorded again while it is being sent is due at once, with the message just posted", async () => {
  const { world, outbox, record, due } = await startOutbox();
  await record();
  const [row] = await due();
  await outbox.claim(row);
  await record(world.now() + 30 * seconds);
  await outbox.release(row, { message_id: "3" });
  expect(await due()).toMatchObject([{ message_id: "3", send_at: world.now() + 30 * seconds }]);
});

test("a parked notice waits for its channel, and goes after 30 days", async () => {
  const { world, outbox, record, due } = await startOutbox();
  await record();
  await outbox.release((await due())[0], { parked_in: "2" });
  expect([await due(), await due(["9"])]).toEqual([[], []]);
  expect(await due(["2"])).toHaveLength(1);
  world.advance(30 * 24 * 3600 * seconds);
  await world.backend.upkeep.run();
  expect(await due(["2"])).toEqual([]);
});

test("200 people take two messages, and a guest is in neither", () => {
  const ids = Array.from({ length: 200 }, (_, at) => String(1400000000000000000n + BigInt(at)));
  const screens = mentioning(["guest-a", ...ids, null], note);
  expect(screens.map(({ pings }) => pings)).toEqual([ids.slice(0, 100), ids.slice(100)]);
});

async function startUntimedDuel(world: Awaited<ReturnType<typeof startWorld>>) {
  const [ann, bob] = [world.user(), world.user()];
  const challenge = await ann.choose(await ann.command("casino", { opponent: bob, display: "text" }), "0");
  return { ann, table: await bob.press(challenge, "Join") };
}

test("two processes that sweep together mention a turn once", async () => {
  const databaseUrl = await readyDatabaseUrl();
  const world = await startWorld({ databaseUrl, channelMessages: true });
  const { ann } = await startUntimedDuel(world);
  const { now } = world.app.backend;
  const second = await startAppOn(world.discord, { databaseUrl, now, logger: pino({ level: "silent" }) });
  onTestFinished(second.stop);
  const apps = [world.app, second];
  await Promise.all(apps.map((app) => app.sweep()));
  await Promise.all(apps.map((app) => app.dispatcher.idle()));
  expect(publicIn(ann, /your turn/)).toHaveLength(1);
});

test("a table that keeps an earlier version's claim opens, and is not mentioned twice for that turn", async () => {
  const world = await startWorld();
  const { ann, table } = await startUntimedDuel(world);
  const { id, screens } = await world.row(table);
  const metadata = JSON.parse(screens);
  const mention = { turn: metadata.mention.turn, messageId: "1", mayPost: false };
  await world.app.sweep();
  await world.app.dispatcher.idle();
  await world.db.deleteFrom("notices").execute();
  const old = { screens: JSON.stringify({ ...metadata, mention }) };
  await world.db.updateTable("games").set(old).where("id", "=", id).execute();
  await world.app.backend.host.change(hosted.rules, id, (draft) => draft.redraw());
  await ann.press(table, "My hand");
  expect(
    await world.db.selectFrom("notices").select("kind").where("kind", "like", "%turn").execute(),
  ).toEqual([]);
});
