import { byScreen } from "../../games/minesweeper/audit/screens.ts";
import { isDaily } from "../../games/minesweeper/modes.ts";
import { moveSchema } from "../../games/minesweeper/state.ts";
import { runLength } from "../../games/minesweeper/trail.ts";
import { copiedFrom } from "../../host/audit.ts";
import { readNames } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";
import { type ModeratedResult, readPlayedGame } from "../moderation/reading.ts";
import { loadIfThere } from "../play/access.ts";
import { finishedTry } from "./daily-try.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";
import { longestRecording, type Recording } from "./recording.ts";
import { recordingOf } from "./review.ts";
import { whySecret } from "./sealing.ts";

/** The earlier try that a held win repeats. */
export interface RepeatedTry {
  /** Null if that player has not played on this server, whose moderators must then not learn who it is. */
  readonly userId: string | null;
  readonly assisted: boolean;
  readonly isFinished: boolean;
  /** At least this many moves are the same. */
  readonly sameMoves: number;
  /** In the held win's orientation. Null while the held win's own recording is hidden. */
  readonly recording: Recording | null;
}

export interface WatchedBoard {
  /** How many actions were sent from each screen. It tells how a game was played, and nothing of its board. */
  readonly batches: readonly number[];
  /** Null for a daily that can still be played, unless the moderator has solved it too. */
  readonly recording: Recording | null;
  /** For a win that is held as a copy. It is `deleted` if its player has deleted their data since. */
  readonly repeats: RepeatedTry | "deleted" | null;
}

async function hasSolved(actor: Actor, { setup }: MinesweeperSnapshot): Promise<boolean> {
  const own = isDaily(setup) ? await finishedTry(actor, setup.day ?? 0) : null;
  return own?.viewFor(actor.userId).result?.how === "won";
}

async function repeatedTry(
  actor: Actor,
  copy: MinesweeperSnapshot,
  isShown: boolean,
): Promise<WatchedBoard["repeats"]> {
  const { backend, guildId } = actor;
  const original = copiedFrom(copy.seat ?? 0).of(copy);
  if (!original || guildId === null) return null;
  const { gameId, seat, matches } = original;
  const game = await loadIfThere(actor, hosted, gameId);
  const userId = game?.participants[seat]?.userId;
  if (!game || !userId) return "deleted";
  const { board, assisted, result } = game.viewFor(userId);
  const isKnownHere =
    game.guildId === guildId || (await readNames(backend.db, userId, guildId)).name !== null;
  const log = isShown ? await backend.host.logSoFar(hosted.rules, gameId, longestRecording) : null;
  const turned = { from: game.setup.orientation ?? 0, to: copy.setup.orientation ?? 0 };
  return {
    userId: isKnownHere ? userId : null,
    assisted,
    isFinished: result !== null,
    sameMoves: matches * runLength,
    recording: log && { log, seat, finalBoard: board, turned },
  };
}

/** A result's board and moves, for a moderator to judge. */
export async function watchBoard(actor: Actor, result: ModeratedResult): Promise<WatchedBoard> {
  const snapshot = await readPlayedGame(actor, hosted, result);
  const recording = await recordingOf(actor, snapshot);
  const moves = recording.log.moves
    .filter(({ seat }) => (snapshot.seat ?? seat) === seat)
    .map(({ seat, move }) => ({ seat, move: moveSchema.parse(JSON.parse(move)) }));
  const batches = [...byScreen(moves)].map(({ length }) => length);
  const isShown = !(await whySecret(actor, snapshot)) || (await hasSolved(actor, snapshot));
  return {
    batches,
    recording: isShown ? recording : null,
    repeats: await repeatedTry(actor, snapshot, isShown),
  };
}
