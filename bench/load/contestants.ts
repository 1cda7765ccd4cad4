/** Something for Node to run in the checkout. It logs in with DISCORD_TOKEN at DISCORD_API_URL. */
export interface Program {
  readonly name: string;
  readonly args: readonly string[];
}

/** What `npm start` runs once it has built dist/. */
export const mokki: Program = { name: "Mökki", args: ["bin/mokki.js", "start"] };

export const gamecord: Program = {
  name: "gamecord",
  args: ["--import", "tsx", "bench/load/rivals/gamecord.ts"],
};
export const floor: Program = { name: "the floor", args: ["--import", "tsx", "bench/load/rivals/floor.ts"] };
export const bare: Program = { name: "bare discord.js", args: ["bench/load/rivals/bare.mjs"] };
