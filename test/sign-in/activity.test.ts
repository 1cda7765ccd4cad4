import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { ActivityCheck } from "../../src/bot/sign-in/activity.ts";
import { DiscordRoute } from "../../src/bot/sign-in/requests.ts";
import { proxyHeaders } from "../../src/playground/discord/proxy.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { PageSocket } from "../support/live.ts";
import { noon } from "../support/world.ts";
import { start } from "./support.ts";

const closed = (code: keyof typeof closeCodes) => `Closed with ${closeCodes[code]}`;
const falsePass = { code: "false", instanceId: "i-1-gc-1-1" };
/** Allowances that never fill up again. */
const limits = {
  strangerSignInsPerSecond: 0,
  accountSignInsPerSecond: 0,
  ownSignInBurst: 2,
  sharedSignInBurst: 2,
};

async function serve(answer: (path: string, response: ServerResponse) => void): Promise<string> {
  const server = createServer(({ url = "" }, response) => answer(url, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function exhaust(attempt: () => Promise<unknown>) {
  for (const code of ["signedOut", "signedOut", "overLimit"] as const)
    await expect(attempt()).rejects.toThrow(closed(code));
}

test.each([
  ["token", 429],
  ["user", 429],
  ["user", 500],
  ["instance", 429],
  ["instance", 503],
] as const)("a sign-in outlasts the %s request's %i", async (on, error) => {
  const { world, ann, launch, enter } = await start();
  world.discord.standIn.failNext({ on, error });
  expect((await enter(launch(ann))).welcome.viewer.name).toBe("Ann");
});

test("a trade that may have spent its code is not repeated, and costs no allowance", async () => {
  const { world, ann, launch, enter } = await start("right", { limits });
  await ann.press(await ann.command("play", { game: "casino" }), "Open in Discord");
  world.discord.standIn.failNext({ on: "token", error: 502, afterEffect: true, times: 3 });
  for (let tries = 0; tries < 3; tries++)
    await expect(enter(launch(ann))).rejects.toThrow(closed("tryAgain"));
  expect((await enter(launch(ann))).welcome.destination.game).toBe("kasino");
});

test("nobody asks Discord again before a long retry_after is over", async () => {
  const { world, ann, launch, enter } = await start();
  world.discord.standIn.failNext({ on: "token", error: 429, retryAfter: 600 });
  for (const user of [ann, world.user()])
    await expect(enter(launch(user))).rejects.toThrow(closed("tryAgain"));
  expect(world.discord.requests.filter(({ path }) => path === "/oauth2/token")).toHaveLength(1);
});

test("a route stops asking long before its 429s could get the address banned", async () => {
  let refusals = 0;
  const route = new DiscordRoute(
    await serve((_, response) => {
      refusals++;
      response.writeHead(429).end('{"retry_after":0}');
    }),
  );
  await Promise.all(Array.from({ length: 50 }, () => route.send("/", {})));
  await Promise.all(Array.from({ length: 50 }, () => route.send("/", {})));
  await Promise.all(Array.from({ length: 100 }, () => route.send("/", {})));
  expect(refusals).toBeLessThan(500);
});

test("forty sign-ins are checked side by side, and share their look-ups", async () => {
  const held: ServerResponse[] = [];
  let lookUps = 0;
  const location = { channel_id: "1" };
  // Trades and users are answered only once all forty have asked, so requests in a row would never end.
  const apiUrl = await serve((path, response) => {
    if (path.includes("instances")) {
      lookUps++;
      setTimeout(() => response.end(JSON.stringify({ users: ["7"], location })), 100);
    } else if (held.push(response) === 40)
      for (const each of held.splice(0)) each.end('{"access_token":"a","id":"7","username":"u"}');
  });
  const check = new ActivityCheck({ apiUrl, token: "t", clientId: "1", clientSecret: "s" });
  const verdicts = await Promise.all(Array.from({ length: 40 }, () => check.vouch("code", "i")));
  expect(verdicts).toMatchObject(Array(40).fill({ visitor: { userId: "7" } }));
  expect(lookUps).toBeLessThan(20);
});

test("forty people who open the Activity together all get in at their first try", async () => {
  const { world, launch, enter } = await start();
  const pages = await Promise.all(Array.from({ length: 40 }, () => enter(launch(world.user()))));
  expect(new Set(pages.map(({ welcome }) => welcome.playerKey)).size).toBe(40);
});

test("true sign-ins spend no allowance", async () => {
  const { world, launch, enter } = await start("right", { limits });
  for (let people = 0; people < 5; people++) await enter(launch(world.user()));
  await exhaust(() => enter(falsePass));
});

test("false sign-ins keep nobody from a known instance, or from one that Open in Discord began", async () => {
  const { world, ann, launch, enter } = await start("right", { limits });
  await enter(launch(ann));
  await exhaust(() => enter(falsePass));
  await enter(launch(world.user()));
  const bob = world.user({ channel: "77" });
  await bob.press(await bob.command("play"), "Open in Discord");
  await world.app.sweep();
  await enter(launch(bob));
  expect(world.discord.requests.filter(({ path }) => path.includes(falsePass.instanceId))).toEqual([]);
});

test("a player whom the proxy signs for has an allowance that nobody else can spend", async () => {
  const { world, ann, launch, enter } = await start("right", { limits });
  const signed = (user) => proxyHeaders(user.id, noon);
  await exhaust(() => enter(falsePass));
  const { instanceId } = launch(ann);
  await enter(launch(ann), undefined, signed(ann));
  const eve = world.user();
  await exhaust(() => enter({ code: "false", instanceId }));
  await exhaust(() => enter({ code: "false", instanceId }, undefined, signed(eve)));
  await enter(launch(ann), undefined, signed(ann));
  const inHex = Buffer.from(signed(ann)["x-signature-ed25519"], "base64").toString("hex");
  await enter(launch(ann), undefined, { ...signed(ann), "x-signature-ed25519": inHex });

  for (const headers of [
    proxyHeaders(ann.id, noon - 2 * 3_600_000),
    { ...signed(ann), "x-signature-timestamp": "1" },
    { ...signed(ann), "x-signature-ed25519": "nonsense" },
    { ...signed(eve), "x-discord-proxy-payload": signed(ann)["x-discord-proxy-payload"] },
  ])
    await expect(enter(launch(ann), undefined, headers)).rejects.toThrow(closed("overLimit"));
});

test("Open in Discord leads only once the application is verified", async () => {
  const verified = await (await start()).ann.command("play");
  expect(verified.buttons.map(({ label }) => label)).toEqual(["Open in Discord", "Open in browser"]);
  expect(verified.text).not.toContain("testers");
  const unverified = await (await start("right", { testers: [] })).ann.command("play");
  expect(unverified.buttons.map(({ label }) => label)).toEqual(["Open in browser", "Open in Discord"]);
  expect(unverified.text).toContain("only for its testers");
});

test("a refused Open in Discord says so, with a new link to the same game", async () => {
  const { ann, follow } = await start("right", { testers: [] });
  const answer = await ann.press(await ann.command("play", { game: "casino" }), "Open in Discord");
  expect(answer).toMatchObject({ private: true, buttons: [{ label: "Open in browser" }] });
  expect(answer.text).toContain("Discord did not open the Activity");
  expect((await follow(answer)).welcome.destination.game).toBe("kasino");
});

test("an opaque origin gets the files and the socket only where there is an Activity", async () => {
  const sandboxed = async ({ url }) => [
    (await fetch(url)).headers.get("access-control-allow-origin"),
    await new PageSocket(url, undefined, 0, "null").opened().catch(() => false),
  ];
  expect(await sandboxed(await start())).toEqual(["*", true]);
  expect(await sandboxed(await start(null))).toEqual([null, false]);
});
