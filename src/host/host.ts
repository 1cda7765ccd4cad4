import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Game, GameTypes } from "../games/contract.ts";
import { type Database, isUniqueViolation } from "../storage/database.ts";
import type { GameRow } from "../storage/game-tables.ts";
import { readGame, readMoves, releaseSeats, type SavedGame, updateGame } from "../storage/games.ts";
import { SharedCommits } from "../storage/shared-commits.ts";
import { commit } from "./commit.ts";
import { Draft } from "./draft.ts";
import type { GameLog } from "./log.ts";
import type { Match } from "./match.ts";
import { HostError } from "./problems.ts";
import { KeyedQueue } from "./queue.ts";
import type { Workers } from "./workers.ts";

export interface HostParts {
  readonly db: Database;
  readonly workers: Workers;
  readonly logger: Logger;
  now(): number;
  newSeed(): string;
}

interface NewGame<T extends GameTypes> {
  readonly mode: string;
  readonly setup: T["setup"];
  readonly guildId: string | null;
  readonly channelId: string | null;
  /** For a game that must be the same for everyone. */
  readonly seed?: string;
}

interface Changed<T extends GameTypes, Value> {
  readonly match: Match<T>;
  readonly value: Value;
}

type ChangeListener = (gameId: string, version: number) => void;

/** Less than an interaction's token lasts, so that the lobby's message can still be told. */
const lobbyMs = 10 * 60 * 1000;
/** An attempt fails only when another process has just saved the same game. */
const mostAttempts = 20;

export function secureSeed(): string {
  return randomBytes(32).toString("hex");
}

/** The one authority over games: it loads each, one change at a time, and commits before anything is shown. */
export class Host {
  readonly #parts: HostParts;
  readonly #commits: SharedCommits;
  readonly #queue = new KeyedQueue();
  readonly #listeners: ChangeListener[] = [];

  constructor(parts: HostParts) {
    this.#parts = parts;
    this.#commits = new SharedCommits(parts.db);
  }

  /** Told after every commit that changes a game's version. */
  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  /** Makes a lobby. `prepare` seats people in it, and may begin the game at once. */
  async create<T extends GameTypes>(
    game: Game<T>,
    { mode, setup, guildId, channelId, seed }: NewGame<T>,
    prepare: (draft: Draft<T>) => Promise<void> | void,
  ): Promise<Match<T>> {
    const now = this.#parts.now();
    const row: GameRow = {
      id: randomBytes(9).toString("base64url"),
      game: game.name,
      mode,
      status: "lobby",
      version: 0,
      format: game.format,
      seed: seed ?? this.#parts.newSeed(),
      setup: JSON.stringify(setup),
      state: null,
      screens: "{}",
      guild_id: guildId,
      channel_id: channelId,
      started_at: now,
      deadline_at: now + lobbyMs,
    };
    const draft = new Draft(game, { row, seats: [] }, this.#parts);
    await prepare(draft);
    await this.#save(row, draft, true);
    return draft;
  }

  /**
   * Runs `edit` on the game as it is now, any overdue deadline settled, and saves what it did.
   * `edit` runs again if another process got in first, so it must touch nothing but the draft.
   */
  change<T extends GameTypes, Value>(
    game: Game<T>,
    id: string,
    edit: (draft: Draft<T>) => Promise<Value> | Value,
  ): Promise<Changed<T, Value>> {
    return this.#queue.run(id, async () => {
      for (let attempt = 0; attempt < mostAttempts; attempt++) {
        const saved = await this.#read(game, id);
        const draft = await this.#parse(game, saved);
        // Saved by itself, so that it holds even if the edit throws.
        if (await draft.settle()) {
          await this.#save(saved.row, draft, false);
          continue;
        }
        const value = await edit(draft);
        if (await this.#save(saved.row, draft, false)) return { match: draft, value };
      }
      throw new HostError("busy");
    });
  }

  async load<T extends GameTypes>(game: Game<T>, id: string): Promise<Match<T>> {
    return (await this.change(game, id, () => null)).match;
  }

  /** Only of a finished game, as the log holds everything that was hidden. */
  async log(game: Game, id: string): Promise<GameLog> {
    const { row, seats } = await this.#read(game, id);
    if (row.status !== "finished") throw new HostError("gone");
    const opening = { seats: seats.length, seed: row.seed, at: row.started_at };
    return { setup: row.setup, opening, moves: await readMoves(this.#parts.db, id) };
  }

  async #read(game: Game, id: string): Promise<SavedGame> {
    const saved = await readGame(this.#parts.db, id);
    if (saved?.row.game !== game.name) throw new HostError("gone");
    if (saved.row.status === "damaged") throw new HostError("damaged");
    return saved;
  }

  /** A game that cannot be read is set aside as it is, which frees its players to start anew. */
  async #parse<T extends GameTypes>(game: Game<T>, saved: SavedGame): Promise<Draft<T>> {
    try {
      return new Draft(game, saved, this.#parts);
    } catch (error) {
      this.#parts.logger.error({ err: error, gameId: saved.row.id }, "A saved game is damaged");
      await this.#parts.db.transaction().execute(async (trx) => {
        await updateGame(trx, saved.row, { status: "damaged", deadline_at: null });
        await releaseSeats(trx, saved.row.id);
      });
      throw new HostError("damaged", { cause: error });
    }
  }

  async #save(base: GameRow, draft: Draft, isNew: boolean): Promise<boolean> {
    const changes = draft.changes();
    if (!changes) return true;
    try {
      if (!(await commit(this.#commits, { base, isNew, draft, changes, at: this.#parts.now() })))
        return false;
    } catch (error) {
      throw changes.seats && isUniqueViolation(error) ? new HostError("slot-taken", { cause: error }) : error;
    }
    if (draft.version !== base.version)
      for (const listener of this.#listeners) listener(base.id, draft.version);
    return true;
  }
}
