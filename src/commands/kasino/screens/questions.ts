import { isGathering } from "../../../games/kasino/absence.ts";
import type { Screen } from "../../contract.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import type { Scene } from "../scene.ts";
import { captionOf, scoreLines } from "./status.ts";

export function inTheWayScreen(scene: Scene, abandonId: string): Screen {
  const { match, say } = scene;
  const words = say.kasino.confirm;
  return screen([
    panel([
      text(`### ${words.inProgress}`, `-# ${captionOf(scene)}`, ...scoreLines(scene), words.abandoning),
      row(
        button(controls.show.id({ game: match.id }), { label: say.kasino.menu.continue, colour: "green" }),
        button(abandonId, { label: words.abandon, colour: "red" }),
      ),
    ]),
  ]);
}

export function leavingScreen(scene: Scene): Screen {
  const { match, say, isSolo } = scene;
  const words = say.kasino.confirm;
  const isFree = isGathering(scene.view);
  const { title, cost, yes } = isFree ? say.invitations.callOff : words[isSolo ? "giveUp" : "leave"];
  const game = { game: match.id };
  const yesId = isFree ? controls.callOff.id(game) : controls.leave.id({ ...game, version: match.version });
  return screen([
    panel([
      text(`### ${title}`, ...scoreLines(scene), cost),
      row(
        button(yesId, { label: yes, colour: "red" }),
        button(controls.show.id({ game: match.id }), { label: say.common.keepPlaying }),
      ),
    ]),
  ]);
}
