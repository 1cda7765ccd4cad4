import { randomBytes } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { longestTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Actor } from "../actor.ts";
import { changeActor, preferences, withPreferences } from "../preferences/index.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// "Which board?" A command that could mean several boards waits in its player's profile until they pick one,
// because 4,000 characters of moves do not fit in a button's id.

const mostPassedOver = 20;

const commandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), moves: z.string() }),
  z.object({ type: z.literal("hint") }),
]);

export type BoardCommand = z.infer<typeof commandSchema>;

export const boardChoice = preferences(
  "boardChoice",
  z.object({
    /** Only the latest question can be answered. */
    question: z.object({ id: z.string(), command: commandSchema }).nullable().default(null),
    /** Co-op boards that were in the channel when the player picked a board. They are not asked about again. */
    passedOver: z.array(z.string()).default([]),
  }),
);

export interface OfferedBoard {
  readonly id: string;
  readonly view: MinesweeperView;
  /** The name of the player who started it, or null if they have deleted their data. */
  readonly starter: string | null;
}

export interface BoardQuestion {
  readonly id: string;
  readonly command: BoardCommand;
  readonly boards: readonly OfferedBoard[];
  /** The board that the player had last is over or out of reach, so it is not among `boards`. */
  readonly isLastBoardGone: boolean;
}

/** Stores the command, and returns the refusal that carries the question. */
export async function askWhichBoard(
  actor: Actor,
  asked: Omit<BoardQuestion, "id">,
): Promise<MinesweeperRefusal> {
  const { command } = asked;
  if (command.type === "move" && command.moves.length > longestTypedMoves)
    throw new Refusal({ code: "not-understood" });
  const id = randomBytes(6).toString("hex");
  await boardChoice.change(actor, { question: { id, command } });
  return new MinesweeperRefusal({ code: "which-board", question: { ...asked, id } });
}

/** Removes the waiting command and returns it. Of several presses, only the first gets it. */
export async function takeCommand(actor: Actor, questionId: string): Promise<BoardCommand> {
  const { question } = boardChoice.of(actor);
  // Checked before writing too, so that an old button makes no profile for a player who has deleted theirs.
  if (question?.id !== questionId) throw new MinesweeperRefusal({ code: "question-closed" });
  await changeActor(actor, (profile) => {
    if (boardChoice.of(profile).question?.id !== questionId)
      throw new MinesweeperRefusal({ code: "question-closed" });
    return withPreferences(profile, boardChoice.changes({ question: null }));
  });
  return question.command;
}

export async function dismissBoards(actor: Actor, ids: readonly string[]): Promise<void> {
  if (ids.every((id) => boardChoice.of(actor).passedOver.includes(id))) return;
  await changeActor(actor, (profile) => {
    const passedOver = [...new Set([...ids, ...boardChoice.of(profile).passedOver])].slice(0, mostPassedOver);
    return withPreferences(profile, boardChoice.changes({ passedOver }));
  });
}
