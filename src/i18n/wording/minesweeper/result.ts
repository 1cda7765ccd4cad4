import { present } from "../../../games/lists.ts";
import { leastChance } from "../../../games/minesweeper/audit/chance.ts";
import { clicksIn, isDaily, isRace, isRanked, modeOf, modeRules } from "../../../games/minesweeper/modes.ts";
import { leastRanked3bv, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Measure } from "../../../services/minesweeper/facts.ts";
import type { RecordedResult } from "../../../services/play/game-snapshot.ts";
import type { Sentences } from "../../index.ts";
import { type Remark, remark, rulingText } from "../results.ts";

const measures: readonly Measure[] = ["time", "score", "streak"];

function whyUnranked(view: MinesweeperView, result: Result, say: Sentences): string | null {
  const words = say.minesweeper.result;
  if (result.how === "time-out" && result.timeInDoubt && !view.assisted) return words.timeOutExcused;
  if (result.how !== "won" || view.isHeld) return null;
  if (view.assisted) return words.assisted;
  if (modeOf(view).ranking !== "by-size") return null;
  const size = rankedSizeOf(view.rules.size);
  if (size === null) return words.unrankedSize;
  return result.threeBV < leastRanked3bv[size] ? words.tooEasy(leastRanked3bv[size]) : null;
}

function heldText({ mode, rules, isCopy }: MinesweeperView, { minesweeper: { held } }: Sentences): string {
  const { ranking } = modeRules[mode];
  const isRanked = ranking === "by-size" ? rankedSizeOf(rules.size) !== null : ranking !== null;
  return `${isCopy ? held.copy : held.why(1 / leastChance)} ${isRanked ? held.offBoards : held.doesNotCount}`;
}

/** A server's record is not named again as the player's own. */
export function newRecordText(
  own: RecordedResult["records"] | undefined,
  ofServer: readonly Measure[],
  say: Sentences,
): string | null {
  const words = say.minesweeper.result;
  const personal = measures.filter((measure) => own?.[measure] && !ofServer.includes(measure));
  const named = (some: readonly Measure[]): string => say.format.list(some.map((it) => words.records[it]));
  const sentences = present([
    ofServer.length > 0 && words.serverRecord(named(ofServer)),
    personal.length > 0 && words.newRecord(named(personal)),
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

/** Null for a player who has yet to have a streak. */
export function streakText(
  view: MinesweeperView,
  streak: RecordedResult["streak"] | undefined,
  say: Sentences,
): string | null {
  if (!streak?.best) return null;
  return (isDaily(view) ? say.minesweeper.result.dayStreak : say.common.streak)(streak.current, streak.best);
}

/** Only a stored win reads as a victory. A repeated board stores no result, so there any win does. */
export function resultHeading(view: MinesweeperView, isWinStored: boolean, say: Sentences): Required<Remark> {
  if (view.result?.how !== "won") return { emoji: "💥", text: say.common.gameOver };
  return isWinStored || modeOf(view).isRepeat
    ? { emoji: "🏆", text: say.common.victory }
    : { emoji: "🏁", text: say.minesweeper.result.cleared };
}

interface Viewer {
  readonly seat: number | null;
  readonly own: Pick<RecordedResult, "status"> | null | undefined;
}

/** What a finished game counts for, and what is still to come. */
export function resultRemarks(
  view: MinesweeperView,
  result: Result,
  { seat, own }: Viewer,
  say: Sentences,
): Remark[] {
  const words = say.minesweeper.result;
  const won = result.how === "won";
  const verdict = rulingText(own, say) ?? (view.isHeld && heldText(view, say));
  const { sealedFor } = modeOf(view);
  const place = view.racers.findIndex((racer) => racer.seat === seat) + 1;
  return present([
    remark(won && result.timeInDoubt && words.clockJumped, "⏱️"),
    remark(verdict, "⚖️"),
    remark(won && view.isOver && !verdict && place > 0 && words.place(place, view.racers.length), "🏁"),
    remark(isRace(view) && !view.isOver && words.raceGoesOn),
    remark(isRanked(view) && whyUnranked(view, result, say)),
    remark(!won && view.mayNeedGuess && say.minesweeper.board.mayNeedGuess),
    remark(modeOf(view).isRepeat && say.coach.sameBoard.unranked),
    remark(view.isSealed && sealedFor && words.sealed[sealedFor], "🔒"),
  ]);
}
