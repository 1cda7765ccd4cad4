import { isTeam } from "../../../games/minesweeper/modes.ts";
import { clearedShare } from "../../../games/minesweeper/tries.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import type { BoardQuestion, OfferedBoard } from "../../../services/minesweeper/board-question.ts";
import type { Screen } from "../../contract.ts";
import { shownName } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, present, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { quotedMoves } from "./typed-text.ts";

/** The mode's name, with a number if several boards share it. */
function labelOf(board: OfferedBoard, boards: readonly OfferedBoard[], say: Sentences): string {
  const alike = boards.filter(({ view }) => view.mode === board.view.mode);
  const name = say.minesweeper.modes[board.view.mode];
  return alike.length > 1 ? `${name} ${alike.indexOf(board) + 1}` : name;
}

export function whichBoardScreen(question: BoardQuestion, say: Sentences): Screen {
  const { id, command, boards, isLastBoardGone } = question;
  const words = say.minesweeper.whichBoard;
  const descriptions = boards.map((board) =>
    present([
      `**${labelOf(board, boards, say)}**`,
      isTeam(board.view) && board.starter !== null && shownName(board.starter),
      sizeTitle(board.view.board, say),
      words.cleared(clearedShare(board.view.board)),
    ]).join(dot),
  );
  const buttons = boards.map((board) =>
    button(controls.pickBoard.id({ game: board.id, seen: board.view.actions, question: id }), {
      label: labelOf(board, boards, say),
      colour: "blue",
    }),
  );
  return screen([
    panel([
      text(
        `### ${words.title}`,
        present([isLastBoardGone && words.lastBoardGone, words[command.type]]).join(" "),
        command.type === "move" && quotedMoves(command.moves, say),
      ),
      text(...descriptions),
      row(...buttons),
    ]),
  ]);
}
