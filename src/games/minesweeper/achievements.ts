import type { Achievement } from "../achievements.ts";
import type { Seat } from "../contract.ts";
import { durationOf } from "./board.ts";
import { Face } from "./faces.ts";
import { threeBV } from "./layout.ts";
import { clicksIn, modeRules } from "./modes.ts";
import { leastRanked3bv, rankedSizeOf, rankedSizes } from "./rankings.ts";
import { boardOf, type MinesweeperState } from "./state.ts";

const bigSizes = ["medium", "large"];
/** The daily is a medium board too. */
const mediumBoards = ["medium", "daily"];
const quickMediumMs = 3 * 60_000;

/** Games saved before `hasFlagged` existed lack it, so the flags on the final board are checked too. */
function usedNoFlag(state: MinesweeperState, seat: Seat): boolean {
  const board = boardOf(state, seat);
  return board !== undefined && !board.hasFlagged && !board.faces.includes(Face.flag);
}

/** At least 100% efficiency. It needs classic controls, because swift controls chord for the player. */
function wastedNoMove({ mode, rules, layout, boards: [board] }: MinesweeperState): boolean {
  if (!board || !layout || rules.controls !== "classic") return false;
  return threeBV(rules.size, layout.mines) >= clicksIn({ mode, actions: board.actions });
}

function wasQuick({ rules, layout, boards: [board] }: MinesweeperState): boolean {
  if (!board || !layout || board.timeInDoubt) return false;
  return (
    (durationOf(board) ?? Infinity) < quickMediumMs &&
    threeBV(rules.size, layout.mines) >= leastRanked3bv.medium
  );
}

function hadRivals({ rules, boards }: MinesweeperState): boolean {
  return rankedSizeOf(rules.size) !== null && boards.filter(({ actions }) => actions > 0).length > 1;
}

function wasFlawlessTeam({ mode, rules, boards, credits }: MinesweeperState, seat: Seat): boolean {
  const helpers = credits.filter(({ cells }) => cells > 0).map((credit) => credit.seat);
  const isBig = bigSizes.includes(rankedSizeOf(rules.size) ?? "");
  return isBig && boards[0]?.lives === modeRules[mode].lives && helpers.length > 1 && helpers.includes(seat);
}

export const achievements = [
  { name: "medium", categories: mediumBoards },
  { name: "large", categories: ["large"] },
  { name: "small-no-flags", categories: ["small"], isShownBy: usedNoFlag },
  { name: "large-no-flags", categories: ["large"], isShownBy: usedNoFlag },
  { name: "efficient", categories: [...mediumBoards, "large"], isShownBy: wastedNoMove },
  { name: "quick", categories: mediumBoards, isShownBy: wasQuick },
  { name: "random", categories: bigSizes, isShownBy: ({ rules }) => rules.kind === "random" },
  { name: "streak", categories: rankedSizes, streak: 10 },
  { name: "daily-week", categories: ["daily"], streak: 7 },
  { name: "daily-month", categories: ["daily"], streak: 30 },
  { name: "race", categories: ["race"], isShownBy: hadRivals },
  { name: "team", categories: ["coop"], isShownBy: wasFlawlessTeam },
] as const satisfies readonly Achievement<MinesweeperState>[];

export type MinesweeperAchievement = (typeof achievements)[number]["name"];
