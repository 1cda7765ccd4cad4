import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import type { TestDiscord } from "../support/discord.ts";
import { type } from "../support/minesweeper.ts";
import { loginTo, Mokki } from "../support/process.ts";
import { patientDiscord, startBot } from "./bot.ts";

// DISCORD_API_URL may name a proxy or an imitation, which knows fewer routes and fields than Discord.

/** Answers a GET of some paths by itself, with a 404 for null, and passes the rest on. */
async function proxyTo(discord: TestDiscord, answers: [RegExp, object | null][]): Promise<string> {
  const server = createServer((request, response) => {
    const { method, headers, url = "" } = request;
    const own = method === "GET" && answers.find(([path]) => path.test(decodeURIComponent(url)));
    if (own) {
      response.writeHead(own[1] ? 200 : 404, { "content-type": "application/json" });
      return response.end(JSON.stringify(own[1] ?? { code: 0, message: "404: Not Found" }));
    }
    const passed = forward(new URL(url, discord.apiUrl), { method, headers, setHost: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    passed.setHeader("host", new URL(discord.apiUrl).host);
    return request.pipe(passed.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
}

const application = /applications\/@me/;
const lookUps = /v10\/(guilds\/|channels\/\d+$)/;

test.each([
  ["no application", null, { total: 1000, remaining: 1000, reset_after: 0 }],
  ["an empty application and no count of logins", {}, {}],
  ["a key that is none", { verify_key: "key" }, { total: 1000, remaining: 1000 }],
  ["few logins and no time of their reset", {}, { total: 1000, remaining: 100 }],
])("with %s, the bot starts, plays and takes a games channel", async (_, about, limit) => {
  const discord = await patientDiscord({ channelMessages: true });
  const gateway = {
    url: discord.standIn.gateway.url,
    shards: 1,
    session_start_limit: { max_concurrency: 1, ...limit },
  };
  const apiUrl = await proxyTo(discord, [
    [application, about],
    [/gateway\/bot/, gateway],
    [lookUps, null],
  ]);
  const live = { url: "https://mokki.example/", clientSecret: "secret", serve: () => {} };
  const { logs } = await startBot(discord, { apiUrl, live });
  const admin = discord.user({ permissions: "ManageGuild" });
  await admin.command("minesweeper start", { size: "large", display: "text" });
  expect((await type(admin, "o8")).text).toMatch(/ 8 .*\./);
  expect((await admin.command("help")).text).toContain("Kasino");
  expect((await admin.press(await admin.command("admin"), "Post here")).text).toContain(
    `<#${admin.place.channelId}>`,
  );
  expect(logs.filter(({ level }) => level >= 50)).toEqual([]);
});

test("doctor passes an application with few fields", async () => {
  const discord = await patientDiscord();
  const about = { id: discord.bot.id, name: "Mökki", install_params: {} };
  const settings = { ...loginTo(discord), DISCORD_API_URL: await proxyTo(discord, [[application, about]]) };
  expect(await new Mokki(["doctor"], { settings }).exit).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("the scope bot"),
  });
});
