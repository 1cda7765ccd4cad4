import type { Actor } from "../actor.ts";
import { ReplayWithheld, type RowResult, readRowGame } from "../leaderboards/replays.ts";
import { isAnyChallenge } from "./challenge-posts.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";
import type { Recording } from "./recording.ts";
import { type ReplaySteps, recordingOf, stepsOf } from "./review.ts";
import { whySecret } from "./sealing.ts";

/** The game behind a leaderboard's row, unless others can still play its mines. */
async function rowSnapshot(actor: Actor, row: RowResult): Promise<MinesweeperSnapshot> {
  const snapshot = await readRowGame(actor, hosted, row);
  if (row.userId !== actor.userId && (isAnyChallenge(snapshot) || (await whySecret(actor, snapshot))))
    throw new ReplayWithheld("spoils");
  return snapshot;
}

export async function rowRecording(actor: Actor, row: RowResult): Promise<Recording> {
  return recordingOf(actor, await rowSnapshot(actor, row));
}

export async function rowSteps(actor: Actor, row: RowResult): Promise<ReplaySteps> {
  return stepsOf(actor, await rowSnapshot(actor, row));
}
