import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { nextGame, type SavedGame } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import { readGame } from "../../storage/games/index.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";

// A result shows that its rematch is on offer, to whoever still has it open.

/** The id of the game that this one is a rematch of. */
export const previousGame = gameMetadata("rematchOf", z.string());

export interface RematchOffer {
  /** The name of whoever asked for it. */
  readonly by: string;
  readonly hasBegun: boolean;
}

/** Has a result drawn again when its rematch opens, and when that begins or closes. */
export function noticeRematch(draft: Draft): void {
  if (draft.next) {
    draft.next.setMetadata(previousGame.entry(draft.id));
    draft.redraw();
  } else if (draft.savedStatus === "lobby" && draft.status !== "lobby")
    draft.reportsTo ??= previousGame.of(draft);
}

export async function readRematchOffer(db: Database, finished: SavedGame): Promise<RematchOffer | null> {
  const id = nextGame.of(finished);
  const next = id === undefined ? null : await readGame(db, id);
  const opener = next?.seats[0];
  if (!opener?.user_id || next?.erased.includes(opener.user_id)) return null;
  const status = next?.row.status;
  if (status !== "lobby" && status !== "playing") return null;
  const known = finished.participants.find(({ userId }) => userId === opener.user_id);
  return { by: known?.name ?? opener.member_name, hasBegun: status === "playing" };
}
