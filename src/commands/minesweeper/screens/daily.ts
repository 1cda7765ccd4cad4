import type { Sentences } from "../../../i18n/index.ts";
import type { MinesweeperSession } from "../../../services/minesweeper/hosted.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { type Button, button, panel, present, row, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { clearedShare } from "./questions.ts";
import { progressBar } from "./race.ts";

export function nextDailyText(nextAt: number, say: Sentences): string {
  return `📅 ${say.minesweeper.daily.alreadyPlayed(relativeTime(nextAt))}`;
}

/** Tells how it went, and nothing of where anything is. */
export function sharedDailyScreen(session: MinesweeperSession, say: Sentences): Screen {
  const { view, ownResult } = session;
  const { daily, result: words, board } = say.minesweeper;
  const cleared = ownResult?.won ? 1 : clearedShare(view);
  const time = view.result?.durationMs ?? null;
  const outcome = ownResult?.won
    ? `🏆 ${time === null ? words.cleared : daily.cleared(say.format.duration(time))}`
    : `💥 ${daily.gotTo(cleared)}`;
  const streak = ownResult?.streak;
  const summary = text(
    `📅 ${daily.shared(participantName(session, 0, say), say.format.day(view.day ?? 0))}`,
    progressBar(cleared),
    present([
      outcome,
      view.assisted && board.assisted,
      view.isHeld && `⚖️ ${say.minesweeper.held.racer}`,
    ]).join(dot),
    streak && streak.current > 0 && `🔥 ${words.dayStreak(streak.current, streak.best)}`,
  );
  return screen([
    panel([summary, row(button(controls.daily.id({}), { label: daily.play, colour: "green" }))]),
  ]);
}

export function dailyButton(say: Sentences): Button {
  return button(controls.daily.id({}), { label: say.post.play, colour: "green" });
}
