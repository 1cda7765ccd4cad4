import { play } from "../../test/support/live/boards.ts";
import type { PageSocket } from "../../test/support/live/socket.ts";
import { percentile, target } from "../figures.ts";
import { sized } from "../size.ts";
import { type LiveArena, withLiveBoard } from "./board.ts";
import { type Mover, type Pace, playMoves } from "./crowd.ts";
import { withRival } from "./rival.ts";

const players = sized(60, 2);
const counts = { warmingUp: sized(12_000, 10), inARound: sized(4000, 10) };
const rounds = sized(7, 1);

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

type Contestant = (moves: number) => Promise<Pace>;

async function mokkiIn({ pid, db, newPage }: LiveArena): Promise<Contestant> {
  const movers = (await Promise.all(Array.from({ length: players }, newPage))).map(flagger);
  const stored = async (): Promise<number> =>
    Number((await db.selectFrom("moves").select(db.fn.countAll().as("count")).execute())[0]?.count);
  return async (moves) => {
    const before = await stored();
    const pace = await playMoves(moves, pid, movers);
    if ((await stored()) - before !== pace.moves) throw new Error("Not every move is in the database");
    return pace;
  };
}

function report(name: string, paces: readonly Pace[]): void {
  const median = (figure: keyof Pace): number =>
    percentile(
      paces.map((pace) => pace[figure]),
      0.5,
    );
  const waits = `median wait ${median("medianMs").toFixed(1)} ms, p99 ${median("p99Ms").toFixed(1)} ms`;
  const cpu = `${(1000 * median("cpuMsEach")).toFixed(0)} µs of CPU each`;
  console.log(`${name.padEnd(13)} ${median("perSecond").toFixed(0)} moves a second, ${cpu}; ${waits}`);
}

/** They take short turns, as the machine's speed drifts. */
async function compare(mokki: Contestant, rival: Contestant): Promise<boolean[]> {
  await mokki(counts.warmingUp);
  await rival(counts.warmingUp);
  const turns: { readonly ours: Pace; readonly theirs: Pace }[] = [];
  while (turns.length < rounds)
    turns.push({ ours: await mokki(counts.inARound), theirs: await rival(counts.inARound) });
  report(
    "Mökki",
    turns.map(({ ours }) => ours),
  );
  report(
    "boardgame.io",
    turns.map(({ theirs }) => theirs),
  );
  const ratios = turns.map(({ ours, theirs }) => ours.perSecond / theirs.perSecond);
  console.log(`Round by round: ${ratios.map((each) => `${each.toFixed(2)}×`).join(", ")}`);
  const ratio = percentile(ratios, 0.5);
  const text = `${ratio.toFixed(2)}× boardgame.io's moves a second, every one on disk (at least 1.3×, aiming for 2×)`;
  return [target(text, ratio >= 1.3)];
}

export function moves(): Promise<boolean[]> {
  return withLiveBoard((arena) =>
    withRival(players, async (pid, movers) =>
      compare(await mokkiIn(arena), (count) => playMoves(count, pid, movers)),
    ),
  );
}
