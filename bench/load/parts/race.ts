import { target } from "../../figures.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { floor, gamecord, mokki, type Program } from "../contestants.ts";
import { gather, type PlayerKind, play, playAtCost, type Tally } from "../crowd.ts";
import { sweeper } from "../players/minesweeper.ts";
import { rivalPlayer } from "../players/rival.ts";

const crowdSize = sized(60, 2);
/** V8 takes about a thousand clicks to optimise what a click runs. */
const warmUpSeconds = sized(10, 0.1);

interface Figures {
  readonly alone: Tally;
  readonly crowded: Tally;
  readonly violations: number;
}

function measure(program: Program, kind: PlayerKind): Promise<Figures> {
  return inArena(program, {}, async (arena) => {
    const players = gather(arena, kind, crowdSize);
    const cold = await play(players, { seconds: warmUpSeconds });
    const {
      tally: crowded,
      cpuMsEach,
      peakMb,
    } = await playAtCost(arena, players, { seconds: sized(10, 0.1) });
    const alone = await play(players.slice(0, 1), { seconds: sized(4, 0.1) });
    console.log(`${program.name}: ${cpuMsEach.toFixed(2)} ms of CPU an answer, ${peakMb.toFixed(0)} MB`);
    console.log(`  1 player    ${alone}\n  ${crowdSize} players  ${crowded}`);
    console.log(
      `  in the first ${warmUpSeconds} s after starting, ${cold.changesASecond.toFixed(0)} boards a second`,
    );
    return { alone, crowded, violations: arena.discord.world.violations.length };
  });
}

/** The bot beside gamecord and the floor: one player's wait, and a crowd's clicks a second. */
export async function race(): Promise<boolean[]> {
  const ours = await measure(mokki, sweeper);
  const theirs = await measure(gamecord, rivalPlayer);
  const least = await measure(floor, rivalPlayer);
  const wait = ours.alone.wait(0.5) / theirs.alone.wait(0.5);
  const rate = ours.crowded.changesASecond / theirs.crowded.changesASecond;
  const share = ours.crowded.changesASecond / least.crowded.changesASecond;
  const answers = ours.crowded.clicks.length / least.crowded.clicks.length;
  console.log(`With the clicks that change no board, ${answers.toFixed(2)} times the floor's answers`);
  const faults = ours.violations + ours.crowded.unserved;
  return [
    target(`the median wait is ${wait.toFixed(2)} times gamecord's (at most 0.62)`, wait <= 0.62),
    target(`${rate.toFixed(1)} times gamecord's clicks a second (at least 4)`, rate >= 4),
    target(`${share.toFixed(2)} times the floor's clicks a second (at least 0.6)`, share >= 0.6),
    target(`${faults} clicks turned away, or requests that Discord would refuse (none)`, faults === 0),
  ];
}
