import { randomBytes } from "node:crypto";
import { type FinalResult, withAchievements } from "../games/achievements.ts";
import type { AutoMove, Game, GameTypes, Seat, SeatResult, Turn } from "../games/contract.ts";
import { type Named, nameAmong } from "../names.ts";
import type { Database } from "../storage/database.ts";
import type { GameRow, GameStatus, MoveRow } from "../storage/game-tables.ts";
import type { GameRows, NamedSeat } from "../storage/games.ts";
import { notesOf, type WithoutSeat } from "../storage/personal-data.ts";
import { readPlayedMoves } from "../storage/played-moves.ts";
import type { Person } from "../storage/players.ts";
import type { Workers } from "../workers/pool.ts";
import { auditTask } from "./audit.ts";
import { workOut } from "./auto-move.ts";
import { type Clock, skewMs } from "./clock.ts";
import type { ParsedGames } from "./parsed-games.ts";
import type { Notes, Participant, SavedGame } from "./saved-game.ts";

export interface NewGame<T extends GameTypes> {
  readonly mode: string;
  readonly setup: T["setup"];
  readonly guildId: string | null;
  readonly channelId: string | null;
  /** For a game that must be the same for everyone. */
  readonly seed?: string;
}

interface Mover extends Person {
  readonly guildId: string | null;
}

type HostRefusal = { readonly code: "not-a-move" | "not-seated" | "finished" };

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
  /** Set by the change that ends the game. */
  readonly results: readonly FinalResult[];
  /** Those of the game that follows this one. */
  readonly next: Changes | null;
}

interface Surroundings {
  readonly db: Database;
  readonly workers: Workers;
  readonly clock: Clock;
  readonly parsed: ParsedGames;
  readonly withoutSeat: WithoutSeat;
  now(): number;
  newSeed(): string;
}

/** Less than an interaction's token lasts, so that the lobby's message can still be told. */
const lobbyMs = 10 * 60 * 1000;

function namedIn({ user_id, member_name, nickname }: NamedSeat): Named {
  return { userId: user_id ?? "", name: member_name, nickname };
}

/** A saved game, loaded to be changed. Nothing is written until the host commits its `changes`. */
export class Draft<T extends GameTypes = GameTypes> implements SavedGame<T> {
  readonly #game: Game<T>;
  readonly #surroundings: Surroundings;
  readonly #saved: GameRows;
  readonly #edits: Partial<GameRow> = {};
  readonly #moves: MoveRow[] = [];
  readonly #joined: Person[] = [];
  #isNew = false;
  #seats: readonly NamedSeat[];
  #notes: Notes;
  #setup: T["setup"];
  #state: T["state"] | null;
  #results: readonly SeatResult[] | null = null;
  #next: Draft<T> | null = null;

  /** Throws if what was saved does not fit the game's schemas. */
  constructor(game: Game<T>, saved: GameRows, surroundings: Surroundings) {
    const { id, setup, state, status, screens } = saved.row;
    const { parsed } = surroundings;
    this.#game = game;
    this.#surroundings = surroundings;
    this.#saved = saved;
    this.#seats = saved.seats;
    this.#notes = notesOf(screens, saved.seats, surroundings.withoutSeat);
    this.#setup = parsed.parse(`${id}/setup`, game.setupSchema, setup);
    this.#state =
      status === "lobby" || status === "closed" ? null : parsed.parse(id, game.stateSchema, `${state}`);
  }

  /** An empty lobby. */
  static create<T extends GameTypes>(
    game: Game<T>,
    { mode, setup, guildId, channelId, seed }: NewGame<T>,
    surroundings: Surroundings,
  ): Draft<T> {
    const now = surroundings.now();
    const row: GameRow = {
      id: randomBytes(9).toString("base64url"),
      game: game.name,
      mode,
      status: "lobby",
      version: 0,
      format: game.format,
      seed: seed ?? surroundings.newSeed(),
      setup: JSON.stringify(setup),
      state: null,
      screens: "{}",
      guild_id: guildId,
      channel_id: channelId,
      started_at: now,
      deadline_at: now + lobbyMs,
    };
    const draft = new Draft(game, { row, seats: [] }, surroundings);
    draft.#isNew = true;
    return draft;
  }

  get id(): string {
    return this.#saved.row.id;
  }

  get gameName(): string {
    return this.#game.name;
  }

  get mode(): string {
    return this.#saved.row.mode;
  }

  get status(): GameStatus {
    return this.#column("status");
  }

  get version(): number {
    return this.#column("version");
  }

  get guildId(): string | null {
    return this.#column("guild_id");
  }

  get channelId(): string | null {
    return this.#saved.row.channel_id;
  }

  get deadlineAt(): number | null {
    return this.#column("deadline_at");
  }

  get setup(): T["setup"] {
    return this.#setup;
  }

  get notes(): Notes {
    return this.#notes;
  }

  get participants(): Participant[] {
    const people = this.#seats.map(namedIn);
    return this.#seats.map((row) => ({
      seat: row.seat,
      userId: row.user_id,
      name: nameAmong(namedIn(row), people),
      invited: row.invited === 1,
    }));
  }

  seatOf(userId: string): Seat | null {
    return this.#seats.find((row) => row.user_id === userId && row.invited === 0)?.seat ?? null;
  }

  hasLeft(userId: string): boolean {
    const seat = this.seatOf(userId);
    return seat !== null && this.status === "playing" && (this.#game.hasLeft?.(this.#state, seat) ?? false);
  }

  viewFor(userId: string | null): T["view"] {
    if (this.#state === null) throw new Error("A lobby has no view");
    return this.#game.view(this.#state, userId === null || this.hasLeft(userId) ? null : this.seatOf(userId));
  }

  /** Notes are no move, and leave the version alone. */
  note(changes: Notes): void {
    this.#notes = { ...this.#notes, ...changes };
    const screens = JSON.stringify(this.#notes);
    if (screens !== this.#column("screens")) this.#edits.screens = screens;
  }

  /** Gives a person the next seat, or the one that was kept for them. */
  join(person: Person, terms: { readonly slot?: string; readonly invited?: boolean } = {}): void {
    this.#require("lobby", "playing");
    const { userId, name, nickname } = person;
    const place = this.#seats.find((row) => row.user_id === userId)?.seat ?? this.#seats.length;
    if (this.status === "playing" && !this.#game.admitsLatecomers?.(this.#state))
      throw new Error(`Nobody can join this game of ${this.#game.name} now`);
    this.#seats = this.#seats.toSpliced(place, 1, {
      game_id: this.id,
      seat: place,
      user_id: userId,
      name,
      member_name: name,
      nickname: nickname ?? null,
      invited: terms.invited ? 1 : 0,
      playing: 1,
      slot: terms.slot ?? null,
      joined_at: this.#surroundings.now(),
    });
    if (!terms.invited) this.#joined.push(person);
    this.#advance({});
  }

  /** Only in a lobby, as it renumbers the seats. */
  leave(userId: string): void {
    this.#require("lobby");
    this.#seats = this.#seats.filter((row) => row.user_id !== userId).map((row, seat) => ({ ...row, seat }));
    this.#advance({});
  }

  /** Changes what a lobby will play. */
  arrange(setup: T["setup"]): void {
    this.#require("lobby");
    this.#setup = this.#game.setupSchema.parse(setup);
    this.#advance({ setup: JSON.stringify(this.#setup) });
  }

  closeLobby(): void {
    this.#require("lobby");
    this.#advance({ status: "closed", deadline_at: null });
  }

  /** Closes a game as if it had never begun: it has no result. */
  cancel(): void {
    this.#require("lobby", "playing");
    this.#state = null;
    this.#advance({ status: "closed", state: null, deadline_at: null });
  }

  async begin(): Promise<void> {
    this.#require("lobby");
    const at = this.#surroundings.now();
    this.#advance({ status: "playing", started_at: at });
    this.#noteSetBacks();
    this.#keep(this.#game.start(this.#setup, { seats: this.#seats.length, seed: this.#saved.row.seed, at }));
    await this.#playAutoMoves(null, this.#seats[0]?.user_id);
  }

  /** Plays a person's move and the computers' answers to it. Resolves to the refusal, if there is one. */
  async play(mover: Mover, unchecked: T["move"]): Promise<T["refusal"] | HostRefusal | null> {
    const parsed = this.#game.moveSchema.safeParse(unchecked);
    if (!parsed.success) return { code: "not-a-move" };
    const seat = this.seatOf(mover.userId);
    if (seat === null) return { code: "not-seated" };
    if (this.status !== "playing") return { code: "finished" };
    if (!this.#game.isUnderWay(this.#state)) this.#edits.guild_id = mover.guildId;
    await this.#playAutoMoves(parsed.data, mover.userId);
    const refusal = this.#apply(parsed.data, { seat, at: this.#surroundings.now() });
    if (!refusal && mover.guildId === this.guildId) this.#rename(seat, mover);
    if (!refusal) await this.#audit(seat, mover.userId);
    await this.#playAutoMoves(null, mover.userId);
    return refusal;
  }

  /** Makes the move that an overdue deadline calls for, and says whether there was one. */
  async settle(): Promise<boolean> {
    const now = this.#surroundings.now();
    if (this.deadlineAt === null) return false;
    if (this.deadlineAt > now) return this.#bringDeadlineBack(now);
    const deadline = this.status === "playing" ? this.#game.deadline(this.#state) : null;
    if (deadline) {
      const wasCutShort = this.#surroundings.clock.hasLeaptSince(this.#column("started_at"));
      // Played now, not when it fell due: after downtime, the next turn gets its whole time.
      this.#insist((wasCutShort && deadline.afterLeap) || deadline.move, { seat: null, at: now });
      await this.#playAutoMoves(null);
    } else if (this.status === "lobby") this.closeLobby();
    else this.#advance({ deadline_at: null });
    return true;
  }

  /** A game to follow this one. Both are saved in one commit, or neither is. */
  createNext(game: NewGame<T>): Draft<T> {
    this.#next = Draft.create(this.#game, game, this.#surroundings);
    this.note({ rematch: this.#next.id });
    return this.#next;
  }

  /** Null if there is nothing to write. */
  changes(): Changes | null {
    if (Object.keys(this.#edits).length === 0) return null;
    return {
      base: this.#saved.row,
      isNew: this.#isNew,
      row: this.#edits,
      seats: this.#seats,
      seatsChanged: this.#seats !== this.#saved.seats,
      joined: this.#joined,
      moves: this.#moves,
      results: (this.#results ?? []).map((result) => withAchievements(this.#game, this.#state, result)),
      next: this.#next?.changes() ?? null,
    };
  }

  #require(...allowed: readonly GameStatus[]): void {
    if (!allowed.includes(this.status)) throw new Error(`Not possible in a game that is ${this.status}`);
  }

  #column<Name extends keyof GameRow>(name: Name): GameRow[Name] {
    const edited = this.#edits[name];
    return edited === undefined ? this.#saved.row[name] : edited;
  }

  #advance(edits: Partial<GameRow>): void {
    Object.assign(this.#edits, edits, { version: this.version + 1 });
  }

  #rename(seat: Seat, { name, nickname }: Person): void {
    const row = this.#seats[seat];
    if (row && row.name !== name)
      this.#seats = this.#seats.with(seat, { ...row, name, member_name: name, nickname: nickname ?? null });
  }

  #keep(state: T["state"]): void {
    this.#state = state;
    this.#results = this.#game.outcome(state);
    this.#edits.state = this.#surroundings.parsed.stringify(this.id, state);
    this.#edits.deadline_at = this.#game.deadline(state)?.at ?? null;
    if (this.#results) this.#edits.status = "finished";
  }

  /** Says whether the clock has been set back since this was last noted. */
  #noteSetBacks(): boolean {
    const { setBacks } = this.#surroundings.clock;
    const isNews = setBacks > Number(this.#notes.clockSetBacks ?? 0);
    if (isNews) this.note({ clockSetBacks: setBacks });
    return isNews;
  }

  /** A deadline that was set before the clock went back would otherwise be as much further off. */
  #bringDeadlineBack(now: number): boolean {
    if (this.status === "lobby" && Number(this.deadlineAt) > now + 2 * lobbyMs) {
      this.#advance({ deadline_at: now + lobbyMs });
      return true;
    }
    const timing = this.status === "playing" ? this.#game.timing : undefined;
    if (!timing || timing.movedAt(this.#state) <= now + skewMs) return false;
    this.#record(timing.setBack, { seat: null, at: now });
    return true;
  }

  #apply(move: T["move"], turn: Turn): T["refusal"] | null {
    const { timing } = this.#game;
    if (!timing) return this.#record(move, turn);
    if (this.#noteSetBacks() || timing.movedAt(this.#state) > turn.at + skewMs)
      this.#record(timing.setBack, { seat: null, at: turn.at });
    // The last move may have been dated by a machine that is a little ahead.
    return this.#record(move, { ...turn, at: Math.max(turn.at, timing.movedAt(this.#state)) });
  }

  #record(move: T["move"], turn: Turn): T["refusal"] | null {
    const step = this.#game.play(this.#state, move, turn);
    if ("refusal" in step) return step.refusal;
    this.#advance({});
    this.#keep(step.state);
    const { id: game_id, version } = this;
    this.#moves.push({ game_id, version, seat: turn.seat, move: JSON.stringify(move), played_at: turn.at });
    return null;
  }

  #insist(move: T["move"], turn: Turn): void {
    const refusal = this.#apply(move, turn);
    if (refusal) throw new Error(`${this.#game.name} refused a move of its own: ${refusal.code}`);
  }

  /** Before the commit, so that a held win is never on a board and no verdict can be lost. */
  async #audit(seat: Seat, userId: string): Promise<void> {
    if (!this.#game.audit?.isDue(this.#state, seat)) return;
    const { db, workers, now } = this.#surroundings;
    const moves = [...(await readPlayedMoves(db, this.id, this.#saved.row.version)), ...this.#moves];
    const hold = await workers.run(auditTask(this.#game), { state: this.#state, seat, moves }, userId);
    if (hold) this.#record(hold, { seat: null, at: this.#moves.at(-1)?.played_at ?? now() });
  }

  /** The thinking counts as the work of the player who caused it, or else of the game. */
  async #playAutoMoves(next: T["move"] | null, causedBy?: string | null): Promise<void> {
    const due = (): AutoMove<T["question"]> | null => this.#game.autoMove(this.#state, next);
    for (let auto = due(); auto; auto = due()) {
      const move = await workOut(this.#surroundings.workers, this.#game, auto, causedBy ?? this.id);
      this.#insist(move, { seat: auto.seat, at: this.#surroundings.now() });
    }
  }
}
