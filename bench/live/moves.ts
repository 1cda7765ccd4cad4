import { play } from "../../test/support/live/boards.ts";
import type { PageSocket } from "../../test/support/live/socket.ts";
import { percentile, target } from "../figures.ts";
import { withLiveBoard } from "./board.ts";
import { type Mover, type Pace, playMoves } from "./crowd.ts";
import { withRival } from "./rival.ts";

const players = 60;
const counts = { warmingUp: 12_000, measured: 18_000 };
const rounds = 3;

/** Puts a flag on a covered cell and takes it off again, all over the board. */
export function flagger(page: PageSocket): Mover {
  const covered = [...page.shown.view.board.faces].flatMap((face, cell) => (face === "#" ? [cell] : []));
  let made = 0;
  return async () => {
    const { actions } = page.shown.view;
    await play(page, made % 2 === 0 ? "flag" : "unflag", covered[(made++ >> 1) % covered.length] ?? 0);
    if (page.shown.view.actions !== actions + 1) throw new Error("Mökki did not play a move");
    page.received.length = 0;
  };
}

function mokkiPace(): Promise<Pace> {
  return withLiveBoard(async ({ pid, db, newPage }) => {
    const movers = (await Promise.all(Array.from({ length: players }, newPage))).map(flagger);
    const stored = async (): Promise<number> =>
      Number((await db.selectFrom("moves").select(db.fn.countAll().as("count")).execute())[0]?.count);
    await playMoves(counts.warmingUp, pid, movers);
    const before = await stored();
    const pace = await playMoves(counts.measured, pid, movers);
    if ((await stored()) - before !== pace.moves) throw new Error("Not every move is in the database");
    return pace;
  });
}

function rivalPace(): Promise<Pace> {
  return withRival(players, async (pid, movers) => {
    await playMoves(counts.warmingUp, pid, movers);
    return playMoves(counts.measured, pid, movers);
  });
}

function report(name: string, pace: Pace): number {
  const waits = `median wait ${pace.medianMs.toFixed(1)} ms, p99 ${pace.p99Ms.toFixed(1)} ms`;
  const cpu = `${(1000 * pace.cpuMsEach).toFixed(0)} µs of CPU each`;
  console.log(`${name.padEnd(13)} ${pace.perSecond.toFixed(0)} moves a second, ${cpu}; ${waits}`);
  return pace.perSecond;
}

/** They take turns, as the machine's speed drifts. */
export async function moves(): Promise<boolean[]> {
  const ratios: number[] = [];
  for (let round = 0; round < rounds; round++)
    ratios.push(report("Mökki", await mokkiPace()) / report("boardgame.io", await rivalPace()));
  const ratio = percentile(ratios, 0.5);
  const text = `${ratio.toFixed(2)}× boardgame.io's moves a second, every one on disk (at least 1×, aiming for 2×)`;
  return [target(text, ratio >= 1)];
}
