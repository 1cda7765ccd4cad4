import { clicksIn } from "../../games/minesweeper/modes.ts";
import { loadIfThere } from "../access.ts";
import type { Actor } from "../actor.ts";
import { hosted } from "./hosted.ts";

const mostWins = 10;

/** 3BV for each click, over the last few of some wins that `readWins` let the actor see. Null with none. */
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
