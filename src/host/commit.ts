import type { Calendar } from "../games/calendar.ts";
import type { Database } from "../storage/database.ts";
import { appendMoves, insertGame, releaseSeats, replaceSeats, updateGame } from "../storage/games.ts";
import { lockPlayers } from "../storage/locks.ts";
import { rememberPerson } from "../storage/players.ts";
import { recordResults } from "../storage/results.ts";
import type { Changes } from "./draft.ts";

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

/** Writes the snapshot, the moves and any results. The transaction fails with `Outdated` if another process saved first. */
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
  // Everyone at once, before any one player's row is written, or two games could each wait for the other.
  const seated = changes.seats.flatMap(({ user_id }) => user_id ?? []);
  if (changes.results.length > 0 && seated.length > 1) await lockPlayers(trx, seated);
  for (const person of changes.joined) await rememberPerson(trx, person);
  await appendMoves(trx, changes.moves);
  if (row.status === "finished" || row.status === "closed") await releaseSeats(trx, base.id);
  if (changes.results.length > 0) await writeResults(trx, changes, at, calendar);
  if (next) await writeChanges(trx, next, at, calendar);
}
