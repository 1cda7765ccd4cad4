import { clicksIn } from "../../games/minesweeper/modes.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import { hosted } from "./hosted.ts";

const mostWins = 10;

/** 3BV per click over the latest of the given wins, or null with none. The caller has checked access to them. */
export async function efficiencyOf(
  actor: Actor,
  ids: readonly string[],
): Promise<{ readonly efficiency: number; readonly wins: number } | null> {
  const total = { wins: 0, threeBV: 0, clicks: 0 };
  for (const id of ids.slice(-mostWins)) {
    const view = (await loadIfThere(actor, hosted, id))?.viewFor(null);
    if (!view?.result) continue;
    total.wins++;
    total.threeBV += view.result.solvedThreeBV;
    total.clicks += clicksIn(view);
  }
  return total.wins > 0 ? { efficiency: total.threeBV / total.clicks, wins: total.wins } : null;
}

/** Each win's 3BV per second, or null if its game has gone. The caller has checked access to them. */
export async function speedsOf(actor: Actor, ids: readonly string[]): Promise<(number | null)[]> {
  const speeds = [];
  for (const id of ids) {
    const result = (await loadIfThere(actor, hosted, id))?.viewFor(null).result;
    speeds.push(result?.durationMs ? (1000 * result.solvedThreeBV) / result.durationMs : null);
  }
  return speeds;
}
