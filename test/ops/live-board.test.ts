import { expect, onTestFinished, test } from "vitest";
import { examine } from "../../src/cli/doctor/index.ts";
import { Source } from "../../src/settings/source.ts";
import { loadSettings } from "../../src/settings.ts";
import { listen } from "../../src/web/server/listener.ts";
import { freshDatabaseUrl, freshPath } from "../support/database.ts";
import { findButton, startDiscord } from "../support/discord.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf } from "../support/live.ts";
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
  const discord = await startDiscord();
  onTestFinished(discord.close);
  const spare = await listen("127.0.0.1", 0);
  await spare.close();
  const url = `http://127.0.0.1:${spare.port}/`;
  const settings = {
    PUBLIC_URL: url,
    PORT: String(spare.port),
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
