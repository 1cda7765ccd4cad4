import type { Actor } from "../../../services/actor.ts";
import type { MinesweeperSession } from "../../../services/minesweeper/hosted.ts";
import { fatalNote, review } from "../../../services/minesweeper/review.ts";
import type { ShownReview } from "../../protocol/minesweeper.ts";

/** On each side of the one that is asked for. With 900 odds each, they stay well under a page's unread limit. */
const notesBeside = 3;

export async function shownReview(
  actor: Actor,
  id: string,
  wanted: number | undefined,
  show: (session: MinesweeperSession) => ShownReview["game"],
): Promise<ShownReview> {
  const reviewed = await review(actor, id);
  const { session, notes, movesLeftOut, isCutShort, lastOffer } = reviewed;
  const place = wanted ?? Math.max(0, fatalNote(reviewed));
  return {
    game: show(session),
    notes: notes.map(({ move, seat, kind, cell, hit }) => ({ move, seat, kind, cell, hit })),
    place,
    whole: Object.fromEntries([...notes.entries()].filter(([at]) => Math.abs(at - place) <= notesBeside)),
    movesLeftOut,
    isCutShort,
    lastOffer,
  };
}
