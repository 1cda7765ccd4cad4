import { z } from "zod";
import { control, field } from "../ui/controls.ts";

/** `game` is the value of the command's option. */
const own = { game: z.string().regex(/^[\w-]{1,32}$/), owner: field.userId };
const puzzle = { ...own, puzzle: field.gameId };

export const controls = {
  answer: control("puzzle.answer", { ...puzzle, answer: field.count }),
  choose: control("puzzle.choose", { ...puzzle, chosen: field.count.optional() }),
  next: control("puzzle.next", own),
};
