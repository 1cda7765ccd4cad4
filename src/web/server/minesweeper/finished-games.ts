import type { Actor } from "../../../services/actor.ts";
import type { MinesweeperSnapshot } from "../../../services/minesweeper/hosted.ts";
import { fatalNote, review } from "../../../services/minesweeper/review.ts";
import type { ShownReview } from "../../protocol/minesweeper.ts";

/** How many notes are sent on each side of the requested one. Each holds up to 900 odds, so few are sent. */
const notesBeside = 3;

export async function shownReview(
  actor: Actor,
  id: string,
  wanted: number | undefined,
  show: (snapshot: MinesweeperSnapshot) => ShownReview["game"],
): Promise<ShownReview> {
  const reviewed = await review(actor, id);
  const { snapshot, notes, movesLeftOut, isCutShort, lastAnalysis } = reviewed;
  const place = wanted ?? Math.max(0, fatalNote(reviewed));
  return {
    game: show(snapshot),
    notes: notes.map(({ move, seat, kind, cell, hit }) => ({ move, seat, kind, cell, hit })),
    place,
    whole: Object.fromEntries([...notes.entries()].filter(([at]) => Math.abs(at - place) <= notesBeside)),
    movesLeftOut,
    isCutShort,
    lastAnalysis,
  };
}
