import { z } from "zod";
import { pointOf } from "../../games/minesweeper/grid.ts";
import { longestTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import { note, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { form } from "../ui/forms.ts";
import { controls } from "./controls.ts";
import { askForHint, moveWindow, switchTap, tap, typeMoves, warning } from "./deeds.ts";
import type { Place } from "./desk.ts";
import { gameScreen, presentationOf } from "./screens/game.ts";
import { jumpPrefix } from "./screens/keypad.ts";
import { confirmScreen, endTeamGameScreen } from "./screens/questions.ts";
import { atBoard, type Deed, justLook, showInPlace, withPublicMessage } from "./sitting.ts";

// The controls of a board in play.

const menuSchema = z.tuple([
  z.union([z.enum(["type", "hint", "mark", "restart", "give-up"]), z.templateLiteral([jumpPrefix, z.int()])]),
]);

async function press(context: Context, gameId: string, deed: Deed): Promise<Answer> {
  return showInPlace(context, await atBoard(context, gameId, deed));
}

function goTo(corner: number): Deed {
  return (sitting) => {
    moveWindow(sitting, pointOf(sitting.place.view.board, corner));
    return {};
  };
}

function requireMayEnd({ caller, say }: Context, { match }: Place): void {
  if (match.seatOf(caller.userId) !== 0 && !caller.canModerate)
    throw new Refusal(say.minesweeper.refusals.mayNotEnd);
}

/** The menu's choices that ask something before anything changes. */
async function ask(context: Context, game: string, choice: "type" | "restart" | "give-up"): Promise<Answer> {
  const done = await atBoard(context, game, justLook);
  const { place } = done;
  if (place.view.result) return showInPlace(context, done);
  if (choice === "type") {
    const { title, label, help, example } = context.say.minesweeper.typing;
    return form(controls.typed.id({ game }), title, [
      { id: "moves", label, help, example, longest: longestTypedMoves },
    ]);
  }
  if (place.seat === null) {
    requireMayEnd(context, place);
    return updateAndTell(await gameScreen(context, place), endTeamGameScreen(place, context.say));
  }
  const question = choice === "restart" && place.view.mode === "solo" ? "restart" : "giveUp";
  return update(confirmScreen(place, question, presentationOf(context, place)));
}

async function giveUp(context: Context, game: string, seen: number): Promise<Answer> {
  const done = await atBoard(context, game, async (sitting) => {
    const { draft, place, say } = sitting;
    if (place.seat === null) {
      requireMayEnd(context, place);
      if (draft.seatOf(context.caller.userId) === null) draft.sit(context.caller);
    } else if (place.view.actions !== seen) {
      return warning(sitting, say.minesweeper.notices.movedOn);
    }
    await draft.play(context.caller, { type: "give-up" });
    return {};
  });
  if (done.place.seat !== null) return showInPlace(context, done);
  const said = done.remarks.notice ?? context.say.minesweeper.confirm.ended;
  return withPublicMessage(context, done, update(note(said)));
}

export const playingControls: readonly ControlHandler[] = [
  controls.tap.handle((context, { game, seen, verb, cell }) =>
    press(context, game, (sitting) => tap(sitting, { verb, cell }, seen)),
  ),

  controls.mode.handle((context, { game, tap: to }) =>
    press(context, game, (sitting) => switchTap(sitting, to)),
  ),

  controls.arrow.handle((context, { game, direction, to, atEdge }) =>
    press(
      context,
      game,
      atEdge ? (sitting) => warning(sitting, sitting.say.minesweeper.notices.edge[direction]) : goTo(to),
    ),
  ),

  controls.menu.handle((context, { game }, { values }) => {
    const [choice] = parseInput(context, menuSchema, values);
    if (choice === "hint") return press(context, game, askForHint);
    if (choice === "mark") return press(context, game, (sitting) => switchTap(sitting, "mark"));
    if (choice === "type" || choice === "restart" || choice === "give-up") return ask(context, game, choice);
    return press(context, game, goTo(Number(choice.slice(jumpPrefix.length))));
  }),

  controls.typed.handle((context, { game }, { fields }) =>
    press(context, game, (sitting) => typeMoves(sitting, fields.moves ?? "")),
  ),

  controls.show.handle((context, { game }) => press(context, game, justLook)),

  controls.giveUp.handle((context, { game, seen }) => giveUp(context, game, seen)),
];
