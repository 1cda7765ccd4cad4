import { setTimeout as sleep } from "node:timers/promises";
import { secretOf } from "../../test/support/live/links.ts";
import { PageSocket } from "../../test/support/live/socket.ts";
import { notMeasured, percentile, target } from "../figures.ts";
import { canFindServer, withServer } from "../postgres/server.ts";
import { sized } from "../size.ts";
import { type LiveArena, withLiveBoard } from "./board.ts";
import type { Mover } from "./crowd.ts";
import { flagger } from "./moves.ts";

const crowd = sized(200, 3);
const rounds = sized(20, 1);
/** About as fast as a person clicks, and long enough for a move to have reached everyone before the next. */
const pauseMs = 150;

/** A new member of the channel, who follows the player's game through the process at `url`. */
async function onlookerOf(player: PageSocket, arena: LiveArena, url = arena.url): Promise<PageSocket> {
  const link = secretOf(await arena.newLink());
  const page = await new PageSocket(url).signIn({ link });
  await page.ask("common/open", { game: "minesweeper", id: player.shown.id });
  return page;
}

function summary(ms: readonly number[]): string {
  const mean = ms.reduce((sum, each) => sum + each, 0) / ms.length;
  return `median ${percentile(ms, 0.5).toFixed(2)} ms, mean ${mean.toFixed(2)} ms, p99 ${percentile(ms, 0.99).toFixed(2)} ms`;
}

async function waitsOf(move: Mover, moves: number, restMs: number): Promise<number[]> {
  const waits: number[] = [];
  while (waits.length < moves) {
    const start = performance.now();
    await move();
    waits.push(performance.now() - start);
    if (restMs > 0) await sleep(restMs);
  }
  return waits;
}

/** A player's wait with a crowd watching, beside that of a player on the same server whom nobody watches. */
export function onlookers(): Promise<boolean[]> {
  return withLiveBoard(async (arena) => {
    const [alone, watched] = [await arena.newPage(), await arena.newPage()];
    const latest: string[] = [];
    for (let place = 0; place < crowd; place++) {
      const { socket } = await onlookerOf(watched, arena);
      // Parsing the crowd's messages here would delay the player's answers, which this process also reads.
      socket.removeAllListeners("message").on("message", (data) => {
        if (String(data).includes('"shown"')) latest[place] = String(data);
      });
    }
    const movers = { alone: flagger(alone), watched: flagger(watched) };
    for (const move of Object.values(movers)) await waitsOf(move, sized(2000, 2), 0);

    const met: boolean[] = [];
    for (const [pace, moves, restMs] of [
      ["without a pause", sized(250, 2), 0],
      [`every ${pauseMs} ms`, sized(4, 1), pauseMs],
    ] as const) {
      const waits = { alone: [] as number[], watched: [] as number[] };
      for (let round = 0; round < rounds; round++) {
        for (const name of ["alone", "watched"] as const) {
          await sleep(pauseMs);
          waits[name].push(...(await waitsOf(movers[name], moves, restMs)));
        }
      }
      console.log(`Moving ${pace}\n  alone    ${summary(waits.alone)}\n  watched  ${summary(waits.watched)}`);
      const ratio = percentile(waits.watched, 0.5) / percentile(waits.alone, 0.5);
      met.push(
        target(`${ratio.toFixed(2)}× the usual wait with ${crowd} onlookers (at most 2×)`, ratio <= 2),
      );
    }
    await sleep(1000);
    const current = latest.filter((text) => JSON.parse(text).shown?.version === watched.shown.version);
    return current.length === crowd ? met : [notMeasured("Not every onlooker was sent the last move")];
  });
}

/** From sending a move until an onlooker has it, in the player's process and in another. */
async function reach(first: LiveArena, second: LiveArena): Promise<boolean[]> {
  const player = await first.newPage();
  const pages = [await onlookerOf(player, first), await onlookerOf(player, first, second.url)];
  const move = flagger(player);
  const [near, far]: [number[], number[]] = [[], []];
  while (far.length < sized(100, 2)) {
    const [start, { version }] = [performance.now(), player.shown];
    const arrivals = pages.map((page) =>
      page.until(({ shown }) => shown.version > version).then(() => performance.now() - start),
    );
    const [, same = 0, other = 0] = await Promise.all([move(), ...arrivals]);
    near.push(same);
    far.push(other);
    await sleep(pauseMs);
  }
  console.log(`The same process  ${summary(near)}\nAnother process   ${summary(far)}`);
  const median = percentile(far, 0.5);
  return [target(`${median.toFixed(1)} ms for a move to reach another process (at most 100)`, median <= 100)];
}

export async function processes(): Promise<boolean[]> {
  if (!canFindServer())
    return [notMeasured("This needs PostgreSQL installed, or a throwaway server in TEST_DATABASE_URL")];
  return withServer(({ url }) =>
    withLiveBoard((first) => withLiveBoard((second) => reach(first, second), { url, shard: 1 }), {
      url,
      shard: 0,
    }),
  );
}
