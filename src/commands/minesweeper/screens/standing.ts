import { present } from "../../../games/lists.ts";
import { leastChance } from "../../../games/minesweeper/audit/chance.ts";
import { clicksIn } from "../../../games/minesweeper/modes.ts";
import { leastRanked3bv, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { RecordedResult } from "../../../services/answers.ts";
import type { Measure } from "../../../services/minesweeper/facts.ts";

// What a result counts for. The live board's page says the same, so nothing of Discord's is imported here.

const measures: readonly Measure[] = ["time", "score", "streak"];

export function whyUnranked(view: MinesweeperView, result: Result, say: Sentences): string | null {
  const words = say.minesweeper.result;
  if (result.how === "time-out" && result.timeInDoubt && !view.assisted) return words.timeOutExcused;
  if (result.how !== "won" || view.isHeld) return null;
  if (view.assisted) return words.assisted;
  if (view.mode !== "solo") return null;
  const size = rankedSizeOf(view.rules.size);
  if (size === null) return words.unrankedSize;
  return result.threeBV < leastRanked3bv[size] ? words.tooEasy(leastRanked3bv[size]) : null;
}

export function heldText({ mode, rules }: MinesweeperView, { minesweeper: { held } }: Sentences): string {
  const isRanked = mode === "daily" || (mode === "solo" && rankedSizeOf(rules.size) !== null);
  return `${held.why(1 / leastChance)} ${isRanked ? held.offBoards : held.doesNotCount}`;
}

export function newRecordText(
  own: RecordedResult["records"] | undefined,
  ofServer: readonly Measure[],
  say: Sentences,
): string | null {
  const words = say.minesweeper.result;
  const personal = measures.filter((measure) => own?.[measure]).map((measure) => words.records[measure]);
  const server = ofServer.map((measure) => words.serverRecords[measure]);
  const sentences = present([
    personal.length > 0 && words.newRecord(say.format.list(personal)),
    server.length > 0 && words.serverRecord(say.format.list(server)),
  ]);
  return sentences.length > 0 ? sentences.join(" ") : null;
}

/** A team's players, whoever did the most first. */
export function rankedCredits({ credits }: MinesweeperView): MinesweeperView["credits"] {
  return credits.toSorted((one, other) => other.cells + other.flags - (one.cells + one.flags));
}

/** 3BV for each second, and for each click. */
export function paceOf(
  view: MinesweeperView,
  { durationMs, solvedThreeBV }: Result,
): { readonly speed: number; readonly efficiency: number } {
  // A board that one click clears takes no time at all.
  const seconds = Math.max(durationMs ?? 0, 100) / 1000;
  return { speed: solvedThreeBV / seconds, efficiency: solvedThreeBV / clicksIn(view) };
}
