import type { FinalResult } from "../games/achievements.ts";
import type { Calendar } from "../games/calendar.ts";
import type { Database } from "../storage/database.ts";
import { lockPlayers } from "../storage/engine/locks.ts";
import {
  appendMoves,
  insertGame,
  markChanged,
  type NamedSeat,
  releaseSeats,
  replaceSeats,
  updateGame,
} from "../storage/games/index.ts";
import type { GameRow, MoveRow } from "../storage/games/tables.ts";
import { recordResults } from "../storage/leaderboards/results.ts";
import { type SeatFingerprint, saveFingerprints } from "../storage/moderation/fingerprints.ts";
import { type Notice, recordNotice } from "../storage/notices/index.ts";
import { type Person, rememberPerson } from "../storage/preferences/profiles.ts";
import { eraseFromGames } from "../storage/privacy/erasure.ts";

/** What a draft has to write. */
export interface Changes {
  /** The row that the draft was made from. */
  readonly base: GameRow;
  readonly isNew: boolean;
  readonly row: Partial<GameRow>;
  readonly seats: readonly NamedSeat[];
  readonly seatsChanged: boolean;
  readonly joined: readonly Person[];
  readonly moves: readonly MoveRow[];
  readonly fingerprints: readonly SeatFingerprint[];
  readonly notices: readonly Notice[];
  /** Set by the change that ends the game. */
  readonly results: readonly FinalResult[];
  /** A player to erase from the game. */
  readonly erased: string | undefined;
  /** Another game whose screens are to be drawn again. */
  readonly reportsTo: string | undefined;
  /** The changes of the game that follows this one. */
  readonly next: Changes | null;
}

async function writeResults(
  trx: Database,
  changes: Changes,
  finishedAt: number,
  calendar: Calendar,
): Promise<void> {
  const { id: gameId, game, guild_id: guildId } = { ...changes.base, ...changes.row };
  const results = changes.results.flatMap((result) => {
    const seat = changes.seats[result.seat];
    return seat?.user_id ? [{ ...result, userId: seat.user_id, name: seat.name }] : [];
  });
  await recordResults(trx, { gameId, game, guildId, finishedAt, calendar, results });
}

/** Writes the state, the moves and any results. The transaction fails with `Outdated` if another process saved first. */
export async function writeChanges(
  trx: Database,
  changes: Changes,
  at: number,
  calendar: Calendar,
): Promise<void> {
  const { base, row, next } = changes;
  if (changes.isNew) await insertGame(trx, { ...base, ...row });
  else await updateGame(trx, base, row);
  if (changes.seatsChanged) await replaceSeats(trx, base.id, changes.seats);
  // Lock all players before writing any one's row, or two games that end together could deadlock.
  const seated = changes.results.length > 0 ? changes.seats.flatMap(({ user_id }) => user_id ?? []) : [];
  if (seated.length > 1) await lockPlayers(trx, seated);
  for (const person of changes.joined) await rememberPerson(trx, person);
  await appendMoves(trx, changes.moves);
  // A seat is empty if its player has deleted their data.
  const fingerprints = changes.fingerprints.filter(({ seat }) => changes.seats[seat]?.user_id);
  if (fingerprints.length > 0) await saveFingerprints(trx, base.id, fingerprints);
  if (row.status === "finished" || row.status === "closed") await releaseSeats(trx, base.id);
  if (changes.results.length > 0) await writeResults(trx, changes, at, calendar);
  for (const notice of changes.notices) await recordNotice(trx, notice, at);
  if (changes.reportsTo) await markChanged(trx, changes.reportsTo);
  if (changes.erased) await eraseFromGames(trx, changes.erased, [base.id]);
  if (next) await writeChanges(trx, next, at, calendar);
}
