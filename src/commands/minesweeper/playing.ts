import { z } from "zod";
import type { Mode } from "../../games/minesweeper/state.ts";
import { longestTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import * as minesweeper from "../../services/minesweeper/playing.ts";
import { playsPrivately } from "../../services/players.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { playLive } from "../play/link.ts";
import { note, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { form } from "../ui/forms.ts";
import { controls } from "./controls.ts";
import { presentationOf } from "./screens/game.ts";
import { jumpPrefix } from "./screens/keypad.ts";
import { warningFor } from "./screens/notices.ts";
import { confirmScreen, endTeamGameScreen } from "./screens/questions.ts";
import { drawBoard, isPrivateGame, showAnew, showInPlace, showTeamCopy, withPublicMessage } from "./show.ts";
import { boardOf } from "./ui-state.ts";
import { afterHint, afterTap, afterTyping, movingWindow, setting, switchingTap } from "./ui-updates.ts";

// The commands and controls of a board in play.

export async function moveCommand(context: Context, mode: Mode | undefined, moves: string): Promise<Answer> {
  const result = await minesweeper.playTyped(context, { mode }, moves, { ui: afterTyping(context) });
  return result.session.mode === "coop" ? showTeamCopy(context, result) : showAnew(context, result, true);
}

export async function resumeCommand(
  context: Context,
  mode: Mode | undefined,
  withHint: boolean,
): Promise<Answer> {
  const usually = await playsPrivately(context);
  const result = await (withHint
    ? minesweeper.hint(context, { mode }, { ui: afterHint })
    : minesweeper.resume(context, { mode }));
  const { session } = result;
  if (session.mode === "coop" && session.channelId !== context.channelId)
    return showTeamCopy(context, result);
  return showAnew(context, result, isPrivateGame(context, session, usually));
}

const menuSchema = z.tuple([
  z.union([
    z.enum(["live", "type", "hint", "mark", "restart", "give-up"]),
    z.templateLiteral([jumpPrefix, z.int()]),
  ]),
]);

type Notices = Context["say"]["minesweeper"]["notices"];

/** For a press that changes the screen alone. */
async function redraw(
  context: Context,
  game: string,
  ui?: minesweeper.BoardUiUpdate,
  warning?: (notices: Notices) => string,
): Promise<Answer> {
  const result = await minesweeper.resume(context, game, { ui });
  const board = boardOf(result.session);
  const sentence = board.view.result
    ? undefined
    : warning?.(presentationOf(context, board).say.minesweeper.notices);
  return showInPlace(context, result, sentence && warningFor(context, board, sentence));
}

async function askForMoves(context: Context, game: string): Promise<Answer> {
  const result = await minesweeper.resume(context, game);
  if (result.session.view.result) return showInPlace(context, result);
  const { title, label, help, example } = context.say.minesweeper.typing;
  return form(controls.typed.id({ game }), title, [
    { id: "moves", label, help, example, longest: longestTypedMoves },
  ]);
}

async function askToEnd(context: Context, game: string, choice: "restart" | "give-up"): Promise<Answer> {
  const result = await minesweeper.askToGiveUp(context, game);
  if (result.events.length > 0) return showInPlace(context, result);
  const board = boardOf(result.session);
  if (board.mode === "coop")
    return updateAndTell(await drawBoard(context, board), endTeamGameScreen(board, context.say));
  const question = choice === "restart" && board.mode === "solo" ? "restart" : "giveUp";
  return update(confirmScreen(board, question, presentationOf(context, board)));
}

export const playingControls: readonly ControlHandler[] = [
  controls.tap.handle(async (context, { game, seen, verb, cell, notBefore = 0 }) => {
    if (context.now() < notBefore)
      return redraw(context, game, setting({ slide: null }), (notices) => notices.justSlid);
    return showInPlace(
      context,
      await minesweeper.play(context, game, [{ verb, cell }], { seen, ui: afterTap(context, cell) }),
    );
  }),

  controls.mode.handle((context, { game, tap }) => redraw(context, game, switchingTap(tap))),

  controls.arrow.handle((context, { game, direction, to, atEdge }) =>
    atEdge
      ? redraw(context, game, undefined, (notices) => notices.edge[direction])
      : redraw(context, game, movingWindow(to)),
  ),

  controls.menu.handle(async (context, { game }, { values }) => {
    const [choice] = parseInput(menuSchema, values);
    if (choice === "hint")
      return showInPlace(context, await minesweeper.hint(context, game, { ui: afterHint }));
    if (choice === "live") return playLive(context, { game: "minesweeper", id: game });
    if (choice === "mark") return redraw(context, game, switchingTap("mark"));
    if (choice === "type") return askForMoves(context, game);
    if (choice === "restart" || choice === "give-up") return askToEnd(context, game, choice);
    return redraw(context, game, movingWindow(Number(choice.slice(jumpPrefix.length))));
  }),

  controls.typed.handle(async (context, { game }, { fields }) =>
    showInPlace(
      context,
      await minesweeper.playTyped(context, game, fields.moves ?? "", { ui: afterTyping(context) }),
    ),
  ),

  controls.show.handle((context, { game }) => redraw(context, game)),

  controls.giveUp.handle(async (context, { game, seen }) => {
    const result = await minesweeper.giveUp(context, game, seen);
    if (result.session.mode !== "coop") return showInPlace(context, result);
    const { notices, confirm } = context.say.minesweeper;
    return withPublicMessage(
      context,
      result,
      update(note(result.events.length > 0 ? notices.finished : confirm.ended)),
    );
  }),
];
