import type { Database } from "../storage/database.ts";
import { appendMoves, insertGame, releaseSeats, replaceSeats, updateGame } from "../storage/games.ts";
import { rememberPerson } from "../storage/players.ts";
import { recordResults } from "../storage/results.ts";
import type { Changes } from "./draft.ts";

async function writeResults(trx: Database, changes: Changes, finishedAt: number): Promise<void> {
  const { id: gameId, game, guild_id: guildId } = { ...changes.base, ...changes.row };
  const results = changes.results.flatMap((result) => {
    const seat = changes.seats[result.seat];
    return seat?.user_id ? [{ ...result, userId: seat.user_id, name: seat.name }] : [];
  });
  await recordResults(trx, { gameId, game, guildId, finishedAt, results });
}

/** Writes the snapshot, the moves and any results. False, with nothing written, if another process saved first. */
export async function writeChanges(trx: Database, changes: Changes, at: number): Promise<boolean> {
  const { base, row, next } = changes;
  if (changes.isNew) await insertGame(trx, { ...base, ...row });
  else if (!(await updateGame(trx, base, row))) return false;
  if (changes.seatsChanged) await replaceSeats(trx, base.id, changes.seats);
  for (const person of changes.joined) await rememberPerson(trx, person);
  await appendMoves(trx, changes.moves);
  if (row.status === "finished" || row.status === "closed") await releaseSeats(trx, base.id);
  if (changes.results.length > 0) await writeResults(trx, changes, at);
  return next === null || writeChanges(trx, next, at);
}
