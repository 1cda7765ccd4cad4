import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { Calendar } from "../games/calendar.ts";
import type { Game, GameTypes } from "../games/contract.ts";
import { KeyedQueue } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import { readMoves } from "../storage/archives.ts";
import { type Database, isUniqueViolation } from "../storage/database.ts";
import { Outdated } from "../storage/faults.ts";
import { type LogLimit, readFirstMoves } from "../storage/first-moves.ts";
import { type GameRows, readGame, releaseSeats, updateGame } from "../storage/games.ts";
import { GroupCommit } from "../storage/group-commit.ts";
import { eraseFromGames, type WithoutSeat } from "../storage/personal-data.ts";
import { withReturns } from "../storage/servers.ts";
import type { Workers } from "../workers/pool.ts";
import { Clock } from "./clock.ts";
import { writeChanges } from "./commit.ts";
import { Draft, type NewGame } from "./draft.ts";
import type { GameLog } from "./log.ts";
import { ParsedGames } from "./parsed-games.ts";
import type { SavedGame } from "./saved-game.ts";
import { Subscriptions } from "./subscriptions.ts";

export interface HostParts {
  readonly db: Database;
  readonly workers: Workers;
  readonly logger: Logger;
  now(): number;
  /** A clock that nobody sets. Without it, a leap of `now` is taken for time that has passed. */
  readonly steadyNow?: (() => number) | undefined;
  newSeed(): string;
  /** Only the front end knows which of its notes are a person's own. */
  readonly withoutSeat: WithoutSeat;
}

/**
 * Reads what the caller will show. It runs inside the commit, so that if it fails nothing is saved.
 * It may be run again, and so must touch nothing but the database.
 */
export type ReadAnswer<Answer> = (db: Database) => Promise<Answer>;

/** Changes the draft, and says how to answer. It runs again if another process saved the game first. */
type Edit<T extends GameTypes, Answer> = (draft: Draft<T>) => Promise<ReadAnswer<Answer>>;

/** An attempt fails only when another process has just saved the same game. */
const mostAttempts = 20;

export function secureSeed(): string {
  return randomBytes(32).toString("hex");
}

/** The one authority over games: it loads each, one change at a time, and commits before anything is shown. */
export class Host {
  readonly subscriptions: Subscriptions;
  readonly clock: Clock;
  readonly calendar = new Calendar();
  readonly #parts: HostParts & { readonly clock: Clock; readonly parsed: ParsedGames };
  readonly #commits: GroupCommit;
  readonly #queue = new KeyedQueue();
  /** Those that have yet to read their game. */
  readonly #waitingLoads = new Map<string, Promise<SavedGame>>();

  constructor(parts: HostParts) {
    this.clock = new Clock(parts.now, parts.steadyNow);
    this.#parts = { ...parts, clock: this.clock, parsed: new ParsedGames(), now: () => this.clock.now() };
    this.#commits = new GroupCommit(parts.db);
    this.subscriptions = new Subscriptions(parts.db, parts.logger);
  }

  /** Makes a lobby. `edit` seats people in it, and may begin the game at once. */
  async create<T extends GameTypes, Answer>(
    game: Game<T>,
    terms: NewGame<T>,
    edit: Edit<T, Answer>,
  ): Promise<Answer> {
    const draft = Draft.create(game, terms, this.#parts);
    const saved = await this.#save(draft, await edit(draft));
    if (!saved) throw new Error("A new game cannot have been saved before");
    return saved.answer;
  }

  /** Runs `edit` on the game as it is now, any overdue deadline settled, and saves what it did. */
  change<T extends GameTypes, Answer>(game: Game<T>, id: string, edit: Edit<T, Answer>): Promise<Answer> {
    // A load that comes after this must see it.
    this.#waitingLoads.delete(`${game.name}/${id}`);
    return this.#queue.run(id, () => this.#apply(game, id, edit));
  }

  /** A move has every screen that follows its game load it, so loads that wait together share one read. */
  load<T extends GameTypes>(game: Game<T>, id: string): Promise<SavedGame<T>> {
    const key = `${game.name}/${id}`;
    const waiting = this.#waitingLoads.get(key);
    if (waiting) return waiting as Promise<SavedGame<T>>;
    const loading = this.#queue.run(id, async () => {
      // Even with nothing ahead of it, so that those asked for in the same breath can join.
      await null;
      this.#waitingLoads.delete(key);
      return this.#apply<T, SavedGame<T>>(game, id, async (draft) => async () => draft);
    });
    this.#waitingLoads.set(key, loading);
    return loading;
  }

  /** Only of a finished game, as the log holds everything that was hidden. */
  async log(game: Game, id: string, limit?: LogLimit): Promise<GameLog> {
    const { row, seats } = await this.#read(game, id);
    if (row.status !== "finished") throw new Refusal({ code: "gone" });
    const opening = { seats: seats.length, seed: row.seed, at: row.started_at };
    const { db } = this.#parts;
    return {
      setup: row.setup,
      opening,
      moves: await (limit ? readFirstMoves(db, id, limit) : readMoves(db, id)),
    };
  }

  /** Only in the game's turn of the queue. */
  async #apply<T extends GameTypes, Answer>(
    game: Game<T>,
    id: string,
    edit: Edit<T, Answer>,
  ): Promise<Answer> {
    for (let attempt = 0; attempt < mostAttempts; attempt++) {
      const draft = await this.#parse(game, await this.#read(game, id));
      // Saved by itself, so that it holds even if the edit throws.
      if (await draft.settle()) {
        await this.#save(draft, async () => null);
        continue;
      }
      const saved = await this.#save(draft, await edit(draft));
      if (saved) return saved.answer;
    }
    throw new Refusal({ code: "busy" });
  }

  async #read(game: Game, id: string): Promise<GameRows> {
    const saved = await readGame(this.#parts.db, id);
    if (saved?.row.game !== game.name) throw new Refusal({ code: "gone" });
    const [erased] = saved.erased;
    if (erased !== undefined) {
      // The sweep has not got to this game yet, and nobody may see it as it is.
      await this.#commit((trx) => eraseFromGames(trx, erased, [id], this.#parts.withoutSeat));
      return this.#read(game, id);
    }
    if (saved.row.status === "damaged") throw new Refusal({ code: "damaged" });
    // During an upgrade a newer process may have saved it, and can still play it.
    if (saved.row.format !== game.format) throw new Refusal({ code: "newer-format" });
    return saved;
  }

  /** A game that cannot be read is set aside as it is, which frees its players to start anew. */
  async #parse<T extends GameTypes>(game: Game<T>, saved: GameRows): Promise<Draft<T>> {
    try {
      return new Draft(game, saved, this.#parts);
    } catch (error) {
      this.#parts.logger.error({ err: error, gameId: saved.row.id }, "A saved game is damaged");
      await this.#commit(async (trx) => {
        await updateGame(trx, saved.row, { status: "damaged", deadline_at: null });
        await releaseSeats(trx, saved.row.id);
      });
      throw new Refusal({ code: "damaged" }, { cause: error });
    }
  }

  /** Null if another process saved the game first. */
  async #save<Answer>(draft: Draft, read: ReadAnswer<Answer>): Promise<{ answer: Answer } | null> {
    const changes = draft.changes();
    if (!changes) return { answer: await read(this.#parts.db) };
    const at = this.#parts.now();
    const saved = await this.#commit(async (trx) => {
      await writeChanges(trx, changes, at, this.calendar);
      return { answer: await read(trx) };
    }).catch((error: unknown) => {
      const isSlot = (changes.next ?? changes).seatsChanged && isUniqueViolation(error);
      throw isSlot ? new Refusal({ code: "slot-taken" }, { cause: error }) : error;
    });
    if (saved && draft.version !== changes.base.version) this.subscriptions.saved(draft);
    return saved;
  }

  /** Null, with nothing written, if another process saved the game first. */
  #commit<Result>(write: (trx: Database) => Promise<Result>): Promise<Result | null> {
    return withReturns(this.#parts.db, () => this.#commits.run(write)).catch((error: unknown) => {
      if (error instanceof Outdated) return null;
      throw error;
    });
  }
}
