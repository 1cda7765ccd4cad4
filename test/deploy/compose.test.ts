import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { patientDiscord } from "../faults/bot.ts";
import { freshPath } from "../support/database.ts";
import { findButton } from "../support/discord.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf } from "../support/live.ts";
import { sparePorts } from "../support/ports.ts";
import { loginTo, Mokki, startBotProcess } from "../support/process.ts";

/** The services as docker-compose understands them, which needs no Docker engine. */
function services(settings: string, ...flags: string[]) {
  const file = freshPath(".env");
  const cwd = dirname(file);
  writeFileSync(file, settings);
  copyFileSync("compose.yaml", join(cwd, "compose.yaml"));
  const words = [...flags, "config", "--format", "json"];
  return JSON.parse(execFileSync("docker-compose", words, { cwd, encoding: "utf8" })).services;
}

/** Runs the service's own command. Resolves to the file of the authority that signed its certificate. */
async function startCaddy({ command, environment }, botPort: string): Promise<string> {
  const caddyfile = freshPath("Caddyfile");
  const cwd = dirname(caddyfile);
  const onLoopback = [
    "admin off",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
    "skip_install_trust",
  ];
  writeFileSync(caddyfile, `{\n${onLoopback.join("\n")}\n}\nimport ${resolve("deploy/Caddyfile")}\n`);
  const [program, ...words] = command.map((word: string) => word.replaceAll("$$", "$"));
  const env = { ...environment, PATH: process.env.PATH, HOME: cwd, MOKKI_ADDRESS: `127.0.0.1:${botPort}` };
  const caddy = spawn(program, words, { cwd, env });
  const exit = once(caddy, "close");
  onTestFinished(async () => {
    caddy.kill();
    await exit;
  });
  let log = "";
  caddy.stderr.on("data", (text) => {
    log += text;
  });
  await expect.poll(() => log, { timeout: 30_000 }).toContain("certificate obtained successfully");
  return join(cwd, ".local/share/caddy/pki/authorities/local/root.crt");
}

test("a token is enough, the data is in volumes that the image prepares, and only Caddy has ports", () => {
  const { mokki, caddy, tunnel } = services(
    "DISCORD_TOKEN=a.b.c\nPORT=8080\nTUNNEL_TOKEN=t\n",
    "--profile=tunnel",
  );
  expect(mokki.environment).toMatchObject({ DISCORD_TOKEN: "a.b.c", PORT: "3000", BACKUP_DIR: "/backups" });
  expect(readFileSync("deploy/Caddyfile", "utf8")).toContain(":mokki:3000}");
  expect(readFileSync("Dockerfile", "utf8")).toContain(
    `-g node ${mokki.volumes.map(({ target }) => target).join(" ")}`,
  );
  expect([mokki, caddy, tunnel].map(({ restart, ports }) => [restart, ports?.length])).toEqual([
    ["unless-stopped", undefined],
    ["unless-stopped", 2],
    ["unless-stopped", undefined],
  ]);
  expect(caddy.environment.DISCORD_TOKEN).toBeUndefined();
  expect(Object.keys(services(""))).toEqual(["caddy", "mokki"]);
});

test("the Dockerfile's Node is one that CI tests", () => {
  const tested = /nodejs=(\d+)/.exec(readFileSync(".ci/run", "utf8"))?.[1];
  expect(readFileSync("Dockerfile", "utf8").match(/(?<=^FROM node:)\d+/gm)).toEqual([tested, tested]);
});

test.each(["/", "/games"])(
  "behind Caddy at %s, the page loads and a move crosses its socket",
  async (path) => {
    const [PORT, httpsPort] = await sparePorts(2);
    const PUBLIC_URL = `https://localhost:${httpsPort}${path}`;
    const discord = await patientDiscord();
    const settings = { PUBLIC_URL, PORT, DATABASE_URL: freshPath("mokki.db") };
    await startBotProcess(discord, settings);
    const authority = await startCaddy(services(`PUBLIC_URL=${PUBLIC_URL}\n`).caddy, PORT);

    const doctor = new Mokki(["doctor"], {
      settings: { ...loginTo(discord), ...settings, NODE_EXTRA_CA_CERTS: authority },
    });
    expect((await doctor.exit).stdout).toMatch(/^ok +PUBLIC_URL +The live board answers/m);
    const { url } = findButton(await discord.user().command("play"), "Open in browser");
    const page = new PageSocket(url, undefined, 0, undefined, readFileSync(authority));
    await page.signIn({ link: secretOf(url) });
    await startSolo(page);
    await play(page, "flag", 0);
    expect(page.shown.view.board.faces).toMatch(/^F#+$/);
  },
);
