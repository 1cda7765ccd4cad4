import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { modeRules as kasinoModes } from "../src/games/kasino/modes.ts";
import { modeRules as minesweeperModes } from "../src/games/minesweeper/modes.ts";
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
  i18n: ["games", "render", "services"],
  render: ["games"],
  storage: ["games"],
  workers: [],
  host: ["games", "storage", "workers"],
  services: ["games", "render", "storage", "workers", "host"],
  presenters: ["games", "i18n", "services"],
  commands: ["games", "render", "i18n", "workers", "services", "presenters"],
  bot: ["i18n", "services", "commands"],
  web: ["games", "render", "i18n", "services", "presenters"],
  playground: [],
};

test.each(Object.entries(mayImport))("%s imports only %j", (layer, allowed) => {
  const own = files.filter((file) => file.layer === layer);
  const forbidden = [...Object.keys(mayImport), "cli", "app.ts", "registry.ts"].filter(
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
  expect(unchecked).toEqual([join("workers", "worker.ts")]);
});

test("games have no clock, no I/O and no chance of their own", () => {
  const impure = /Date\.now|new Date|performance\.|Math\.random|randomBytes|process\./;
  const isSystem = (target: string) => isBuiltin(target) && target !== "node:crypto";
  const own = files.filter(({ layer }) => layer === "games");
  expect(
    own.filter(({ text, imports }) => impure.test(text) || imports.some(isSystem)).map(({ path }) => path),
  ).toEqual([]);
});

const pathsWhere = (isAtFault: (file: (typeof files)[number]) => boolean) =>
  files.filter(isAtFault).map(({ path }) => path);

test("outside a game's own folders, only the registries name it", () => {
  const gameName = /minesweeper|[kc]asino/i;
  const shared = ["host", "bot", "storage", "workers", "services", "presenters", "commands", "render"];
  expect(
    pathsWhere(
      ({ layer, path, text }) => shared.includes(layer) && !gameName.test(path) && gameName.test(text),
    ),
  ).toEqual([]);
});

test("chat hands the backend on, and never reaches into it", () => {
  expect(pathsWhere(({ layer, text }) => layer === "commands" && /\bbackend\b/.test(text))).toEqual([]);
  expect(pathsWhere(({ layer, text }) => layer === "bot" && /\bbackend\./.test(text))).toEqual([]);
});

test("a screen waits for nothing", () => {
  const screens = files.filter(({ path }) => /\bscreens?\b/.test(path));
  expect(screens.length).toBeGreaterThan(20);
  expect(
    screens.filter(({ text }) => /\b(async|await|Promise)\b/.test(text)).map(({ path }) => path),
  ).toEqual([]);
});

test("the services know nothing of Discord's types", () => {
  expect(
    pathsWhere(
      ({ layer, imports }) => layer === "services" && imports.some((target) => /discord/.test(target)),
    ),
  ).toEqual([]);
});

test("no code compares a mode with a name: it asks the mode's record", () => {
  const name = `"(${[...Object.keys(minesweeperModes), ...Object.keys(kasinoModes)].join("|")})"`;
  const comparison = new RegExp(
    `[!=]== ${name}|${name} [!=]==|\\.includes\\(${name}\\)|${name}\\]\\.includes\\(|switch \\([\\w.]*[mM]ode\\)`,
  );
  expect(pathsWhere(({ text }) => comparison.test(text))).toEqual([]);
});

test("no two exported types share a name", () => {
  const names = files.flatMap(({ text }) => text.match(/(?<=^export (?:type|interface|class) )\w+/gm) ?? []);
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("the top of src/ holds only what starts the program, and what a released migration imports", () => {
  expect(pathsWhere(({ path }) => !path.includes(sep)).sort()).toEqual([
    "app.ts",
    "main.ts",
    "names.ts",
    "registry.ts",
  ]);
});
