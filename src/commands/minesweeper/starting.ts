import { rulesAfter } from "../../services/minesweeper/choices.ts";
import { hosted, type MinesweeperSession } from "../../services/minesweeper/hosted.ts";
import { resume } from "../../services/minesweeper/playing.ts";
import * as minesweeper from "../../services/minesweeper/starting.ts";
import { playsPrivately } from "../../services/players.ts";
import { look } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { type DisplayOptions, displayOptionsSchema, privacyAsked } from "../display-options.ts";
import { viewerOf } from "../public-message.ts";
import { post } from "../ui/answers.ts";
import { firstScreen } from "../unseen.ts";
import { type Choices, packChoices, unpackChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { boardPreferences } from "./preferences.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { isPrivateGame, showAnew, showInPlace } from "./show.ts";
import { boardOf } from "./ui-state.ts";
import { setting } from "./ui-updates.ts";

// Starting a solo game, and making way for one.

export function startOptions(options: Partial<DisplayOptions>): minesweeper.BoardStartOptions {
  return { ui: { [viewerOf(0)]: options }, replacedUi: setting({ isReplaced: true }) };
}

function remembering(options: DisplayOptions): minesweeper.BoardStartOptions {
  return { ...startOptions(options), preferences: boardPreferences.changes(options) };
}

interface Occasion {
  readonly request?: string;
  /** Explains a game whose options the player did not choose, and which are therefore not remembered. */
  readonly notice?: string;
}

export async function startSolo(
  context: Context,
  choices: Choices,
  { request, notice }: Occasion = {},
): Promise<Answer> {
  const { rules, options } = choices;
  const usually = await playsPrivately(context);
  const started = await minesweeper.startSolo(context, rules, {
    ...(notice ? startOptions : remembering)(options),
    request,
  });
  const { session } = started;
  const isPrivate = privacyAsked(context, options) ?? usually;
  if (!started.events.some(({ type }) => type === "in-the-way"))
    return firstScreen(context, hosted, started, await showAnew(context, started, isPrivate, notice));
  // The question tells of both games, so it is private if either is.
  const asksPrivately = isPrivate || isPrivateGame(context, session, usually);
  const abandonId = controls.abandon.id({
    game: session.id,
    seen: session.view.actions,
    ...packChoices(context, choices),
  });
  return post(inTheWayScreen(boardOf(session), abandonId, asksPrivately, context.say), asksPrivately);
}

export function choicesAfter(context: Context, played: MinesweeperSession): Choices {
  return {
    rules: rulesAfter(context, played.view.rules),
    options: displayOptionsSchema.parse(boardOf(played).state),
  };
}

export const startingControls: readonly ControlHandler[] = [
  controls.play.handle((context, shown, { request }) =>
    startSolo(context, unpackChoices(context, shown), { request }),
  ),

  controls.restart.handle(async (context, { game, seen }) => {
    const { rules, options } = choicesAfter(context, await look(context, hosted, game));
    const started = await minesweeper.replaceSolo(context, { id: game, seen }, rules, remembering(options));
    return firstScreen(context, hosted, started, await showInPlace(context, started));
  }),

  controls.abandon.handle(async (context, { game, seen, ...shown }, { isOnPrivateMessage }) => {
    const { rules, options } = unpackChoices(context, shown);
    const usually = await playsPrivately(context);
    const started = await minesweeper.replaceSolo(context, { id: game, seen }, rules, remembering(options));
    const isPrivate = isPrivateGame(context, started.session, usually);
    const answer =
      isPrivate === isOnPrivateMessage
        ? showInPlace(context, started)
        : showAnew(context, started, isPrivate);
    return firstScreen(context, hosted, started, await answer);
  }),

  controls.resume.handle(async (context, { game }, { isOnPrivateMessage }) => {
    const usually = await playsPrivately(context);
    const result = await resume(context, game);
    const wouldExpose = !isOnPrivateMessage && isPrivateGame(context, result.session, usually);
    return wouldExpose ? showAnew(context, result, true) : showInPlace(context, result);
  }),
];
