import { canCapture } from "../../../games/kasino/captures.ts";
import type { Card } from "../../../games/kasino/cards.ts";
import type { Moment } from "../../../games/kasino/review/turns.ts";
import { notedMove, review, tryAgain } from "../../../services/kasino/review.ts";
import type { Answer, Context, ControlHandler } from "../../contract.ts";
import { postPrivately, update } from "../../ui/answers.ts";
import { field, parseInput } from "../../ui/controls.ts";
import { unpackCards } from "../controls.ts";
import { reviewControls as controls } from "./controls.ts";
import { answerScreen, retryScreen, verdictScreen } from "./move.ts";
import { overviewScreen } from "./overview.ts";

type Pressed = Moment & { readonly game: string; readonly card: Card };

async function tryPlay(
  context: Context,
  { game, card, ...moment }: Pressed,
  packed: number,
): Promise<Answer> {
  return update(
    verdictScreen(context, await tryAgain(context, game, moment, { play: card, take: unpackCards(packed) })),
  );
}

export const reviewHandlers: readonly ControlHandler[] = [
  controls.open.handle(async (context, { game }) =>
    postPrivately(overviewScreen(context, await review(context, game))),
  ),

  controls.overview.handle(async (context, { game }) =>
    update(overviewScreen(context, await review(context, game))),
  ),

  controls.answer.handle(async (context, { game, ...moment }) =>
    update(answerScreen(context, await notedMove(context, game, moment))),
  ),

  controls.retry.handle(async (context, { game, ...moment }) =>
    update(retryScreen(context, await notedMove(context, game, moment))),
  ),

  controls.card.handle(async (context, pressed) => {
    const noted = await notedMove(context, pressed.game, pressed);
    const { hand, table } = noted.note.view;
    const hasChoice = hand.includes(pressed.card) && canCapture(pressed.card, table);
    return hasChoice ? update(retryScreen(context, noted, pressed.card)) : tryPlay(context, pressed, 0);
  }),

  controls.play.handle((context, { cards, ...pressed }) => tryPlay(context, pressed, cards)),

  controls.moreCaptures.handle((context, pressed, { values }) =>
    tryPlay(context, pressed, parseInput(field.count, values[0])),
  ),
];
