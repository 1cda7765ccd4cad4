import { isFaceDown } from "../../../games/minesweeper/modes.ts";
import { type BoardSnapshot, stateIn } from "../../../services/minesweeper/chat/screen-state.ts";
import type { MinesweeperSnapshot } from "../../../services/minesweeper/hosted.ts";
import type { DisplayChoice } from "../../../services/play/display-options.ts";
import { sharedDisplay } from "../../../services/play/style.ts";
import type { Context, Screen } from "../../contract.ts";
import { ownPresentation, type Presentation, sharedPresentation } from "../../play/presentation.ts";
import { note, screen } from "../../ui/answers.ts";
import { text } from "../../ui/components.ts";
import { boardScreen, figureOf } from "./board.ts";
import { progressScreen } from "./race.ts";
import { resultScreen } from "./result.ts";

export function presentationOf(context: Context, { seat, state, metadata }: BoardSnapshot): Presentation {
  return seat === null ? sharedPresentation(context, metadata) : ownPresentation(context, state.display);
}

/** The display that a game had, for one player's own look back at it. */
export function displayAfter(context: Context, { seat, metadata }: MinesweeperSnapshot): DisplayChoice {
  return seat === null ? sharedDisplay(context, metadata) : stateIn(metadata, seat).display;
}

/** The board or the result. `replay` is a GIF that takes the place of a result's picture. */
export function gameScreen(
  board: BoardSnapshot,
  presentation: Presentation,
  notice?: string | null,
  replay?: Uint8Array | null,
): Screen {
  const { view, state } = board;
  if (isFaceDown(view)) return progressScreen(board, presentation, notice);
  if (state.isReplaced && view.startedAt === null) return note(presentation.say.minesweeper.notices.replaced);
  return view.result
    ? resultScreen(board, view.result, presentation, { notice, replay })
    : boardScreen(board, presentation, notice);
}

export function teamCopyScreen(
  board: BoardSnapshot,
  presentation: Presentation,
  notice: string | null,
): Screen {
  if (board.view.result)
    return resultScreen(board, board.view.result, presentation, { notice, isPrivateCopy: true });
  const figure = figureOf(board, presentation);
  const words = text(figure.note, notice, `-# ${presentation.say.minesweeper.board.teamCopy}`);
  return screen([figure.component, words], [figure.upload]);
}
