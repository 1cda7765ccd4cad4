import { z } from "zod";
import { isTeam, type Mode } from "../../games/minesweeper/modes.ts";
import { longestTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import { adjustScreen, moveWindow, switchTap } from "../../services/minesweeper/chat/window-controls.ts";
import * as minesweeper from "../../services/minesweeper/playing.ts";
import { MinesweeperRefusal } from "../../services/minesweeper/refusal.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { offerGuestLink } from "../guests/index.ts";
import { playLive } from "../sign-in/link.ts";
import { note, postPrivately, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { form } from "../ui/forms.ts";
import { controls } from "./controls.ts";
import { presentationOf } from "./screens/game.ts";
import { jumpPrefix } from "./screens/keypad.ts";
import { warningFor } from "./screens/notices.ts";
import { confirmScreen, endTeamGameScreen } from "./screens/questions.ts";
import { whichBoardScreen } from "./screens/which-board.ts";
import {
  drawBoard,
  isShownPrivately,
  showAnew,
  showInPlace,
  showTeamCopy,
  withPublicMessage,
} from "./show.ts";

// The commands and controls of a board in play.

/** Turns the refusal of a command that could mean several boards into its question. */
export function askingWhichBoard({ say }: Context): (error: unknown) => Answer {
  return (error) => {
    if (error instanceof MinesweeperRefusal && error.reason.code === "which-board")
      return postPrivately(whichBoardScreen(error.reason.question, say));
    throw error;
  };
}

export async function moveCommand(context: Context, mode: Mode | undefined, moves: string): Promise<Answer> {
  const result = await minesweeper.playTyped(context, { mode }, moves);
  return isTeam(result.snapshot) ? showTeamCopy(context, result) : showAnew(context, result, true);
}

export async function resumeCommand(
  context: Context,
  mode: Mode | undefined,
  withHint: boolean,
): Promise<Answer> {
  const prefersPrivate = await playsPrivately(context);
  const result = await (withHint
    ? minesweeper.hint(context, { mode })
    : minesweeper.resume(context, { mode }));
  const { snapshot } = result;
  if (isTeam(snapshot) && snapshot.channelId !== context.channelId) return showTeamCopy(context, result);
  return showAnew(context, result, isShownPrivately(context, snapshot, prefersPrivate));
}

const menuSchema = z.tuple([
  z.union([
    z.enum(["live", "guest", "type", "hint", "mark", "restart", "give-up"]),
    z.templateLiteral([jumpPrefix, z.int()]),
  ]),
]);

type Notices = Context["say"]["minesweeper"]["notices"];

/** For a press that changes the screen alone. */
async function redraw(
  context: Context,
  pressed: Promise<minesweeper.BoardResult>,
  warning?: (notices: Notices) => string,
): Promise<Answer> {
  const result = await pressed;
  const board = boardOf(result.snapshot);
  const sentence = board.view.result
    ? undefined
    : warning?.(presentationOf(context, board).say.minesweeper.notices);
  return showInPlace(context, result, sentence && warningFor(context, board, sentence));
}

async function askForMoves(context: Context, game: string): Promise<Answer> {
  const result = await minesweeper.resume(context, game);
  if (result.snapshot.view.result) return showInPlace(context, result);
  const { title, label, help, example } = context.say.minesweeper.typing;
  return form(context, controls.typed.id({ game }), title, [
    { id: "moves", label, help, example, longest: longestTypedMoves },
  ]);
}

async function askToEnd(context: Context, game: string, choice: "restart" | "give-up"): Promise<Answer> {
  const result = await minesweeper.askToGiveUp(context, game);
  if (result.events.length > 0) return showInPlace(context, result);
  const board = boardOf(result.snapshot);
  if (isTeam(board))
    return updateAndTell(await drawBoard(context, board), endTeamGameScreen(board, context.say));
  const question = choice === "restart" && board.facts.may?.restart ? "restart" : "giveUp";
  return update(confirmScreen(board, question, presentationOf(context, board)));
}

export const playingControls: readonly ControlHandler[] = [
  controls.tap.handle(async (context, { game, seen, verb, cell, notBefore = 0, follows }) => {
    if (context.now() < notBefore)
      return redraw(context, adjustScreen(context, game, { slide: null }), (notices) => notices.justSlid);
    return showInPlace(
      context,
      await minesweeper.play(context, game, [{ verb, cell }], {
        seen,
        follows,
      }),
    );
  }),

  controls.mode.handle((context, { game, tap }) => redraw(context, switchTap(context, game, tap))),

  controls.arrow.handle((context, { game, direction, to, atEdge }) =>
    atEdge
      ? redraw(context, minesweeper.resume(context, game), (notices) => notices.edge[direction])
      : redraw(context, moveWindow(context, game, to)),
  ),

  controls.menu.handle(async (context, { game }, { values }) => {
    const [choice] = parseInput(menuSchema, values);
    if (choice === "hint") return showInPlace(context, await minesweeper.hint(context, game));
    if (choice === "live") return playLive(context, { game: "minesweeper", id: game });
    if (choice === "guest") return offerGuestLink(context, { kind: "minesweeper", id: game });
    if (choice === "mark") return redraw(context, switchTap(context, game, "mark"));
    if (choice === "type") return askForMoves(context, game);
    if (choice === "restart" || choice === "give-up") return askToEnd(context, game, choice);
    return redraw(context, moveWindow(context, game, Number(choice.slice(jumpPrefix.length))));
  }),

  controls.typed.handle(async (context, { game }, { fields }) => {
    const result = await minesweeper.playTyped(context, game, fields.moves ?? "");
    return {
      ...(await showInPlace(context, result)),
      refusesForm: result.events[0]?.type === "not-understood",
    };
  }),

  controls.pickBoard.handle(async (context, { game, seen, question }) => {
    const command = await minesweeper.answerQuestion(context, question);
    const board = { id: game, seen };
    const result = await (command.type === "hint"
      ? minesweeper.hint(context, board)
      : minesweeper.playTyped(context, board, command.moves));
    return isTeam(result.snapshot) ? showTeamCopy(context, result, update) : showInPlace(context, result);
  }),

  controls.show.handle((context, { game }) => redraw(context, minesweeper.resume(context, game))),

  controls.giveUp.handle(async (context, { game, seen }) => {
    const result = await minesweeper.giveUp(context, game, seen);
    if (!isTeam(result.snapshot)) return showInPlace(context, result);
    const { notices, confirm } = context.say.minesweeper;
    return withPublicMessage(
      context,
      result,
      update(note(result.events.length > 0 ? notices.finished : confirm.ended)),
    );
  }),
];
