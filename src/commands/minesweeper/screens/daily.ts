import type { Sentences } from "../../../i18n/index.ts";
import { sharedDailyText } from "../../../i18n/wording/minesweeper/sharing.ts";
import type { MinesweeperSnapshot } from "../../../services/minesweeper/hosted.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { type Button, button, panel, row, text } from "../../ui/components.ts";
import { relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";

export function nextDailyText(nextAt: number, say: Sentences): string {
  return `📅 ${say.minesweeper.daily.alreadyPlayed(relativeTime(nextAt))}`;
}

export function sharedDailyScreen(snapshot: MinesweeperSnapshot, say: Sentences): Screen {
  const summary = text(sharedDailyText(snapshot, participantName(snapshot, 0, say), say));
  const play = button(controls.daily.id({}), { label: say.minesweeper.daily.play, colour: "green" });
  return screen([panel([summary, row(play)])]);
}

export function dailyButton(say: Sentences): Button {
  return button(controls.daily.id({}), { label: say.post.play, colour: "green" });
}
