import { createRequire } from "node:module";

/** Something for Node to run in the checkout. It logs in with DISCORD_TOKEN at DISCORD_API_URL. */
export interface Program {
  readonly name: string;
  readonly args: readonly string[];
}

const { scripts } = createRequire(import.meta.url)("mokki/package.json") as { scripts: { start: string } };

/** What `npm start` runs, without npm itself. */
export const startedBot: Program = { name: "Mökki", args: scripts.start.split(" ").slice(1) };
export const builtBot: Program = { name: "Mökki", args: ["dist/src/main.js", "start"] };

export const gamecord: Program = {
  name: "gamecord",
  args: ["--import", "tsx", "bench/load/rivals/gamecord.ts"],
};
export const floor: Program = { name: "the floor", args: ["--import", "tsx", "bench/load/rivals/floor.ts"] };
