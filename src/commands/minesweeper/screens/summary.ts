import { modeOf } from "../../../games/minesweeper/modes.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { resultHeading } from "../../../i18n/wording/minesweeper/result.ts";
import type { BoardSnapshot } from "../../../services/minesweeper/chat/screen-state.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../play/presentation.ts";
import { withSummary } from "../../play/summary.ts";
import { button } from "../../ui/components.ts";
import { controls } from "../controls.ts";

/** Only a solo game shrinks: other players may still be using a shared one's message. */
export function withBoardSummary(shown: Screen, board: BoardSnapshot, say: Sentences): Screen {
  const { id: game, seat, view, state, ownResult } = board;
  if (seat === null || modeOf(view).visibility !== "chosen" || state.isReplaced) return shown;
  const { result, rules } = view;
  const words = say.common.summary;
  const name = participantName(board, seat, say);
  const size = sizeTitle(rules.size, say);
  if (!result) {
    const show = button(controls.resume.id({ game, promptIsPrivate: false }), { label: words.show });
    return withSummary(shown, [`💣 ${name}`, size, words.moved], show);
  }
  const { emoji } = resultHeading(view, ownResult?.won === true, say);
  const time = result.durationMs !== null && say.format.duration(result.durationMs);
  const whole = button(controls.result.id({ game }), { label: say.history.links.result });
  return withSummary(shown, [`${emoji} ${name}`, size, result.how === "won" ? time : words.lost], whole);
}
