import { existsSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { getPriority } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { freshDatabaseUrl, freshPath } from "../support/database.ts";
import { homeGuildId, startDiscord, type TestDiscord } from "../support/discord.ts";
import { loginTo, Mokki, type Settings, startBotProcess } from "../support/process.ts";

const address = /http:\/\/127\.0\.0\.1:\d+/;

let discord: TestDiscord;

beforeEach(async () => {
  discord = await startDiscord();
});

afterEach(() => discord.close());

test("without a token it serves the playground, from a database of its own, and calls no other API", async () => {
  const settings = { PORT: "0", DISCORD_API_URL: discord.apiUrl, SHARD_COUNT: "", LOG_LEVEL: "error" };
  const mokki = new Mokki(["start"], { settings, isUnbundled: true });
  const url = await mokki.logged(address);

  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)?.[1] ?? "none", url));
  expect(script.status).toBe(200);
  expect(existsSync(join(mokki.folder, "data/playground.db"))).toBe(true);
  expect(existsSync(join(mokki.folder, "data/mokki.db"))).toBe(false);
  expect(discord.requests).toEqual([]);
  expect(await mokki.stop("SIGINT")).toMatchObject({ status: 0, stderr: "" });
});

test("with a token in a .env saved by PowerShell, it prints the invite link and plays", async () => {
  const file = freshPath(".env");
  const lines = `\uFEFFDISCORD_TOKEN = "Bot ${discord.token}"\r\n`;
  writeFileSync(file, Buffer.from(lines, "utf16le"));
  const mokki = new Mokki(["start"], {
    folder: dirname(file),
    isUnbundled: true,
    settings: { DISCORD_API_URL: discord.apiUrl },
  });
  expect(await mokki.logged(/https:\S+/)).toContain(`oauth2/authorize?client_id=${discord.bot.id}`);

  // A custom board is laid by a worker, and its picture needs the fonts.
  const player = discord.user();
  await player.command("minesweeper start", { width: 12, height: 12, mines: 20 });
  const board = await player.command("minesweeper move", { moves: "f6" });
  expect(board.pictures).toHaveLength(1);
  const database = realpathSync(join(mokki.folder, "data/mokki.db"));
  expect(await mokki.logged(/^Opened .*/)).toBe(`Opened the SQLite file ${database}`);
  expect(await mokki.stop()).toMatchObject({ status: 0, stderr: "" });
  expect(mokki.logs.filter(({ level }) => level > 30)).toEqual([]);
});

test("METRICS_PORT serves health, which follows the gateway, and counts interactions", async () => {
  const mokki = await startBotProcess(discord, { METRICS_PORT: "0", DATABASE_URL: await freshDatabaseUrl() });
  const origin = await mokki.logged(address);
  const read = async (path: string): Promise<string> => {
    const response = await fetch(origin + path);
    return `${response.status} ${await response.text()}`;
  };
  const patiently = { timeout: 30_000 };

  expect([await read("/health"), await read("/healthz")]).toEqual(["200 ok\n", "200 ok\n"]);
  expect(await read("/other")).toMatch(/^404/);
  const player = discord.user();
  await player.press(await player.command("minesweeper start"), "Flag");
  await player.command("help");
  await expect.poll(() => read("/metrics"), patiently).toContain('interactions_total{outcome="answered"} 3');
  expect((await read("/metrics")).match(/^mokki_commands_total.*/gm)?.sort()).toEqual([
    'mokki_commands_total{command="help",outcome="answered"} 1',
    'mokki_commands_total{command="minesweeper start",outcome="answered"} 1',
  ]);
  await discord.close();
  await expect.poll(() => read("/health"), patiently).toBe("503 no gateway\n");
});

test.runIf(process.platform === "linux" && getPriority() < 19)(
  "every other thread gives way to the event loop",
  async () => {
    const { child } = await startBotProcess(discord);
    const others = readdirSync(`/proc/${child.pid}/task`)
      .map(Number)
      .filter((thread) => thread !== child.pid);

    expect(getPriority(child.pid)).toBe(getPriority());
    expect(Math.min(...others.map((thread) => getPriority(thread)))).toBeGreaterThan(getPriority());
    expect(others.length).toBeGreaterThan(2);
  },
);

describe("it fails with one line that names the setting", () => {
  async function expectRefusal(settings: Settings, line: RegExp): Promise<void> {
    const mokki = new Mokki(["start"], { settings: { ...loginTo(discord), ...settings } });
    const { status, stdout, stderr } = await mokki.exit;
    expect(stderr.split("\n")).toEqual([expect.stringMatching(line), ""]);
    expect(stdout + stderr).not.toContain("s3cret");
    expect(status).toBe(1);
  }

  test("for a rejected token", () =>
    expectRefusal({ DISCORD_TOKEN: "s3cret" }, /rejected DISCORD_TOKEN. Reset/));

  test.each(["PORT", "METRICS_PORT"])("for a %s in use", (name) => {
    const { port } = new URL(discord.apiUrl);
    return expectRefusal({ DISCORD_TOKEN: "", [name]: port }, new RegExp(`: ${name} ${port} is in use`));
  });

  test("for a folder that cannot be made", () => {
    const file = freshPath("file");
    writeFileSync(file, "");
    return expectRefusal({ DATABASE_URL: join(file, "mokki.db") }, /DATABASE_URL .* can write to/);
  });

  test("for an API that does not answer", async () => {
    await discord.close();
    await expectRefusal({}, /Could not log in .* Check DISCORD_API_URL/);
  });

  test("for a server that the bot is not in", () => {
    discord.failNext({ error: 50001, on: "commands" });
    return expectRefusal({ DISCORD_GUILD_ID: homeGuildId }, /DISCORD_GUILD_ID .* invite the bot: https:/);
  });
});
