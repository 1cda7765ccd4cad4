import { openCells } from "../../../games/minesweeper/board.ts";
import { cellCount } from "../../../games/minesweeper/grid.ts";
import { isPlayedAlone, isSecretMode } from "../../../games/minesweeper/state.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Screen } from "../../contract.ts";
import type { Presentation } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import type { BoardSession } from "../ui-state.ts";
import { captionOf, figureOf } from "./board.ts";

export function clearedShare({ board }: MinesweeperView): number {
  return openCells(board.leftAs ?? board.faces) / (cellCount(board) - board.mines);
}

export function inTheWayScreen(
  session: BoardSession,
  abandonId: string,
  promptIsPrivate: boolean,
  say: Sentences,
): Screen {
  const { id, view } = session;
  const words = say.minesweeper.confirm;
  const progress = words.progress(clearedShare(view));
  return screen([
    panel([
      text(`### ${words.inProgress}`, `-# ${captionOf(session, say)}`, `${progress} ${words.abandoning}`),
      row(
        button(controls.resume.id({ game: id, promptIsPrivate }), {
          label: words.resume,
          colour: "green",
        }),
        button(abandonId, { label: words.abandon, colour: "red" }),
      ),
    ]),
  ]);
}

/** Takes the place of the board's buttons. */
export function confirmScreen(
  session: BoardSession,
  question: "restart" | "giveUp",
  presentation: Presentation,
): Screen {
  const { id, view } = session;
  const words = presentation.say.minesweeper.confirm;
  const figure = figureOf(session, presentation);
  const costsStreak = view.startedAt !== null && isPlayedAlone(view.mode);
  const buttons = row(
    button(controls[question].id({ game: id, seen: view.actions }), {
      label: words.yes[question],
      colour: "red",
    }),
    button(controls.show.id({ game: id }), { label: words.no }),
  );
  const asking = text(`### ${words[question]}`, costsStreak && words.costs);
  return {
    ...screen([figure.component, asking, buttons], [figure.upload]),
    isSecret: isSecretMode(view.mode),
  };
}

/** Asked in private, so that the team plays on meanwhile. */
export function endTeamGameScreen({ id, view }: BoardSession, say: Sentences): Screen {
  const words = say.minesweeper.confirm;
  const yes = button(controls.giveUp.id({ game: id, seen: view.actions }), {
    label: words.yes.end,
    colour: "red",
  });
  return screen([text(`### ${words.end}`), row(yes)]);
}
