import { z } from "zod";
import type { Game, GameTypes } from "../games/contract.ts";
import type { Database } from "../storage/database.ts";
import { seatMetadata } from "../storage/games/metadata.ts";
import { readPlayedMoves } from "../storage/games/played-moves.ts";
import type { GameRow } from "../storage/games/tables.ts";
import { findOriginal, type Original } from "../storage/moderation/fingerprints.ts";
import type { Workers } from "../workers/pool.ts";
import { type AuditCase, auditTask } from "./audit-task.ts";

/** The try that a seat's held win repeats. It is kept out of the views, as only moderators may know whose it was. */
export const copiedFrom = seatMetadata<Original>(
  "original/",
  z.object({ gameId: z.string(), seat: z.int(), matches: z.int() }),
);

interface Win<T extends GameTypes> extends Omit<AuditCase<T>, "moves"> {
  /** As it was last saved. */
  readonly row: GameRow;
  readonly userId: string;
  readonly unsavedMoves: AuditCase<T>["moves"];
}

/** Gives the house's move that holds a win, or null if the win stands. For a copy, it also gives the original. */
export async function auditWin<T extends GameTypes>(
  { db, workers }: { readonly db: Database; readonly workers: Workers },
  game: Game<T>,
  { row, state, seat, userId, unsavedMoves }: Win<T>,
): Promise<{ hold: T["move"] | null; original?: Original }> {
  const check = game.audit?.copyCheck;
  const search = check?.search(state, seat);
  const original = search && (await findOriginal(db, userId, search));
  if (check && original) return { hold: check.hold(seat), original };
  const moves = [...(await readPlayedMoves(db, row.id, row.version)), ...unsavedMoves];
  return { hold: await workers.run(auditTask(game), { state, seat, moves }, userId) };
}
