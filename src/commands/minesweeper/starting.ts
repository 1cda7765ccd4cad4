import { modeOf } from "../../games/minesweeper/modes.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { boardOf, newState, ownState } from "../../services/minesweeper/chat/screen-state.ts";
import { hosted, type MinesweeperSnapshot } from "../../services/minesweeper/hosted.ts";
import { resume } from "../../services/minesweeper/playing.ts";
import { restart } from "../../services/minesweeper/repeats.ts";
import * as minesweeper from "../../services/minesweeper/starting.ts";
import { playerView } from "../../services/play/actions.ts";
import {
  type DisplayOptions,
  displayOptionsSchema,
  privacyAsked,
} from "../../services/play/display-options.ts";
import type { StartOptions } from "../../services/play/own-games.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { firstScreen } from "../play/retract.ts";
import { post } from "../ui/answers.ts";
import { type Choices, packChoices, unpackChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { isShownPrivately, showAnew, showInPlace } from "./show.ts";

// Starting a solo game, and giving up the one in progress for it.

export function startOptions(options: Partial<DisplayOptions>): StartOptions {
  return { metadata: ownState(0).entry({ ...newState, ...options }) };
}

function remembering(options: DisplayOptions): StartOptions {
  return { ...startOptions(options), preferences: boardPreferences.changes(options) };
}

interface StartExtras {
  readonly request?: string;
  /** Explains a game whose options the player did not choose, and which are therefore not remembered. */
  readonly notice?: string;
}

export async function startSolo(
  context: Context,
  choices: Choices,
  { request, notice }: StartExtras = {},
): Promise<Answer> {
  const { rules, options } = choices;
  const prefersPrivate = await playsPrivately(context);
  const started = await minesweeper.startSolo(context, rules, {
    ...(notice ? startOptions : remembering)(options),
    request,
  });
  const { snapshot } = started;
  const isPrivate = privacyAsked(context, options) ?? prefersPrivate;
  if (!started.events.some(({ type }) => type === "in-the-way"))
    return firstScreen(context, hosted, started, await showAnew(context, started, isPrivate, notice));
  // The question tells of both games, so it is private if either is.
  const asksPrivately = isPrivate || isShownPrivately(context, snapshot, prefersPrivate);
  const abandonId = controls.abandon.id({
    game: snapshot.id,
    seen: snapshot.view.actions,
    ...packChoices(context, choices),
  });
  return post(inTheWayScreen(boardOf(snapshot), abandonId, asksPrivately, context.say), asksPrivately);
}

export function displayOptionsOf(game: MinesweeperSnapshot): DisplayOptions {
  return displayOptionsSchema.parse(boardOf(game).state);
}

export const startingControls: readonly ControlHandler[] = [
  controls.play.handle((context, shown, { request }) =>
    startSolo(context, unpackChoices(context, shown), { request }),
  ),

  controls.restart.handle(async (context, { game, seen }) => {
    const old = await playerView(context, hosted, game);
    const options = (modeOf(old).isRepeat ? startOptions : remembering)(displayOptionsOf(old));
    const started = await restart(context, { id: game, seen }, options);
    return firstScreen(context, hosted, started, await showInPlace(context, started));
  }),

  controls.abandon.handle(async (context, { game, seen, ...shown }, { isOnPrivateMessage }) => {
    const { rules, options } = unpackChoices(context, shown);
    const prefersPrivate = await playsPrivately(context);
    const started = await minesweeper.replaceSolo(context, { id: game, seen }, rules, remembering(options));
    const isPrivate = isShownPrivately(context, started.snapshot, prefersPrivate);
    const answer =
      isPrivate === isOnPrivateMessage
        ? showInPlace(context, started)
        : showAnew(context, started, isPrivate);
    return firstScreen(context, hosted, started, await answer);
  }),

  controls.resume.handle(async (context, { game }, { isOnPrivateMessage }) => {
    const prefersPrivate = await playsPrivately(context);
    const result = await resume(context, game);
    const wouldExpose = !isOnPrivateMessage && isShownPrivately(context, result.snapshot, prefersPrivate);
    return wouldExpose ? showAnew(context, result, true) : showInPlace(context, result);
  }),
];
