import { expect, test } from "vitest";
import { examine } from "../../src/cli/doctor/index.ts";
import { loadSettings } from "../../src/settings/index.ts";
import { Source } from "../../src/settings/source.ts";
import { patientDiscord } from "../faults/bot.ts";
import { freshDatabaseUrl, freshPath } from "../support/database.ts";
import { findButton, serverOnShard } from "../support/discord.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf } from "../support/live.ts";
import { sparePorts } from "../support/ports.ts";
import { loginTo, startBotProcess } from "../support/process.ts";

const read = (environment) => loadSettings(freshPath(".env"), environment).live;

test.each([
  ["https://Mokki.invalid", "https://mokki.invalid/"],
  [" <https://mokki.invalid/games//> ", "https://mokki.invalid/games/"],
  ["http://localhost:3000", "http://localhost:3000/"],
  ["http://[::1]:3000/", "http://[::1]:3000/"],
])("PUBLIC_URL=%s is %s", (PUBLIC_URL, url) => {
  expect(read({ PUBLIC_URL })).toEqual({ url, host: "127.0.0.1", port: 3000, clientSecret: null });
});

test.each([
  [{ PUBLIC_URL: "mokki.invalid" }, /PUBLIC_URL must be an address like/],
  [{ PUBLIC_URL: "https://me:s3cret@mokki.invalid" }, /^(?!.*s3cret)PUBLIC_URL/],
  [{ PUBLIC_URL: "https://mokki.invalid/?a" }, /PUBLIC_URL/],
  [{ PUBLIC_URL: "http://127.0.0.1.invalid" }, /must start with https/],
  [{ PUBLIC_URL: "https://mokki.invalid", HOST: "0.0.0.0:3000" }, /HOST .* no port/],
  [
    { PUBLIC_URL: "https://mokki.invalid", DISCORD_CLIENT_SECRET: "a b" },
    /DISCORD_CLIENT_SECRET has a space/,
  ],
])("%j is refused", (environment, message) => {
  expect(() => read(environment)).toThrow(message);
});

test("without PUBLIC_URL, its companions are not read", () => {
  expect(read({ PUBLIC_URL: "", HOST: "not a host", DISCORD_CLIENT_SECRET: "a b" })).toBeNull();
});

test("the real program serves it, the doctor finds it, and a session outlives a kill", async () => {
  const discord = await patientDiscord();
  const [PORT] = await sparePorts(1);
  const url = `http://127.0.0.1:${PORT}/`;
  const settings = {
    PUBLIC_URL: url,
    PORT,
    DISCORD_CLIENT_SECRET: "s3cret",
    DATABASE_URL: await freshDatabaseUrl(),
    LOG_LEVEL: "trace",
  };
  async function doctor(): Promise<string> {
    const lines = [];
    for await (const line of examine(new Source(freshPath(".env"), { ...loginTo(discord), ...settings })))
      lines.push(Object.values(line).join(" "));
    return lines.join("\n");
  }
  expect(await doctor()).toMatch(/warn DISCORD_CLIENT_SECRET Activities are off.*warn PUBLIC_URL/s);

  const bot = await startBotProcess(discord, settings);
  expect(await doctor()).toContain(`ok PUBLIC_URL The live board answers at ${url}`);
  const files = [...(await (await fetch(url)).text()).matchAll(/"([\w-]+\.(?:js|css))"/g)];
  expect(await Promise.all(files.map(async ([, name]) => (await fetch(url + name)).status))).toEqual([
    200, 200,
  ]);
  const link = secretOf(findButton(await discord.user().command("play"), "Open in browser").url);
  const page = await new PageSocket(url).signIn({ link });
  await startSolo(page);
  await play(page, "flag", 0);
  const { stdout } = await bot.stop("SIGKILL");
  expect(stdout).not.toMatch(new RegExp(`${link}|${page.welcome.session}|s3cret`));

  await startBotProcess(discord, settings);
  const again = await page.reconnect();
  await again.ask("common/open", { game: "minesweeper" });
  expect(again.shown.view.board.faces).toMatch(/^F#+$/);
});

test("two tabs and chat stay in step over two programs that share a database", async () => {
  const DATABASE_URL = await freshDatabaseUrl();
  async function startOne(SHARD_IDS: string, guild: string) {
    const discord = await patientDiscord();
    const [PORT, METRICS_PORT] = await sparePorts(2);
    const url = `http://127.0.0.1:${PORT}/`;
    await startBotProcess(discord, {
      DATABASE_URL,
      PUBLIC_URL: url,
      PORT,
      METRICS_PORT,
      SHARD_COUNT: "2",
      SHARD_IDS,
    });
    const metrics = async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
    return { url, metrics, ann: discord.user({ id: "1500000000000000001", guild }) };
  }
  const [one, other] = [await startOne("0", serverOnShard(0)), await startOne("1", serverOnShard(1))];
  await one.ann.command("minesweeper start", { size: "tiny", display: "text" });
  const link = secretOf(findButton(await one.ann.command("play"), "Open in browser").url);
  const far = await new PageSocket(other.url).signIn({ link });
  const near = await new PageSocket(one.url).signIn({ session: far.welcome.session });
  for (const page of [near, far]) await page.ask("common/open", { game: "minesweeper" });
  expect(await other.metrics()).toContain("\nmokki_live_pages 1\n");

  await play(far, "flag", 0);
  await near.until(({ shown }) => shown.view.board.faces.startsWith("F#"));
  await one.ann.command("minesweeper move", { moves: "f b1" });
  await far.until(({ shown }) => shown.view.board.faces.startsWith("FF#"));
});
