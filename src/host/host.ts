import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { KeyedQueue } from "../common/keyed-queue.ts";
import { Refusal } from "../common/refusal.ts";
import { Calendar } from "../games/calendar.ts";
import type { Game, GameTypes } from "../games/contract.ts";
import { type Database, isStorageFault, isUniqueViolation } from "../storage/database.ts";
import { Outdated } from "../storage/engine/faults.ts";
import { GroupCommit } from "../storage/engine/group-commit.ts";
import { readMoves } from "../storage/games/archives.ts";
import { type LogLimit, readFirstMoves } from "../storage/games/first-moves.ts";
import { type GameRows, readGame, releaseSeats, updateGame } from "../storage/games/index.ts";
import { openProfile } from "../storage/preferences/profiles.ts";
import { eraseFromGames } from "../storage/privacy/erasure.ts";
import type { Workers } from "../workers/pool.ts";
import type { BootTime } from "./clock.ts";
import { writeChanges } from "./commit.ts";
import { Draft, type DraftParts } from "./draft.ts";
import type { GameLog } from "./log.ts";
import type { NewGame } from "./new-game.ts";
import { mostCachedGames, ParsedGames } from "./parsed-games.ts";
import { LateMove, PendingRequests } from "./pending-requests.ts";
import type { SavedGame } from "./saved-game.ts";
import { Subscriptions } from "./subscriptions.ts";

export interface HostParts {
  readonly db: Database;
  readonly workers: Workers;
  readonly logger: Logger;
  now(): number;
  /** Reveals jumps of `now`. Without it, a jump ahead is taken for time that has passed. */
  readonly bootTime?: (() => BootTime) | undefined;
  newSeed(): string;
  /** Runs just before a game is saved with a new version or a successor, and may add to the draft. */
  beforeSave?(draft: Draft): void;
}

/** A game that this process can play, and its modes by name. */
interface KnownGame {
  readonly rules: Game;
  readonly modes: object;
}

/** Changes the draft, and should change nothing else: it runs again if the draft turns out to be out of date. */
type Edit<T extends GameTypes, Edited> = (draft: Draft<T>) => Promise<Edited> | Edited;

/**
 * Reads what the caller will show, given what the edit returned. It runs inside the commit, so that if it fails
 * nothing is saved. It writes nothing, and may be run again.
 */
export type Read<Edited, Answer> = (db: Database, edited: Edited) => Promise<Answer>;

/** An attempt fails only when another process has just saved the same game. */
const mostAttempts = 20;

export function secureSeed(): string {
  return randomBytes(32).toString("hex");
}

/** The one authority over games: it loads each, one change at a time, and commits before anything is shown. */
export class Host {
  readonly games: readonly KnownGame[];
  readonly subscriptions: Subscriptions;
  readonly calendar = new Calendar();
  /** Front ends add each request as it arrives. */
  readonly pending: PendingRequests;
  readonly #parts: HostParts & DraftParts;
  readonly #commits: GroupCommit;
  readonly #queue = new KeyedQueue();
  /** Loads that are queued and have not read their game yet. */
  readonly #waitingLoads = new Map<string, Promise<SavedGame>>();
  /** Games as this process last saved them, so that a run of moves need not read them back. */
  readonly #lastSaved = new LRUCache<string, GameRows>({ max: mostCachedGames });

  constructor(parts: HostParts, games: readonly KnownGame[]) {
    this.games = games;
    this.pending = new PendingRequests(parts.now);
    this.#parts = { ...parts, pending: this.pending, parsed: new ParsedGames() };
    this.#commits = new GroupCommit(parts.db);
    this.subscriptions = new Subscriptions(parts.db, parts.logger);
  }

  /** Makes a lobby. `edit` seats people in it, and may begin the game at once. */
  async create<T extends GameTypes, Edited, Answer = Edited>(
    game: Game<T>,
    terms: NewGame<T>,
    edit: Edit<T, Edited>,
    read?: Read<Edited, Answer>,
  ): Promise<Answer> {
    const draft = Draft.create(game, terms, this.#parts);
    const saved = await this.#save(draft, await edit(draft), read);
    if (!saved) throw new Error("A new game cannot have been saved before");
    return saved.answer;
  }

  /** Settles any overdue deadline, runs `edit` and saves. Without `read`, the answer is what `edit` returned. */
  change<T extends GameTypes, Edited, Answer = Edited>(
    game: Game<T>,
    id: string,
    edit: Edit<T, Edited>,
    read?: Read<Edited, Answer>,
  ): Promise<Answer> {
    // A load that comes after this must see it.
    this.#waitingLoads.delete(`${game.name}/${id}`);
    return this.#queue
      .run(id, async () => {
        const saved = await this.#applyToLastSaved(game, id, edit, read);
        if (saved) return saved.answer;
        this.#lastSaved.delete(id);
        return this.#apply(game, id, edit, read);
      })
      .catch(async (error: unknown) => {
        if (!(error instanceof LateMove)) throw error;
        // Outside the game's queue, which the earlier requests need. The next try then settles the deadline.
        await this.pending.untilNoneBefore(error.deadlineAt, error.userIds);
        return this.change(game, id, edit, read);
      });
  }

  /** A move has every screen that follows its game load it, so loads that wait together share one read. */
  load<T extends GameTypes>(game: Game<T>, id: string): Promise<SavedGame<T>> {
    const key = `${game.name}/${id}`;
    const waiting = this.#waitingLoads.get(key);
    if (waiting) return waiting as Promise<SavedGame<T>>;
    const loading = this.#queue.run(id, async () => {
      // Yield even if the queue was empty, so that other loads made in this tick can share the read.
      await null;
      this.#waitingLoads.delete(key);
      return this.#apply(game, id, (draft): SavedGame<T> => draft);
    });
    this.#waitingLoads.set(key, loading);
    return loading;
  }

  /** The move log of a finished game. A game in progress is refused, as its log reveals what is hidden. */
  async log(game: Game, id: string, limit?: LogLimit): Promise<GameLog> {
    const { row, seats } = await this.#read(game, id);
    if (row.status !== "finished") throw new Refusal({ code: "gone" });
    return this.#logOf({ row, seats }, limit);
  }

  /** The move log of any game. The caller must show it only to someone who may know what is hidden. */
  async logSoFar(game: Game, id: string, limit: LogLimit): Promise<GameLog> {
    return this.#logOf(await this.#read(game, id), limit);
  }

  async #logOf({ row, seats }: GameRows, limit?: LogLimit): Promise<GameLog> {
    const { id } = row;
    const opening = { seats: seats.length, seed: row.seed, at: row.started_at };
    const { db } = this.#parts;
    return {
      setup: row.setup,
      opening,
      moves: await (limit ? readFirstMoves(db, id, limit) : readMoves(db, id)),
    };
  }

  /** Reads, edits and saves with an optimistic lock, retrying on a conflict. The caller holds the game's queue. */
  async #apply<T extends GameTypes, Edited, Answer = Edited>(
    game: Game<T>,
    id: string,
    edit: Edit<T, Edited>,
    read?: Read<Edited, Answer>,
  ): Promise<Answer> {
    for (let attempt = 0; attempt < mostAttempts; attempt++) {
      const draft = await this.#parse(game, await this.#read(game, id));
      // Saved by itself, so that it holds even if the edit throws.
      if (await draft.settle()) {
        await this.#save(draft, null);
        continue;
      }
      const saved = await this.#save(draft, await edit(draft), read);
      if (saved) return saved.answer;
    }
    throw new Refusal({ code: "busy" });
  }

  /** As one try of `#apply`. Null, with nothing done, if there is no copy of the game or it is out of date. */
  async #applyToLastSaved<T extends GameTypes, Edited, Answer>(
    game: Game<T>,
    id: string,
    edit: Edit<T, Edited>,
    read?: Read<Edited, Answer>,
  ): Promise<{ answer: Answer } | null> {
    const copy = this.#lastSaved.get(id);
    if (copy?.row.game !== game.name) return null;
    const draft = await this.#parse(game, copy);
    if (await draft.settle()) return null;
    let edited: Edited;
    try {
      edited = await edit(draft);
    } catch (error) {
      if (isStorageFault(error) || (await this.#isCurrent(game, copy))) throw error;
      return null;
    }
    if (!draft.needsOnlyLock && !(await this.#isCurrent(game, copy))) return null;
    return await this.#save(draft, edited, read);
  }

  async #isCurrent(game: Game, copy: GameRows): Promise<boolean> {
    const { row, seats } = await this.#read(game, copy.row.id);
    return isDeepStrictEqual({ row, seats }, copy);
  }

  async #read(game: Game, id: string): Promise<GameRows> {
    const saved = await readGame(this.#parts.db, id);
    if (saved?.row.game !== game.name) throw new Refusal({ code: "gone" });
    const [erased] = saved.erased;
    if (erased !== undefined) {
      // A player's erasure has not reached this game yet, so do it now, before anyone sees their name.
      await this.#commit((trx) => eraseFromGames(trx, erased, [id]));
      return this.#read(game, id);
    }
    if (saved.row.status === "damaged") throw new Refusal({ code: "damaged" });
    // During an upgrade a newer process may have saved it, and can still play it.
    const modes = this.games.find(({ rules }) => rules.name === game.name)?.modes ?? {};
    if (saved.row.format !== game.format || !Object.hasOwn(modes, saved.row.mode))
      throw new Refusal({ code: "newer-format" });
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
  async #save<Edited, Answer>(
    draft: Draft,
    edited: Edited,
    read?: Read<Edited, Answer>,
  ): Promise<{ answer: Answer } | null> {
    if (draft.hasNewVersion || draft.next) this.#parts.beforeSave?.(draft);
    const { profileEdit } = draft;
    const finish = async (db: Database): Promise<{ answer: Answer }> => {
      // The profile is changed around the read, so that the two share a round trip.
      const changeProfile = profileEdit && (await openProfile(db, profileEdit.person));
      const answer = read ? await read(db, edited) : (edited as unknown as Answer);
      if (profileEdit) await changeProfile?.(profileEdit.change);
      return { answer };
    };
    const changes = draft.changes();
    if (!changes) return finish(this.#parts.db);
    const at = this.#parts.now();
    const saved = await this.#commit(async (trx) => {
      await writeChanges(trx, changes, at, this.calendar);
      return await finish(trx);
    }).catch((error: unknown) => {
      const isSlot = (changes.next ?? changes).seatsChanged && isUniqueViolation(error);
      throw isSlot ? new Refusal({ code: "slot-taken" }, { cause: error }) : error;
    });
    if (saved && draft.needsOnlyLock)
      this.#lastSaved.set(draft.id, { row: { ...changes.base, ...changes.row }, seats: changes.seats });
    else this.#lastSaved.delete(draft.id);
    if (saved && draft.hasNewVersion) this.subscriptions.saved(draft.id, draft.version);
    // The move is saved, so its answer neither waits for the other game's screens nor fails with them.
    if (saved && changes.reportsTo) this.subscriptions.changed([changes.reportsTo]).catch(() => null);
    return saved;
  }

  /** Null, with nothing written, if another process saved the game first. */
  #commit<Result>(write: (trx: Database) => Promise<Result>): Promise<Result | null> {
    return this.#commits.run(write).catch((error: unknown) => {
      if (error instanceof Outdated) return null;
      throw error;
    });
  }
}
