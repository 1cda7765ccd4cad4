import { present } from "../../../games/lists.ts";
import { tryIn } from "../../../games/minesweeper/tries.ts";
import type { MinesweeperSnapshot } from "../../../services/minesweeper/hosted.ts";
import { dot } from "../../formats.ts";
import type { Sentences } from "../../index.ts";
import { rulingText } from "../results.ts";
import { progressBar } from "./progress.ts";
import { reachedText } from "./tries.ts";

/** Tells how a daily went, and nothing of where anything is. */
export function sharedDailyText(
  { view, ownResult }: MinesweeperSnapshot,
  name: string,
  say: Sentences,
): string {
  const { daily, result: words } = say.minesweeper;
  const own = tryIn(view);
  const streak = ownResult?.streak;
  const ruling = rulingText(ownResult, say);
  return present([
    `📅 ${daily.shared(name, say.format.day(view.day ?? 0))}`,
    progressBar(own.progress),
    present([
      `${own.ending === "won" ? "🏆" : "💥"} ${reachedText(own, say)}`,
      view.assisted && say.common.assisted,
      ownResult?.status === "held" && `⚖️ ${say.minesweeper.held.racer}`,
    ]).join(dot),
    ruling && `⚖️ ${ruling}`,
    streak && streak.current > 0 && `🔥 ${words.dayStreak(streak.current, streak.best)}`,
  ]).join("\n");
}
