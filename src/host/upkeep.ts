import { yieldToEventLoop } from "../common/yield.ts";
import type { Calendar } from "../games/calendar.ts";
import type { Game } from "../games/contract.ts";
import { dayMs } from "../games/days.ts";
import { type Database, isStorageFault } from "../storage/database.ts";
import { parseJsonObject } from "../storage/engine/json.ts";
import { lockGames } from "../storage/engine/locks.ts";
import { type EndedGame, gamesToPack, packGame, removeExpired } from "../storage/games/archives.ts";
import { removeExpiredLinks } from "../storage/guests/index.ts";
import { continueResets } from "../storage/leaderboards/resets.ts";
import { removeOldNotices } from "../storage/notices/index.ts";
import { beginErasure, continueErasure, pendingErasures } from "../storage/privacy/erasure.ts";
import { removePastTries } from "../storage/privacy/hashed-ids.ts";
import { removeExpiredSignIns } from "../storage/sign-in/index.ts";
import { grantPast } from "./achievement-backfill.ts";

/** How long a game that never got under way is kept. */
const keptMs = 30 * dayMs;

/** Enough that most players' rows are all gone before they are told so. */
const stepsAtOnce = 10;

interface Parts {
  readonly db: Database;
  readonly calendar: Calendar;
  now(): number;
  /** Steps that need the services. Each resolves to false once it has nothing to do. */
  readonly moreSteps?: readonly (() => Promise<boolean>)[];
}

/** Work on stored games that nobody waits for. Every process may do it, and stop after any step. */
export class Upkeep {
  readonly #parts: Parts;
  readonly #games: readonly Game[];

  constructor(parts: Parts, games: readonly Game[]) {
    this.#parts = parts;
    this.#games = games;
  }

  /** Goes on until nothing is left to do, or `forMs` has passed. Resolves to whether it is done. */
  async run(forMs = Number.POSITIVE_INFINITY): Promise<boolean> {
    const { db, now, calendar } = this.#parts;
    const steps = [
      () => this.#eraseSome(),
      () => continueResets(db),
      () => this.#pack(),
      () => grantPast(db, this.#games),
      () => removeExpired(db, now()),
      () => removePastTries(db, calendar.dayOf(now())),
      () => removeOldNotices(db, now()),
      () => removeExpiredSignIns(db, now()),
      () => removeExpiredLinks(db, now()),
      ...(this.#parts.moreSteps ?? []),
    ];
    const until = performance.now() + forMs;
    let busy = steps;
    while (busy.length > 0 && performance.now() < until) {
      for (const step of busy) {
        if (await step()) await yieldToEventLoop();
        else busy = busy.filter((other) => other !== step);
      }
    }
    return busy.length === 0;
  }

  /** When it resolves, no screen shows the player. `run` removes whatever rows are left. */
  async erase(userId: string): Promise<void> {
    const { db } = this.#parts;
    await beginErasure(db, userId, this.#parts);
    try {
      for (let step = 0; step < stepsAtOnce && (await continueErasure(db, userId)); step++)
        await yieldToEventLoop();
    } catch (error) {
      // The erasure is stored, so the player has nothing to repeat.
      if (!isStorageFault(error)) throw error;
    }
  }

  async #eraseSome(): Promise<boolean> {
    const { db } = this.#parts;
    for (const userId of await pendingErasures(db)) if (await continueErasure(db, userId)) return true;
    return false;
  }

  async #pack(): Promise<boolean> {
    const { db } = this.#parts;
    const ended = await gamesToPack(db, this.#games);
    if (ended.length === 0) return false;
    await yieldToEventLoop();
    const ids = ended.map(({ row }) => row.id);
    await db.transaction().execute(async (trx) => {
      await lockGames(trx, ids);
      for (const game of ended) await packGame(trx, game, this.#expiryOf(game));
    });
    return true;
  }

  /** When the packed game may be deleted. Null keeps it for good. */
  #expiryOf({ row, moves }: EndedGame): number | null {
    const game = this.#games.find(({ name }) => name === row.game);
    const state = game?.stateSchema.safeParse(parseJsonObject(`${row.state}`));
    const neverBegan =
      row.status === "closed" || (state?.success && game?.isUnderWay?.(state.data) === false);
    return neverBegan ? Math.max(row.started_at, moves?.at(-1)?.played_at ?? 0) + keptMs : null;
  }
}
