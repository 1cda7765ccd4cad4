import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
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
