import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import * as kasino from "../../services/kasino/playing.ts";
import { unfinished } from "../../services/kasino/unfinished.ts";
import { playerView, publicView, touch } from "../../services/play/actions.ts";
import { noOptions } from "../../services/play/display-options.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { playLive } from "../sign-in/link.ts";
import { postPrivately, privateNote, update, updateAndTell } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls, unpackCards } from "./controls.ts";
import { sceneOf } from "./scene.ts";
import { lessonScreen } from "./screens/lesson.ts";
import { menuScreen } from "./screens/menu.ts";
import { leavingScreen } from "./screens/questions.ts";
import { recordScreen } from "./screens/result.ts";
import { calledOffScreen, show, unlessCalledOff } from "./show.ts";

// The controls of a player's own screen.

interface Pressed {
  readonly game: string;
  readonly version: number;
}

export function turnOf({ game, version }: Pressed): kasino.TurnRequest {
  return { id: game, seen: version };
}

async function playCard(context: Context, pressed: Pressed, play: Card, packed: number): Promise<Answer> {
  return show(
    context,
    await kasino.play(context, turnOf(pressed), { play, take: unpackCards(packed) }),
    update,
  );
}

async function askToLeave(context: Context, game: string): Promise<Answer> {
  const result = await touch(context, hosted, game);
  const { snapshot } = result;
  // A table's question is a message of its own, since the press may have been on the public one.
  const answer = isSolo(snapshot) ? update : postPrivately;
  return snapshot.status === "finished"
    ? show(context, result, answer)
    : answer(leavingScreen(sceneOf(context, snapshot)));
}

/** The table is redrawn too: otherwise its select keeps the choice, which then cannot be picked again. */
async function showBeside(context: Context, game: string, choice: "lesson" | "menu"): Promise<Answer> {
  const matches = await unfinished(context);
  const result = await touch(context, hosted, game);
  const { options, view } = sceneOf(context, result.snapshot);
  const page =
    choice === "menu"
      ? menuScreen(context, matches, options, view.rules.variant)
      : lessonScreen(context, null, options, view.rules);
  return show(context, result, (shown) => updateAndTell(shown, page));
}

export const playingControls: readonly ControlHandler[] = [
  controls.trail.handle((context, pressed, { values }) =>
    playCard(context, pressed, parseInput(z.enum(fullDeck), values[0]), 0),
  ),

  controls.card.handle(async (context, { card, ...pressed }) =>
    show(context, await kasino.pickCard(context, turnOf(pressed), card), update),
  ),

  controls.play.handle((context, { card, cards, ...pressed }) => playCard(context, pressed, card, cards)),

  controls.playPicked.handle((context, { card, cards, ...pressed }) =>
    playCard(context, pressed, card, cards),
  ),

  controls.moreCaptures.handle((context, { card, ...pressed }, { values }) =>
    playCard(context, pressed, card, parseInput(field.count, values[0])),
  ),

  controls.pick.handle(async (context, { card, cards, ...pressed }, { values }) => {
    const take = [...parseInput(z.array(z.enum(fullDeck)), values), ...unpackCards(cards)];
    return show(context, await kasino.pickCapture(context, turnOf(pressed), { play: card, take }), update);
  }),

  controls.show.handle(
    unlessCalledOff(async (context, { game }) =>
      show(context, await kasino.openMatch(context, game), update),
    ),
  ),

  controls.nextRound.handle(async (context, pressed) =>
    show(context, await kasino.nextRound(context, turnOf(pressed)), update),
  ),

  controls.more.handle(async (context, pressed, { values }) => {
    const choice = parseInput(z.enum(["hint", "live", "lesson", "menu", "give-up"]), values[0]);
    if (choice === "live") return playLive(context, { game: hosted.rules.name, id: pressed.game });
    if (choice === "hint") return show(context, await kasino.hint(context, turnOf(pressed)), update);
    return choice === "give-up"
      ? askToLeave(context, pressed.game)
      : showBeside(context, pressed.game, choice);
  }),

  controls.askToLeave.handle(unlessCalledOff((context, { game }) => askToLeave(context, game))),

  controls.leave.handle(async (context, pressed) =>
    show(context, await kasino.leave(context, turnOf(pressed)), update),
  ),

  controls.callOff.handle(async (context, { game }) => {
    await kasino.callOff(context, game);
    return update(calledOffScreen(context));
  }),

  controls.rules.handle(async (context, { game }) => {
    const { setup } = await publicView(context, hosted, game);
    return postPrivately(lessonScreen(context, null, noOptions, setup.rules));
  }),

  controls.onePress.handle(async (context) => {
    await kasino.playStyle.change(context, { onePress: true });
    const { isOn, howToUndo } = context.say.kasino.onePress;
    return privateNote(`✅ ${isOn} ${howToUndo}`);
  }),

  controls.record.handle(async (context, { game }) => {
    const match = await playerView(context, hosted, game);
    if (!match.view.record) throw new Refusal({ code: "not-understood" });
    return postPrivately(recordScreen(sceneOf(context, match)));
  }),
];
