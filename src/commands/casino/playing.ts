import { z } from "zod";
import { canCapture } from "../../games/kasino/captures.ts";
import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import type { KasinoMove } from "../../games/kasino/types.ts";
import { lessonPages } from "../../render/kasino/lesson.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import { postPrivately, screen, update, updateAndTell } from "../ui/answers.ts";
import { download, text } from "../ui/components.ts";
import { field, parseInput } from "../ui/controls.ts";
import { noWishes, packWishes } from "../wishes.ts";
import { controls, unpackCards } from "./controls.ts";
import type { Remarks } from "./screens/figure.ts";
import { lessonScreen, menuScreen } from "./screens/menu.ts";
import { leavingScreen } from "./screens/questions.ts";
import { recordUpload } from "./screens/result.ts";
import { adviceText, wrongSumText } from "./screens/wording.ts";
import { type KasinoDraft, sceneOf } from "./seat.ts";
import { atSeat, type Deed, justLook, show } from "./sitting.ts";
import { adviceTask } from "./tasks.ts";

// The controls of a player's own screen.

type Turn = { readonly game: string; readonly version?: number };

async function press(context: Context, turn: Turn, deed: Deed): Promise<Answer> {
  return show(context, await atSeat(context, turn, deed), update);
}

export async function makeMove(
  { caller, say }: Context,
  draft: KasinoDraft,
  move: KasinoMove,
): Promise<Remarks> {
  const refusal = await draft.play(caller, move);
  if (refusal === null) return { isFresh: move.type === "play" };
  if (refusal.code === "wrong-sum")
    return { chosen: refusal.play, picked: refusal.take, notice: `⚠️ ${wrongSumText(refusal, say)}` };
  if (refusal.code === "not-your-turn") return { notice: `ℹ️ ${say.kasino.notices.notYourTurn}` };
  // With the version right, no control that was really shown is refused for anything else.
  throw new Refusal(say.common.problems.notUnderstood);
}

function playCard(context: Context, turn: Turn, play: Card, packed: number): Promise<Answer> {
  return press(context, turn, (draft, seat) =>
    makeMove(context, draft, { type: "play", play, take: unpackCards(packed, draft.view(seat).table) }),
  );
}

function hint(context: Context): Deed {
  return async (draft, seat) => {
    const view = draft.view(seat);
    if (draft.mode !== "solo" || view.turn !== seat)
      throw new Refusal(context.say.common.problems.notUnderstood);
    const advice = await context.workers.run(adviceTask, {
      view,
      seed: `${draft.id}/${view.round}/${view.history.length}`,
    });
    await makeMove(context, draft, { type: "hint" });
    return { chosen: advice.play, picked: advice.take, notice: `💡 ${adviceText(advice, context.say)}` };
  };
}

async function askToLeave(context: Context, game: string): Promise<Answer> {
  const done = await atSeat(context, { game }, justLook);
  const { match, seat } = done;
  // A table's question is a message of its own, since the press may have been on the public one.
  const answer = match.mode === "solo" ? update : postPrivately;
  return match.status === "finished"
    ? show(context, done, answer)
    : answer(leavingScreen(sceneOf(context, match, seat)));
}

export const playingControls: readonly ControlHandler[] = [
  controls.card.handle((context, { card, ...turn }) =>
    press(context, turn, (draft, seat) =>
      canCapture(card, draft.view(seat).table)
        ? { chosen: card }
        : makeMove(context, draft, { type: "play", play: card, take: [] }),
    ),
  ),

  controls.play.handle((context, { card, cards, ...turn }) => playCard(context, turn, card, cards)),

  controls.playPicked.handle((context, { card, cards, ...turn }) => playCard(context, turn, card, cards)),

  controls.moreCaptures.handle((context, { card, ...turn }, { values }) =>
    playCard(context, turn, card, parseInput(context, field.count, values[0])),
  ),

  controls.pick.handle((context, { card, cards, ...turn }, { values }) => {
    const here = parseInput(context, z.array(z.enum(fullDeck)), values);
    return press(context, turn, (draft, seat) => {
      const { table } = draft.view(seat);
      const elsewhere = unpackCards(cards, table);
      const picked = table.filter((lying) => here.includes(lying) || elsewhere.includes(lying));
      const wrong = wrongSumText({ play: card, take: picked }, context.say);
      return { chosen: card, picked, notice: wrong && `⚠️ ${wrong}` };
    });
  }),

  controls.show.handle((context, { game }) => press(context, { game }, justLook)),

  controls.nextRound.handle((context, turn) =>
    press(context, turn, (draft) => makeMove(context, draft, { type: "next-round" })),
  ),

  controls.more.handle(async (context, turn, { values }) => {
    const choice = parseInput(context, z.enum(["hint", "lesson", "menu", "give-up"]), values[0]);
    if (choice === "hint") return press(context, turn, hint(context));
    if (choice === "give-up") return askToLeave(context, turn.game);
    const wishes = packWishes(context, noWishes);
    const page =
      choice === "menu" ? await menuScreen(context, wishes) : lessonScreen(context, lessonPages[0], wishes);
    // The table is drawn again too, or its select would keep the choice and not send it twice.
    const done = await atSeat(context, { game: turn.game }, justLook);
    return show(context, done, (shown) => updateAndTell(shown, page));
  }),

  controls.askToLeave.handle((context, { game }) => askToLeave(context, game)),

  controls.leave.handle((context, turn) =>
    press(context, turn, (draft) => makeMove(context, draft, { type: "leave" })),
  ),

  controls.record.handle(async (context, { game }) => {
    const { match, seat } = await atSeat(context, { game }, justLook);
    if (match.status !== "finished") throw new Refusal(context.say.common.problems.notUnderstood);
    const record = recordUpload(sceneOf(context, match, seat));
    return postPrivately(screen([text(context.say.kasino.result.recordHelp), download(record)], [record]));
  }),
];
