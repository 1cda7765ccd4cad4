import { once } from "node:events";
import { get } from "node:http";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import type { LiveBoard } from "../../src/web/server/index.ts";
import { limits } from "../../src/web/server/limits.ts";
import { listen } from "../../src/web/server/listener.ts";
import { click, play, startSolo } from "../support/live/boards.ts";
import { PageSocket, startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

async function start(changed = {}) {
  const world = await startServices();
  const live = await startLive(world, { limits: changed });
  const ann = world.user();
  return { world, live, ann, page: await live.socket(ann) };
}

/** `fetch` would tidy the path up, and undo the compression. */
async function request(url: string, path: string, headers = {}) {
  const [response] = await once(get(url, { path, headers, agent: false }), "response");
  return {
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()),
  };
}

test("the page has a strict policy, and its files are compressed and named by their contents", async () => {
  const { live } = await start();
  const page = await request(live.url, "/?frame_id=1");
  expect(page.headers).toMatchObject({ "referrer-policy": "no-referrer", "cache-control": "no-cache" });
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
  expect(page.headers["content-security-policy"]).not.toContain("unsafe");
  const script = `/${/main-\w+\.js/.exec(String(page.body))}`;
  const packed = await request(live.url, script, { "accept-encoding": "gzip, br" });
  expect(packed.headers["cache-control"]).toContain("immutable");
  expect(brotliDecompressSync(packed.body).equals((await request(live.url, script)).body)).toBe(true);
  for (const path of ["/../package.json", "/%2e%2e/sources.sha256", "//", "/index.html.br", "/activity.json"])
    expect((await request(live.url, path)).status).toBe(404);
});

test("a page that is asked for while the bot starts comes when it has", async () => {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(listener.close);
  const url = `http://127.0.0.1:${listener.port}/`;
  const early = request(url, "/");
  await expect(new PageSocket(url).opened()).rejects.toThrow("Closed");
  listener.serve({ request: (_, response) => response.end("Ready") } as LiveBoard);
  expect(String((await early).body)).toBe("Ready");
});

test.each(["https://other.invalid", "null", "http://127.0.0.1:1", ""])(
  "a socket from %j is refused",
  async (origin) => {
    const { live } = await start();
    await expect(new PageSocket(live.url, undefined, 0, origin).opened()).rejects.toThrow("Closed");
  },
);

test("a message that is too large closes the socket", async () => {
  const { page } = await start();
  page.send("common/close", { padding: "x".repeat(limits.messageBytes) });
  expect(await page.closed).toBe(1009);
});

test.each([{ requestBurst: 5, requestsPerSecond: 0 }, { unanswered: 5 }])(
  "under %j, a flood is cut off and a player who waits is not",
  async (changed) => {
    const { page } = await start(changed);
    await startSolo(page);
    for (let cell = 0; cell < 9; cell++) await play(page, "mark", cell);
    const sent = Array.from({ length: 30 }, (_, place) => click(page, "mark", 9 + place));
    expect(await page.closed).toBe(closeCodes.overLimit);
    // Or a page with many clicks from a long cut would send the same flood for ever.
    await page.answerTo(sent[4]);
  },
);

test("a player's oldest page makes way, and so does the oldest that has not signed in", async () => {
  const { live, ann, page } = await start({ socketsOfAPlayer: 2, socketsSigningIn: 1 });
  const idle = new PageSocket(live.url);
  await idle.opened();
  const newer = [await live.socket(ann), await live.socket(ann)];
  expect([await page.closed, await idle.closed]).toEqual([closeCodes.replaced, closeCodes.overLimit]);
  for (const each of newer) await each.ask("common/close");
});

test("a full server turns a socket away", async () => {
  const { live, page } = await start({ sockets: 1 });
  await expect(new PageSocket(live.url).opened()).rejects.toThrow("Closed");
  await page.ask("common/close");
});

test("a socket that never signs in is dropped, and so is one that answers no ping", async () => {
  const world = await startServices();
  const silent = new PageSocket((await startLive(world, { limits: { helloMs: 10 } })).url);
  const deaf = new PageSocket((await startLive(world, { limits: { pingMs: 10, helloMs: 1e6 } })).url);
  deaf.socket.pong = () => {};
  expect([await silent.closed, await deaf.closed]).toEqual([1006, 1006]);
});

test("a page that stops reading is dropped", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user(), world.user({ name: "B".repeat(500_000) })];
  const [reader, mover] = [await live.socket(ann), await live.socket(bob)];
  await mover.ask("minesweeper/shared", { mode: "coop", rules: usualRules });
  await reader.ask("common/open", { game: "minesweeper", id: mover.shown.id });
  // A player is sent every move, where an onlooker gets quick ones merged.
  await play(reader, "mark", 80);
  reader.socket.pause();
  // The long name fills what the system buffers in a few moves.
  for (let cell = 0; cell < 40; cell++) await play(mover, "mark", cell);
  reader.socket.resume();
  await expect(reader.until(({ shown }) => shown.view.actions === 41)).rejects.toThrow("Closed with 1006");
});

test("a page with a backlog takes turns with the others", async () => {
  const { world, live, page } = await start();
  const other = await live.socket(world.user());
  const sent = Array.from({ length: 200 }, () => page.send("common/close"));
  await page.answerTo(sent[0]);
  await other.ask("common/close");
  expect(page.received.length).toBeLessThan(sent.length / 2);
  await page.answerTo(sent.at(-1));
});
