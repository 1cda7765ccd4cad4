import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Mokki } from "../support/process.ts";

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await new Mokki(["--version"]).exit).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("start --help names every setting of .env.example", async () => {
  const { status, stdout } = await new Mokki(["start", "--help"]).exit;
  const names = readFileSync(".env.example", "utf8").match(/^\w+(?==)/gm) ?? [];
  expect(status).toBe(0);
  expect(names).toContain("DISCORD_TOKEN");
  expect(names.filter((name) => !stdout.includes(name))).toEqual([]);
});

test("an unknown command fails, on stderr", async () => {
  const exit = await new Mokki(["strat"]).exit;
  expect(exit).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("Did you mean start?") });
});

test("a game command loads neither discord.js nor SQLite", async () => {
  const { status, stderr } = await new Mokki(["minesweeper", "generate"], {
    settings: { NODE_DEBUG: "module,esm" },
  }).exit;
  const loaded = new Set(stderr.match(/(?<=node_modules[\\/])[\w.-]+/g));
  expect(status).toBe(0);
  expect(loaded).toContain("commander");
  expect(["discord.js", "better-sqlite3", "kysely", "pino"].filter((name) => loaded.has(name))).toEqual([]);
});

test("a reader that leaves early, as head does, is no failure", async () => {
  const mokki = new Mokki(["minesweeper", "generate", "--count", "100000"]);
  await once(mokki.child.stdout, "data");
  mokki.child.stdout.destroy();
  expect(await mokki.exit).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  [["postgres://mokki:s3/cret@db.invalid/mokki"], /unknown command/],
  [["copy-to-postgres", "--url=postgres://mokki:s3cret@db.invalid/mokki"], /^error/],
  [["copy-to-postgres", "postgres://mokki:s3#cret@db.invalid/mokki"], /The target .* %23/],
  [["backup", "postgres://mokki:s3cret@db.invalid/mokki"], /not an address/],
])("mokki %j repeats no password, and creates nothing", async (words, reason) => {
  const mokki = new Mokki(words);
  const { status, stderr } = await mokki.exit;
  expect([status, readdirSync(mokki.folder)]).toEqual([1, []]);
  expect(stderr).toMatch(reason);
  expect(stderr).not.toContain("cret");
});

test("a command ends when PostgreSQL waits for a password that was not given", async () => {
  // AuthenticationSASL, and then a challenge.
  const replies = ["R\0\0\0\x17\0\0\0\x0aSCRAM-SHA-256\0\0", "R\0\0\0\x0b\0\0\0\x0br=x"];
  const server = createServer((socket) =>
    socket.on("error", () => {}).on("data", () => socket.write(replies.shift() ?? "")),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const DATABASE_URL = `postgres://mokki@127.0.0.1:${(server.address() as AddressInfo).port}/mokki`;
  const exit = await new Mokki(["hide", "1"], { settings: { DATABASE_URL, PGPASSWORD: "" } }).exit;
  expect(exit).toMatchObject({ status: 1, stderr: expect.stringContaining("asks for a password") });
});
