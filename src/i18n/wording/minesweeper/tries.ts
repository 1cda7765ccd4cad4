import { present } from "../../../games/lists.ts";
import type { BoardTry } from "../../../games/minesweeper/tries.ts";
import { dot } from "../../formats.ts";
import type { Sentences } from "../../index.ts";

/** The time of a win, or else how much was cleared, which must not be rounded up to all of it. */
export function reachedText({ ending, durationMs, progress }: BoardTry, say: Sentences): string {
  const { daily, result } = say.minesweeper;
  if (ending !== "won") return daily.gotTo(Math.min(progress, 0.99));
  return durationMs === null ? result.cleared : daily.cleared(say.format.duration(durationMs));
}

/** A row in a table of finished tries. */
export function tryText(row: BoardTry, say: Sentences): string {
  const { held, race } = say.minesweeper;
  return present([
    reachedText(row, say),
    row.ending !== null && row.ending !== "won" && race.endings[row.ending],
    row.assisted && say.common.assisted,
    row.isHeld && held.racer,
    row.knewSolution && say.coach.sameBoard.knewBoard,
  ]).join(dot);
}

/** A row in a table of tries in play. `progress` is how the front end shows the share that is cleared. */
export function racerText(racer: BoardTry, progress: string, say: Sentences): string {
  const { race, result, held } = say.minesweeper;
  if (!racer.hasBegun) return racer.ending === "gave-up" ? race.endings[racer.ending] : race.notBegun;
  if (racer.isHeld) return held.racer;
  if (racer.ending === null) return progress;
  if (racer.ending !== "won") return `${progress} ${race.endings[racer.ending]}`;
  const time = racer.timeInDoubt ? result.cleared : say.format.duration(racer.durationMs ?? 0);
  return present([time, racer.assisted && say.common.assisted]).join(dot);
}
