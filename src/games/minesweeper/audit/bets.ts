import type { Action } from "../actions.ts";
import { Face, isOpenable, numberOn } from "../faces.ts";
import { Field } from "../field.ts";
import { type Cell, cellCount } from "../grid.ts";
import type { Rules } from "../rules.ts";

/** One won board, as it was played. */
export interface PlayedBoard {
  readonly rules: Rules;
  readonly mines: readonly Cell[];
  /** The cell that was opened for the player, if any. */
  readonly opening: Cell | null;
  /** The actions, grouped by the screen that they were sent from. */
  readonly batches: Iterable<readonly Action[]>;
}

/** The cells that a batch of actions treated as safe or as mines, and was right about. */
interface Bet {
  /** The screen that it was sent from. */
  readonly faces: string;
  readonly opened: readonly Cell[];
  /** The flags that it chorded around, or won with. */
  readonly reliedOn: readonly Cell[];
  readonly flagged: readonly Cell[];
}

interface Bets {
  readonly bets: readonly Bet[];
  readonly hasFlaggedWrongly: boolean;
  /** How many mines a team hit. */
  readonly hits: number;
}

/** Replays a won board. A cell appears once in each field of the bets, so even a long game has few. */
export function betsIn({ rules, mines, opening, batches }: PlayedBoard): Bets {
  const field = new Field(rules, mines, Face.covered.repeat(cellCount(rules.size)));
  if (opening !== null) field.perform({ verb: "open", cell: opening });
  const mined = new Set(mines);
  const [unflagged, untrusted] = [new Set(mines), new Set(mines)];
  const bets: Bet[] = [];
  let [hasFlaggedWrongly, hits] = [false, 0];

  for (const actions of batches) {
    const { faces } = field;
    const [opened, flagged] = [new Set<Cell>(), [] as Cell[]];
    for (const action of actions) {
      if (field.isCleared) break;
      const { verb, cell } = action;
      const obstacle = field.skipReason(action);
      // The player chose this cell while it was covered, even if an earlier action of the batch has opened it.
      if (verb === "open" && obstacle !== "flagged" && isOpenable(faces[cell]) && !mined.has(cell))
        opened.add(cell);
      if (obstacle) continue;
      if (field.perform(action)) hits++;
      if (verb === "flag" && !mined.has(cell)) hasFlaggedWrongly = true;
      if (verb === "flag" && unflagged.delete(cell)) flagged.push(cell);
    }
    const winsByFlags = field.isCleared && !field.hasFlagsLeft;
    const trusted = winsByFlags ? mines.filter((cell) => !unflagged.has(cell)) : [...field.chordedAround];
    const reliedOn = trusted.filter((cell) => untrusted.delete(cell));
    // Before the first open there are no mines to know of.
    const isNews = opened.size + reliedOn.length + flagged.length > 0;
    if (isNews && [...faces].some((face) => numberOn(face) !== null))
      bets.push({ faces, opened: [...opened], reliedOn, flagged });
  }
  return { bets, hasFlaggedWrongly, hits };
}
