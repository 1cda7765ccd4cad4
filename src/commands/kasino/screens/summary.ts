import { noOptions } from "../../../services/play/display-options.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../play/presentation.ts";
import { withSummary } from "../../play/summary.ts";
import { button } from "../../ui/components.ts";
import { controls, resultControl } from "../controls.ts";
import type { Scene } from "../scene.ts";

/** For a match against the computer. */
export function withMatchSummary(shown: Screen, { match, view, say }: Scene): Screen {
  const words = say.common.summary;
  const game = match.id;
  const level = view.seats[1]?.computer;
  const heading = [
    `${match.ownResult?.won ? "🏆" : "🃏"} ${participantName(match, 0, say)}`,
    level && say.kasino.levels[level],
  ];
  if (!view.ending) {
    const show = button(controls.continue.id({ game, ...noOptions }), { label: words.show });
    return withSummary(shown, [...heading, words.moved], show);
  }
  const score = view.ending.by === "points" ? view.seats.map(({ total }) => total).join("–") : words.lost;
  const whole = button(resultControl.id({ game }), { label: say.history.links.result });
  return withSummary(shown, [...heading, score], whole);
}
