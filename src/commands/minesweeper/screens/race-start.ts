import type { Mention } from "../../../services/notices/turns.ts";
import type { Screen } from "../../contract.ts";
import { sharedSentences } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, row, text } from "../../ui/components.ts";
import { mention } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";

export function raceStartScreen({ gameId, userIds, metadata }: Omit<Mention, "turn">): Screen {
  const say = sharedSentences(metadata);
  const myBoard = controls.mentionedBoard.id({ game: gameId });
  return screen([
    text(`🏁 ${say.notices.raceBegun(userIds.map(mention).join(" "))}`),
    row(button(myBoard, { label: say.minesweeper.race.myBoard, colour: "green" })),
  ]);
}
