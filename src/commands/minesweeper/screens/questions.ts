import { modeOf } from "../../../games/minesweeper/modes.ts";
import { clearedShare } from "../../../games/minesweeper/tries.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { BoardSnapshot } from "../../../services/minesweeper/chat/screen-state.ts";
import type { Screen } from "../../contract.ts";
import type { Presentation } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { captionOf, figureOf } from "./board.ts";

export function inTheWayScreen(
  snapshot: BoardSnapshot,
  abandonId: string,
  promptIsPrivate: boolean,
  say: Sentences,
): Screen {
  const { id, view } = snapshot;
  const words = say.minesweeper.confirm;
  const progress = words.progress(clearedShare(view.board));
  return screen([
    panel([
      text(`### ${words.inProgress}`, `-# ${captionOf(snapshot, say)}`, `${progress} ${words.abandoning}`),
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
  snapshot: BoardSnapshot,
  question: "restart" | "giveUp",
  presentation: Presentation,
): Screen {
  const { id, view } = snapshot;
  const words = presentation.say.minesweeper.confirm;
  const figure = figureOf(snapshot, presentation);
  const buttons = row(
    button(controls[question].id({ game: id, seen: view.actions }), {
      label: words.yes[question],
      colour: "red",
    }),
    button(controls.show.id({ game: id }), { label: presentation.say.common.keepPlaying }),
  );
  const asking = text(`### ${words[question]}`, snapshot.facts.may?.leavingLoses && words.costs);
  return {
    ...screen([figure.component, asking, buttons], [figure.upload]),
    isSecret: modeOf(view).isContest,
  };
}

/** Asked in private, so that the team plays on meanwhile. */
export function endTeamGameScreen({ id, view }: BoardSnapshot, say: Sentences): Screen {
  const words = say.minesweeper.confirm;
  const yes = button(controls.giveUp.id({ game: id, seen: view.actions }), {
    label: words.yes.end,
    colour: "red",
  });
  return screen([text(`### ${words.end}`), row(yes)]);
}
