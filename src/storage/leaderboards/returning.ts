import type { Database } from "../database.ts";
import type { StandingRow } from "../result-tables.ts";
import { unpackClaims } from "./claims.ts";
import {
  areSame,
  type Member,
  type PastResult,
  type Rulings,
  readRulings,
  readStep,
  resultsInOneStep,
  walk,
} from "./past-results.ts";
import { advance, allTimeRecount, type Recount } from "./recounting.ts";
import type { Struck } from "./strikes.ts";

// The streaks and ratings that a player brings back to a server after its reset, without what it had struck.

/** One game's boards, after the player's results up to `last`. */
interface Progress {
  readonly game: string;
  readonly last: number;
  readonly recounts: readonly Recount[];
}

export interface Returning extends Member {
  readonly name: string;
  readonly day: number;
}

/** What was read before the transaction. */
export interface PreparedReturn {
  readonly rulings: Rulings;
  readonly games: readonly Progress[];
}

/** They have too many results to read in a transaction. `withReturns` mends that. */
export class UnpreparedReturn extends Error {
  constructor(
    readonly player: Returning,
    readonly games: readonly Progress[],
  ) {
    super("A player's return to a server must be prepared");
  }
}

function advanced({ game, last, recounts }: Progress, results: readonly PastResult[]): Progress {
  return {
    game,
    last: results.at(-1)?.sequence ?? last,
    recounts: recounts.map((it) => advance(it, results)),
  };
}

export async function prepareReturn(
  db: Database,
  { player, games }: UnpreparedReturn,
): Promise<PreparedReturn> {
  const rulings = await readRulings(db, player);
  const read: Progress[] = [];
  for (let progress of games) {
    for await (const results of walk(db, { ...player, game: progress.game, rulings }))
      progress = advanced(progress, results);
    read.push(progress);
  }
  return { rulings, games: read };
}

/** For each game, the boards among `rows` that a struck result is on, with nothing read yet. */
function struckBoards(rows: readonly StandingRow[], struck: readonly Struck[]): Progress[] {
  return [...new Set(struck.map(({ game }) => game))].flatMap((game) => {
    const claims = struck.filter((it) => it.game === game).flatMap((it) => unpackClaims(it.claims));
    const recounts = rows.flatMap((row) => {
      const claim = claims.find(({ roams, board }) => roams && board === row.board);
      return claim ? allTimeRecount(claim) : [];
    });
    return recounts.length > 0 ? { game, last: Number.MIN_SAFE_INTEGER, recounts } : [];
  });
}

/** `struck` are the player's own, on any server. */
export async function withoutStruck(
  trx: Database,
  player: Returning,
  rows: readonly StandingRow[],
  struck: readonly Struck[],
  prepared?: PreparedReturn,
): Promise<readonly StandingRow[]> {
  const unread = struckBoards(
    rows,
    struck.filter(({ scope }) => scope === player.guildId),
  );
  if (unread.length === 0) return rows;
  const rulings = await readRulings(trx, player);
  const read = prepared && areSame(prepared.rulings, rulings) ? prepared.games : [];
  const recounts: Recount[] = [];
  for (const start of unread) {
    const progress = read.find(({ game }) => game === start.game) ?? start;
    const rest = await readStep(trx, { ...player, game: start.game, rulings }, { from: progress.last + 1 });
    if (rest.length === resultsInOneStep) throw new UnpreparedReturn(player, unread);
    recounts.push(...advanced(progress, rest).recounts);
  }
  return rows.flatMap((row) => {
    const recount = recounts.find(({ claim }) => claim.board === row.board);
    if (!recount) return row;
    return recount.best ? { ...row, ...recount.best, sort_key: -recount.best.value } : [];
  });
}
