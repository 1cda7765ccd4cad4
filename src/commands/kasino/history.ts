import { sidePlayers } from "../../i18n/wording/kasino/players.ts";
import { finishedMatch, replayStep } from "../../services/kasino/finished-games.ts";
import type { Context, ControlHandler, Screen } from "../contract.ts";
import type { HistoryLinks } from "../history/contract.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { mostChoices, pagingButtons, row, select, text } from "../ui/components.ts";
import { control, field, parseInput } from "../ui/controls.ts";
import { resultControl } from "./controls.ts";
import { reviewControls } from "./review/controls.ts";
import { sceneOf } from "./scene.ts";
import { tableFigure } from "./screens/figure.ts";
import { captionOf, scoreLines } from "./screens/status.ts";
import { matchScreen } from "./screens/table.ts";
import { latestPlays } from "./screens/wording.ts";

const game = { game: field.gameId };
const controls = {
  replay: control("ks.replay", game),
  step: control("ks.replay-step", { ...game, step: field.count }),
  round: control("ks.replay-round", game),
};

export const historyLinks: HistoryLinks = (id) => ({
  result: resultControl.id({ game: id }),
  replay: controls.replay.id({ game: id }),
  review: reviewControls.open.id({ game: id }),
});

/** The match turn by turn, from the viewer's own seat. */
async function replayScreen(context: Context, id: string, wanted: number): Promise<Screen> {
  const { snapshot, view, step, steps, rounds } = await replayStep(context, id, wanted);
  const words = context.say.history.replay;
  const scene = sceneOf(context, { ...snapshot, view });
  const ending = step + 1 === steps && snapshot.view.ending;
  const figure = tableFigure(scene);
  const choices = rounds
    .slice(0, mostChoices)
    .map((first, round) => ({ value: String(first), label: context.say.kasinoReview.round(round + 1) }));
  const shown = screen(
    [
      figure.component,
      text(
        `### 🎞️ ${words.place(step + 1, steps)}`,
        `-# ${captionOf(scene)}`,
        ...scoreLines(scene),
        ...latestPlays(scene),
        ending && context.say.kasino.result.wonBy(sidePlayers(scene, ending.winner)),
      ),
      steps > 1 &&
        row(...pagingButtons(context.say, step, steps, (to) => controls.step.id({ game: id, step: to }))),
      rounds.length > 1 && select(controls.round.id({ game: id }), words.pickRound, choices),
    ],
    [figure.upload],
  );
  return { ...shown, isSecret: true };
}

export const historyControls: readonly ControlHandler[] = [
  resultControl.handle(async (context, pressed) => {
    const { components, uploads } = matchScreen(sceneOf(context, await finishedMatch(context, pressed.game)));
    return postPrivately({ components, uploads });
  }),
  controls.replay.handle(async (context, pressed) =>
    postPrivately(await replayScreen(context, pressed.game, 0)),
  ),
  controls.step.handle(async (context, pressed) =>
    update(await replayScreen(context, pressed.game, pressed.step)),
  ),
  controls.round.handle(async (context, pressed, { values }) =>
    update(await replayScreen(context, pressed.game, parseInput(field.count, values[0]))),
  ),
];
