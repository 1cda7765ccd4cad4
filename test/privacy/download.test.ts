import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { type Bookmark, dataFile } from "../../src/services/privacy/data-files.ts";
import { copyGame } from "../support/copies.ts";
import { type Shown, until } from "../support/discord.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf, startWorld } from "../support/world.ts";

type Data = Record<string, object[]>;

const opened = (bytes: Uint8Array): Data => JSON.parse(gunzipSync(bytes).toString());

function joined([first, ...rest]: Data[]): Data {
  const all = Object.entries(first).map(([key, value]) => [
    key,
    key === "player" ? value : [...value, ...rest.flatMap((part) => part[key])],
  ]);
  return Object.fromEntries(all);
}

test("a small download is one indented JSON file, even with nothing in it", async () => {
  const world = await startServices();
  const [ann, stranger] = [world.user(), world.user()];
  await winSolo(world, ann);
  for (const user of [ann, stranger]) {
    const [{ name, bytes }] = (await user.press(await user.command("settings"), "Download my data")).files;
    const data = JSON.parse(bytes.toString());
    expect(name).toBe("mokki-data.json");
    expect(bytes.toString()).toBe(JSON.stringify(data, null, 1));
    expect(Object.keys(data).join()).toBe(
      "player,games,results,streaks,ratings,standings,members,hidden_players,nicknames_off,rulings,puzzles,achievements,role_holders,server_streaks,guest_links,sign_ins,moderation_log",
    );
    expect(data.games).toHaveLength(user === ann ? 1 : 0);
  }
});

test.each([
  ["apart", 1000],
  ["at one moment", 0],
])("parts fit their limit and add up to the whole, for games played %s", async (_, apartMs) => {
  const world = await startServices();
  const ann = world.user();
  await copyGame(world.db, gameIdOf(await winSolo(world, ann)), { count: 520, apartMs });
  await ann.command("minesweeper start");
  const whole = JSON.parse((await dataFile(world.db, ann.id, 8e6)).data.toString());
  expect([whole.games.length, whole.results.length]).toEqual([522, 521]);

  const parts: Data[] = [];
  for (let from: Bookmark | undefined | null; from !== null; ) {
    const { data, next } = await dataFile(world.db, ann.id, 8000, from);
    expect(data.length).toBeLessThanOrEqual(8000);
    parts.push(opened(data));
    from = next;
  }

  expect(parts.length).toBeGreaterThan(2);
  for (const part of parts) expect(part.player).toEqual(whole.player);
  expect(joined(parts)).toEqual(whole);
});

async function startDownload() {
  const world = await startWorld();
  const ann = world.user({ uploadLimit: 4000, userInstall: true });
  await copyGame(world.db, gameIdOf(await winSolo(world, ann)), { count: 150, apartMs: 1000 });
  return { world, ann, settings: await ann.command("settings") };
}

test("five parts come for a press, within the interaction's limit, and a button brings the next", async () => {
  const { world, ann, settings } = await startDownload();
  const messages: Shown[] = [];
  while (!messages.at(-1)?.text.includes("last one")) {
    const first = await ann.press(
      messages.at(-1) ?? settings,
      messages[0] ? "Next parts" : "Download my data",
    );
    await world.app.dispatcher.idle();
    messages.push(first, ...world.discord.followUps(first));
  }

  expect(messages.length).toBeGreaterThan(5);
  expect(messages.map(({ files }) => files[0].name)).toEqual(
    messages.map((_, at) => `mokki-data-${at + 1}.json.gz`),
  );
  expect(messages.filter((message) => !message.private || message.files[0].bytes.length > 4000)).toEqual([]);
  const { games, results } = joined(messages.map(({ files }) => opened(files[0].bytes)));
  expect([games.length, results.length]).toEqual([151, 151]);
});

test("a part that cannot be sent is owned up to", async () => {
  const { world, ann, settings } = await startDownload();
  world.discord.failNext({ on: "follow-up", error: 500 });
  const first = await ann.press(settings, "Download my data");
  expect((await until(() => world.discord.followUps(first)[0])).text).toContain("the rest could not be sent");
  expect(world.errors.splice(0)).toHaveLength(1);
});
