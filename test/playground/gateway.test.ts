import { once } from "node:events";
import { type Client, Events, GatewayOpcodes } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startDiscord, until } from "../support/discord.ts";
import { answer, logIn, register, setUp } from "./bot.ts";

function answerWith(client: Client, content: string): void {
  client.on(Events.InteractionCreate, (it) => answer(it, { content }));
}

test("a wrong token is refused with 401", async () => {
  const { discord } = await setUp();
  await expect(logIn({ ...discord, token: "wrong" })).rejects.toMatchObject({ code: "TokenInvalid" });
  expect(discord.violations).toMatchObject([{ status: 401 }]);
});

test.each([
  ["a wrong token", { token: "wrong" }, 4004],
  ["a shard beyond the count", { shard: [2, 2] }, 4010],
  ["a malformed packet", { intents: "none" }, 4002],
])("the gateway closes on %s", async (_name, fields, code) => {
  const { discord } = await setUp();
  const socket = new WebSocket(discord.standIn.gateway.url);
  await once(socket, "message");
  socket.send(
    JSON.stringify({ op: GatewayOpcodes.Identify, d: { token: discord.token, intents: 0, ...fields } }),
  );
  expect((await once(socket, "close"))[0]).toBe(code);
});

test("each server goes to its own shard, and direct messages to the first", async () => {
  const discord = await startDiscord({ shards: 2 });
  onTestFinished(discord.close);
  for (const shard of [0, 1]) {
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    await register(client, [{ name: "play", description: "Play" }]);
    answerWith(client, `Shard ${shard}`);
  }
  const places = [{ guild: String(2 << 22) }, { guild: String(3 << 22) }, { dm: true }];
  const replies = await Promise.all(places.map((place) => discord.user(place).command("play")));
  expect(replies.map(({ text }) => text)).toEqual(["Shard 0", "Shard 1", "Shard 0"]);
});

test("a dropped client resumes, and receives what it missed once", async () => {
  const { discord, client, ann } = await setUp();
  answerWith(client, "Back");
  const resumed = once(client, Events.ShardResume);
  discord.dropGateway();
  expect((await ann.command("play")).text).toBe("Back");
  await resumed;
  await discord.idle();
  expect(discord.violations).toEqual([]);
});

test("a fatal close code reaches the client", async () => {
  const { discord, client } = await setUp();
  discord.dropGateway(4004);
  expect((await once(client, Events.ShardDisconnect))[0]).toMatchObject({ code: 4004 });
});

test("an action fails at once when the bot has logged out", async () => {
  const { discord, client, ann } = await setUp();
  await client.destroy();
  await until(() => discord.standIn.gateway.connections === 0);
  expect((await ann.command("play")).kind).toBe("failed");
});
