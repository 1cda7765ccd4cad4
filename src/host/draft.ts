import type { Errand, Game, GameTypes, Seat, SeatResult, Turn } from "../games/contract.ts";
import type { GameRow, GameStatus, MoveRow, SeatRow } from "../storage/game-tables.ts";
import type { SavedGame } from "../storage/games.ts";
import { parseJsonObject } from "../storage/json.ts";
import type { Person } from "../storage/players.ts";
import type { Match, Sitter } from "./match.ts";
import { runErrand } from "./thinking.ts";
import type { Workers } from "./workers.ts";

interface Mover {
  readonly userId: string;
  readonly guildId: string | null;
}

type HostRefusal = { readonly code: "not-seated" | "finished" };

/** What a draft has to write. */
export interface Changes {
  readonly row: Partial<GameRow>;
  /** Null if they are as they were. */
  readonly seats: readonly SeatRow[] | null;
  readonly moves: readonly MoveRow[];
  /** Set by the change that ends the game. */
  readonly results: readonly SeatResult[] | null;
}

interface Surroundings {
  readonly workers: Workers;
  now(): number;
}

/** A saved game, loaded to be changed. Nothing is written until the host commits its `changes`. */
export class Draft<T extends GameTypes = GameTypes> implements Match<T> {
  readonly #game: Game<T>;
  readonly #surroundings: Surroundings;
  readonly #saved: SavedGame;
  readonly #edits: Partial<GameRow> = {};
  readonly #moves: MoveRow[] = [];
  #seats: readonly SeatRow[];
  #screens: Record<string, unknown>;
  #setup: T["setup"];
  #state: T["state"] | null;
  #results: readonly SeatResult[] | null = null;

  /** Throws if what was saved does not fit the game's schemas. */
  constructor(game: Game<T>, saved: SavedGame, surroundings: Surroundings) {
    const { format, setup, state, status, screens } = saved.row;
    if (format !== game.format) throw new Error(`Format ${format} is not ${game.name}'s ${game.format}`);
    this.#game = game;
    this.#surroundings = surroundings;
    this.#saved = saved;
    this.#seats = saved.seats;
    this.#screens = parseJsonObject(screens);
    this.#setup = game.setupSchema.parse(JSON.parse(setup));
    this.#state =
      status === "lobby" || status === "closed" ? null : game.stateSchema.parse(JSON.parse(`${state}`));
  }

  get id(): string {
    return this.#saved.row.id;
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

  get sitters(): Sitter[] {
    return this.#seats.map(({ seat, user_id, name, invited }) => ({
      seat,
      userId: user_id,
      name,
      invited: invited === 1,
    }));
  }

  seatOf(userId: string): Seat | null {
    return this.#seats.find((row) => row.user_id === userId && row.invited === 0)?.seat ?? null;
  }

  view(seat: Seat | null): T["view"] {
    if (this.#state === null) throw new Error("A lobby has no view");
    return this.#game.view(this.#state, seat);
  }

  remembered(viewer: string): unknown {
    return this.#screens[viewer];
  }

  /** Keeps screen state, such as where a window stands. It is no move, and leaves the version alone. */
  remember(viewer: string, value: unknown): void {
    this.#screens = { ...this.#screens, [viewer]: value };
    this.#edits.screens = JSON.stringify(this.#screens);
  }

  /** Gives a person the next seat, or the one that was kept for them. */
  sit({ userId, name }: Person, terms: { readonly slot?: string; readonly invited?: boolean } = {}): void {
    const place = this.#seats.find((row) => row.user_id === userId)?.seat ?? this.#seats.length;
    const seat: SeatRow = {
      game_id: this.id,
      seat: place,
      user_id: userId,
      name,
      invited: terms.invited ? 1 : 0,
      playing: 1,
      slot: terms.slot ?? null,
      joined_at: this.#surroundings.now(),
    };
    this.#seats = this.#seats.toSpliced(place, 1, seat);
    this.#advance({});
  }

  /** Only in a lobby, as it renumbers the seats. */
  stand(userId: string): void {
    this.#seats = this.#seats.filter((row) => row.user_id !== userId).map((row, seat) => ({ ...row, seat }));
    this.#advance({});
  }

  /** Changes what a lobby will play. */
  arrange(setup: T["setup"]): void {
    this.#setup = setup;
    this.#advance({ setup: JSON.stringify(setup) });
  }

  closeLobby(): void {
    this.#advance({ status: "closed", deadline_at: null });
  }

  async begin(): Promise<void> {
    const at = this.#surroundings.now();
    this.#advance({ status: "playing", started_at: at });
    this.#keep(this.#game.start(this.#setup, { seats: this.#seats.length, seed: this.#saved.row.seed, at }));
    await this.#runErrands(null);
  }

  /** Plays a person's move and the computers' answers to it. Resolves to the refusal, if there is one. */
  async play(mover: Mover, move: T["move"]): Promise<T["refusal"] | HostRefusal | null> {
    const seat = this.seatOf(mover.userId);
    if (seat === null) return { code: "not-seated" };
    if (this.status !== "playing") return { code: "finished" };
    if (!this.#game.isUnderWay(this.#state)) this.#edits.guild_id = mover.guildId;
    await this.#runErrands(move);
    const refusal = this.#apply(move, { seat, at: this.#surroundings.now() });
    await this.#runErrands(null);
    return refusal;
  }

  /** Makes the move that an overdue deadline calls for, and says whether there was one. */
  async settle(): Promise<boolean> {
    const now = this.#surroundings.now();
    if (this.deadlineAt === null || this.deadlineAt > now) return false;
    const deadline = this.status === "playing" ? this.#game.deadline(this.#state) : null;
    if (!deadline) {
      this.closeLobby();
      return true;
    }
    // Played now, not when it fell due: after downtime, the next turn gets its whole time.
    this.#insist(deadline.move, { seat: null, at: now });
    await this.#runErrands(null);
    return true;
  }

  /** Null if there is nothing to write. */
  changes(): Changes | null {
    if (Object.keys(this.#edits).length === 0) return null;
    const seats = this.#seats === this.#saved.seats ? null : this.#seats;
    return { row: this.#edits, seats, moves: this.#moves, results: this.#results };
  }

  #column<Name extends keyof GameRow>(name: Name): GameRow[Name] {
    const edited = this.#edits[name];
    return edited === undefined ? this.#saved.row[name] : edited;
  }

  #advance(edits: Partial<GameRow>): void {
    Object.assign(this.#edits, edits, { version: this.version + 1 });
  }

  #keep(state: T["state"]): void {
    this.#state = state;
    this.#results = this.#game.outcome(state);
    this.#edits.state = JSON.stringify(state);
    this.#edits.deadline_at = this.#game.deadline(state)?.at ?? null;
    if (this.#results) this.#edits.status = "finished";
  }

  #apply(move: T["move"], turn: Turn): T["refusal"] | null {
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

  async #runErrands(next: T["move"] | null): Promise<void> {
    const due = (): Errand<T["question"]> | null => this.#game.errand(this.#state, next);
    for (let errand = due(); errand; errand = due()) {
      const move = await runErrand(this.#surroundings.workers, this.#game, errand);
      this.#insist(move, { seat: errand.seat, at: this.#surroundings.now() });
    }
  }
}
