import { byScreen } from "../../games/minesweeper/audit/screens.ts";
import { moveSchema } from "../../games/minesweeper/state.ts";
import type { Actor } from "../actor.ts";
import { type ModeratedResult, readPlayedGame } from "../moderation/reading.ts";
import { ownGame } from "../own-games.ts";
import { finishedTry } from "./daily-try.ts";
import { hosted } from "./hosted.ts";
import type { Recording } from "./recording.ts";
import { recordingOf } from "./review.ts";
import { isDayOpen } from "./sealing.ts";

export interface WatchedBoard {
  /** How many actions were sent from each screen. It tells how a game was played, and nothing of its board. */
  readonly batches: readonly number[];
  /** Null for a daily that can still be played, unless the moderator has solved it too. */
  readonly recording: Recording | null;
}

async function wouldSpoil(actor: Actor, day: number | null): Promise<boolean> {
  if (day === null) return false;
  // A daily that was begun before midnight still counts after it.
  if (!isDayOpen(day, actor.backend.today()))
    return (await ownGame(actor, hosted, "daily"))?.setup.day === day;
  return (await finishedTry(actor, day))?.viewFor(actor.userId).result?.how !== "won";
}

/** For a moderator. */
export async function watchBoard(actor: Actor, result: ModeratedResult): Promise<WatchedBoard> {
  const session = await readPlayedGame(actor, hosted, result);
  const recording = await recordingOf(actor, session);
  const moves = recording.log.moves
    .filter(({ seat }) => (session.seat ?? seat) === seat)
    .map(({ seat, move }) => ({ seat, move: moveSchema.parse(JSON.parse(move)) }));
  const batches = [...byScreen(moves)].map(({ length }) => length);
  return { batches, recording: (await wouldSpoil(actor, session.view.day)) ? null : recording };
}
