import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { computed, importsIn } from "./support/imports.ts";

const source = join(import.meta.dirname, "../src");

const files = readdirSync(source, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.[cm]?[jt]sx?$/.test(path))
  .map((path) => {
    const text = readFileSync(join(source, path), "utf8");
    const local = (target: string) => relative(source, join(source, dirname(path), target)).split(sep)[0];
    return {
      path,
      text,
      layer: path.split(sep)[0],
      imports: importsIn(text, path).map((target) => (target.startsWith(".") ? local(target) : target)),
    };
  });

const mayImport: Record<string, string[]> = {
  games: [],
  i18n: [],
  render: ["games"],
  storage: ["games"],
  host: ["games", "storage"],
  commands: ["games", "render", "i18n", "storage", "host"],
  bot: ["i18n", "storage", "host", "commands"],
  playground: [],
};

test.each(Object.entries(mayImport))("%s imports only %j", (layer, allowed) => {
  const own = files.filter((file) => file.layer === layer);
  const forbidden = [...Object.keys(mayImport), "cli", "app.ts"].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  expect(own.length).toBeGreaterThan(0);
  expect(
    own.filter(({ imports }) => imports.some((target) => forbidden.includes(target))).map(({ path }) => path),
  ).toEqual([]);
});

test.each([
  [
    ["discord.js", "@discordjs"],
    ["bot", "app.ts"],
  ],
  [["kysely"], ["storage"]],
])("%j is imported only in %j", (packages, layers) => {
  const isLibrary = (target: string) => packages.includes(target.split("/")[0]);
  const users = files.filter(({ imports }) => imports.some(isLibrary)).map(({ layer }) => layer);
  expect(new Set(users)).toEqual(new Set(layers));
});

test("only a worker's thread imports a module whose name is computed", () => {
  const unchecked = files.filter(({ imports }) => imports.includes(computed)).map(({ path }) => path);
  expect(unchecked).toEqual([join("host", "worker.ts")]);
});

test("games have no clock, no I/O and no chance of their own", () => {
  const impure = /Date\.now|new Date|performance\.|Math\.random|randomBytes|process\./;
  const isSystem = (target: string) => isBuiltin(target) && target !== "node:crypto";
  const own = files.filter(({ layer }) => layer === "games");
  expect(
    own.filter(({ text, imports }) => impure.test(text) || imports.some(isSystem)).map(({ path }) => path),
  ).toEqual([]);
});

test("the host, the bot and storage name no game", () => {
  const general = files.filter(({ layer }) => ["host", "bot", "storage"].includes(layer));
  expect(general.filter(({ text }) => /minesweeper|[kc]asino/i.test(text)).map(({ path }) => path)).toEqual(
    [],
  );
});
