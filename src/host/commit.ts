import type { Database } from "../storage/database.ts";
import type { GameRow } from "../storage/game-tables.ts";
import { appendMoves, insertGame, releaseSeats, replaceSeats, updateGame } from "../storage/games.ts";
import { rememberPerson } from "../storage/players.ts";
import { recordResults } from "../storage/results.ts";
import type { SharedCommits } from "../storage/shared-commits.ts";
import type { Changes, Draft } from "./draft.ts";

interface Commit {
  /** The row that the draft was made from. */
  readonly base: GameRow;
  readonly isNew: boolean;
  readonly draft: Draft;
  readonly changes: Changes;
  readonly at: number;
}

async function writeResults(trx: Database, { base, draft, changes, at }: Commit): Promise<void> {
  const results = (changes.results ?? []).flatMap((result) => {
    const sitter = draft.sitters[result.seat];
    return sitter?.userId ? [{ ...result, userId: sitter.userId, name: sitter.name }] : [];
  });
  if (results.length === 0) return;
  await recordResults(trx, {
    gameId: base.id,
    game: base.game,
    guildId: draft.guildId,
    finishedAt: at,
    results,
  });
}

async function writeSeats(trx: Database, { base, changes: { seats } }: Commit): Promise<void> {
  if (!seats) return;
  await replaceSeats(trx, base.id, seats);
  // In one order, so that two transactions never wait for each other's rows.
  for (const { user_id, name, invited } of seats.toSorted((a, b) =>
    `${a.user_id}`.localeCompare(`${b.user_id}`),
  )) {
    if (user_id !== null && !invited) await rememberPerson(trx, { userId: user_id, name });
  }
}

/** Writes the snapshot, the moves and any results as one. False if another process saved the game first. */
export function commit(commits: SharedCommits, work: Commit): Promise<boolean> {
  const { base, changes } = work;
  return commits.run(async (trx) => {
    if (work.isNew) await insertGame(trx, { ...base, ...changes.row });
    else if (!(await updateGame(trx, base, changes.row))) return false;
    await writeSeats(trx, work);
    await appendMoves(trx, changes.moves);
    if (changes.row.status === "finished" || changes.row.status === "closed")
      await releaseSeats(trx, base.id);
    await writeResults(trx, work);
    return true;
  });
}
