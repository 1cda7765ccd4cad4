import { setTimeout as sleep } from "node:timers/promises";
import { themeNames } from "../../../src/render/appearance.ts";
import { target } from "../../figures.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { mokki } from "../contestants.ts";
import { startGame } from "../players/minesweeper.ts";
import type { Seat } from "../seat.ts";

const pauseMs = 5;
const longestWaitMs = 50;

async function chooseTheme(seat: Seat, theme: string): Promise<void> {
  await seat.act((client) => client.command("settings"));
  await seat.act((client) => client.choose(seat.shown(), "set.choose:theme", [theme]));
  await startGame(seat, { size: "medium" });
}

/** The first theme is the default, which the boards have. */
const pictures: readonly (readonly [name: string, ask: (seat: Seat) => Promise<unknown>])[] = [
  ...["medium", "small", "large"].map(
    (size) => [`${size} board`, (seat: Seat) => startGame(seat, { size })] as const,
  ),
  ["Kasino table", (seat) => seat.act((client) => client.command("casino", { level: "easy" }))],
  ...themeNames
    .slice(1)
    .map((theme) => [`${theme} theme`, (seat: Seat) => chooseTheme(seat, theme)] as const),
];

/** The slowest of a bystander's requests, which draw nothing, while the work goes on. */
async function slowestBeside(bystander: Seat, work: Promise<unknown>): Promise<number> {
  const done = work.then(() => true);
  let slowest = 0;
  do {
    const { waitMs } = await bystander.act((client) => client.command("help"));
    slowest = Math.max(slowest, waitMs);
  } while (!(await Promise.race([done, sleep(pauseMs, false)])));
  return slowest;
}

/** Each picture's first drawing, in a bot that only the bystander has used. The stand-in adds no delay. */
export function firstPictures(): Promise<boolean[]> {
  return inArena(mokki, { latencyMs: 0 }, async ({ newSeat }) => {
    const bystander = newSeat();
    await bystander.act((client) => client.command("help"));
    const early = await slowestBeside(bystander, sleep(sized(3000, 0)));
    console.log(`While the bot warms up, a bystander waits up to ${early.toFixed(0)} ms`);
    const met: boolean[] = [];
    for (const [name, ask] of pictures) {
      const seat = newSeat();
      const waitMs = await slowestBeside(bystander, ask(seat));
      if (seat.shown().attachments.length === 0) throw new Error(`The ${name} came without a picture.`);
      const text = `${waitMs.toFixed(0)} ms beside the first ${name} (at most ${longestWaitMs})`;
      met.push(target(text, waitMs <= longestWaitMs));
    }
    return met;
  });
}
