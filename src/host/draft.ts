import { withAchievements } from "../games/achievements.ts";
import type { Game, GameTypes } from "../games/contract.ts";
import type { GameRows } from "../storage/games/index.ts";
import type { Metadata } from "../storage/games/metadata.ts";
import type { GameStatus } from "../storage/games/tables.ts";
import type { Notice } from "../storage/notices/index.ts";
import type { Person, ProfileChange } from "../storage/preferences/profiles.ts";
import type { Changes } from "./commit.ts";
import { EditedRow } from "./edited-row.ts";
import { LoadedGame } from "./loaded-game.ts";
import { MoveRunner, type RunnerParts } from "./move-runner.ts";
import { emptyLobby, lobbyMsOf, type NewGame } from "./new-game.ts";
import type { ParsedGames } from "./parsed-games.ts";
import { LateMove, type PendingRequests } from "./pending-requests.ts";
import { guestTargets, nextGame, wasCalledOff } from "./saved-game.ts";
import { Seats, type SeatTerms } from "./seats.ts";

interface Mover extends Person {
  readonly guildId: string | null;
  /** When their request arrived. Without it, the move is timed as it is played. */
  readonly arrivedAt?: number;
}

type HostRefusal = { readonly code: "not-a-move" | "not-seated" | "finished" };

interface ProfileEdit {
  readonly person: Person;
  readonly change: ProfileChange;
}

export interface DraftParts extends RunnerParts {
  readonly pending: PendingRequests;
  readonly parsed: ParsedGames;
  newSeed(): string;
}

/** A saved game, loaded to be changed. Nothing is written until the host commits its `changes`. */
export class Draft<T extends GameTypes = GameTypes> extends LoadedGame<T> {
  readonly #game: Game<T>;
  readonly #parts: DraftParts;
  readonly #row: EditedRow<T>;
  readonly #seats: Seats;
  readonly #runner: MoveRunner<T>;
  readonly #notices = new Map<string, Notice>();
  #isNew = false;
  #next: Draft<T> | null = null;
  /** Set to erase this player from the game in the same commit, if there is one. */
  erased?: string;
  /** Set to have another game's screens drawn again when this one is saved. */
  reportsTo?: string;
  /** Set if a page asked for this change, so that no answer in chat shows it. */
  isFromPage = false;
  /** Set if the answer shows no name from the seats. */
  showsNoNames = false;
  #profileEdit?: ProfileEdit;

  /** Throws if what was saved does not fit the game's schemas. */
  constructor(game: Game<T>, saved: GameRows, parts: DraftParts) {
    const row = new EditedRow(game, saved.row, parts.parsed);
    const seats = new Seats(saved.row.id, saved.seats);
    super(game, row, seats);
    this.#game = game;
    this.#parts = parts;
    this.#row = row;
    this.#seats = seats;
    this.#runner = new MoveRunner(game, parts, row);
  }

  /** An empty lobby. */
  static create<T extends GameTypes>(game: Game<T>, terms: NewGame<T>, parts: DraftParts): Draft<T> {
    const draft = new Draft(game, { row: emptyLobby(game, terms, parts), seats: [] }, parts);
    draft.#isNew = true;
    return draft;
  }

  /** This is no move, so it leaves the version alone. */
  setMetadata(changes: Metadata): void {
    this.#row.setMetadata(changes);
  }

  /** Gives a person the next seat, or the one that was kept for them. */
  join(person: Person, terms: SeatTerms = {}): void {
    this.#require("lobby", "playing");
    if (this.status === "playing" && !this.#game.admitsLatecomers?.(this.#row.state))
      throw new Error(`Nobody can join this game of ${this.#game.name} now`);
    this.#seats.add(person, terms, this.#parts.now());
    this.#row.advance();
  }

  /** Only in a lobby, as it renumbers the seats. */
  leave(userId: string): void {
    this.#require("lobby");
    this.#seats.remove(userId);
    this.#row.advance();
  }

  /** Changes what a lobby will play. */
  arrange(setup: T["setup"]): void {
    this.#require("lobby");
    this.#row.setSetup(this.#game.setupSchema.parse(setup));
    this.#row.advance();
  }

  closeLobby(): void {
    this.#require("lobby");
    this.#row.advance({ status: "closed", deadline_at: null });
  }

  /** Closes a game as if it had never begun: it has no result. */
  cancel(): void {
    this.#require("lobby", "playing");
    this.#row.setState(null);
    this.#row.advance({ status: "closed", deadline_at: null });
  }

  callOff(): void {
    this.setMetadata(wasCalledOff.entry(true));
    this.cancel();
  }

  async begin(): Promise<void> {
    this.#require("lobby");
    this.#runner.start(this.#seats.rows.length);
    await this.#runner.playAutoMoves(null, this.#seats.rows[0]?.user_id);
  }

  /** Plays a person's move and the computers' answers to it. Resolves to the refusal, if there is one. */
  async play(mover: Mover, unchecked: T["move"]): Promise<T["refusal"] | HostRefusal | null> {
    const parsed = this.#game.moveSchema.safeParse(unchecked);
    if (!parsed.success) return { code: "not-a-move" };
    const seat = this.seatOf(mover.userId);
    if (seat === null) return { code: "not-seated" };
    if (this.status !== "playing") return { code: "finished" };
    const now = this.#parts.now();
    const arrivedAt = Math.min(mover.arrivedAt ?? now, now);
    if (this.isPastDeadline(arrivedAt)) throw new LateMove(this.#seats.userIds, Number(this.deadlineAt));
    if (this.#game.isUnderWay?.(this.#row.state) === false) this.#row.edits.guild_id = mover.guildId;
    await this.#runner.playAutoMoves(parsed.data, mover.userId);
    const at = this.#game.timing?.startsClock(this.#row.state, seat) ? this.#parts.now() : arrivedAt;
    const refusal = this.#runner.apply(parsed.data, { seat, at });
    if (!refusal && mover.guildId === this.guildId) this.#seats.rename(seat, mover);
    if (!refusal) await this.#runner.audit(seat, mover.userId);
    await this.#runner.playAutoMoves(null, mover.userId);
    return refusal;
  }

  /** Plays a move that a service has decided on. It throws if the rules refuse it. */
  playForHouse(move: T["move"]): void {
    this.#require("playing");
    this.#runner.applyOrThrow(move, { seat: null, at: this.#parts.now() });
  }

  /** Makes the move that an overdue deadline calls for, and says whether there was one. */
  async settle(): Promise<boolean> {
    const now = this.#parts.now();
    if (this.deadlineAt === null) return false;
    if (this.deadlineAt > now) return this.#bringDeadlineBack(now);
    if (this.#parts.pending.hasAnyBefore(this.deadlineAt, this.#seats.userIds)) return false;
    const deadline = this.status === "playing" ? this.#game.deadline?.(this.#row.state) : null;
    if (deadline?.callsOff) this.callOff();
    else if (deadline) await this.#runner.playDeadline(deadline, now);
    else if (this.status === "lobby") this.closeLobby();
    else this.#row.advance({ deadline_at: null });
    return true;
  }

  /** For a finished game that others are to play too: a win of theirs that repeats it will be held. */
  keepFingerprints(): void {
    this.#require("finished");
    for (const { seat } of this.#seats.rows) this.#runner.keepFingerprints(seat);
  }

  /** A game to follow this one. Both are saved in one commit, or neither is. */
  createNext(game: NewGame<T>): Draft<T> {
    this.#next = Draft.create(this.#game, game, this.#parts);
    this.#next.setMetadata(guestTargets.entry(guestTargets.of(this)));
    this.setMetadata(nextGame.entry(this.#next.id));
    return this.#next;
  }

  /** Records a notice about this game in the same commit, by default for its channel. A later one of a kind wins. */
  notify(kind: string, terms: Partial<Omit<Notice, "kind" | "subject">> = {}): void {
    const { guildId = this.guildId, channelId = this.channelId } = terms;
    if (channelId !== null) this.#notices.set(kind, { ...terms, kind, subject: this.id, guildId, channelId });
  }

  /** A new version with no move, which has whatever follows the game draw it again. */
  redraw(): void {
    this.#row.advance();
  }

  /** Its status when it was loaded. Null for a new game. */
  get savedStatus(): GameStatus | null {
    return this.#isNew ? null : this.#row.saved.status;
  }

  /** What `createNext` has made. */
  get next(): Draft<T> | null {
    return this.#next;
  }

  /** Whether it has changed in a way that its screens show. */
  get hasNewVersion(): boolean {
    return this.version !== this.#row.saved.version;
  }

  /**
   * Whether saving it proves that it was made from a current copy of the game. The optimistic lock covers all but
   * the players' names, so this holds for a change that neither shows nor writes those.
   */
  get needsOnlyLock(): boolean {
    const writesNames = this.status !== "playing" || this.#seats.haveChanged || this.#next !== null;
    return this.showsNoNames && !writesNames && this.#row.hasEdits;
  }

  /** Saved with the game, or by itself if the game does not change. All of a draft's calls are for one person. */
  changeProfile(person: Person, change: ProfileChange): void {
    const earlier = this.#profileEdit?.change;
    const both: ProfileChange = (saved) => {
      const profile = { ...saved, ...earlier?.(saved) };
      return { ...profile, ...change(profile) };
    };
    this.#profileEdit = { person, change: both };
  }

  get profileEdit(): ProfileEdit | undefined {
    return this.#next?.profileEdit ?? this.#profileEdit;
  }

  /** Null if there is nothing to write. */
  changes(): Changes | null {
    if (!this.#row.hasEdits && this.#notices.size === 0) return null;
    return {
      base: this.#row.saved,
      isNew: this.#isNew,
      row: { version: this.version, ...this.#row.edits },
      seats: this.#seats.rows,
      seatsChanged: this.#seats.haveChanged,
      joined: this.#seats.joined,
      moves: this.#runner.moves,
      fingerprints: this.#runner.fingerprints,
      notices: [...this.#notices.values()],
      results: (this.#runner.results ?? []).map((result) =>
        withAchievements(this.#game, this.#row.state, result),
      ),
      erased: this.erased,
      reportsTo: this.reportsTo,
      next: this.#next?.changes() ?? null,
    };
  }

  #require(...allowed: readonly GameStatus[]): void {
    if (!allowed.includes(this.status)) throw new Error(`Not possible in a game that is ${this.status}`);
  }

  /** A deadline that was set before the clock went back would otherwise be as much further off. */
  #bringDeadlineBack(now: number): boolean {
    const lobbyMs = lobbyMsOf(this.#game);
    if (this.status === "lobby" && Number(this.deadlineAt) > now + 2 * lobbyMs) {
      this.#row.advance({ deadline_at: now + lobbyMs });
      return true;
    }
    return this.status === "playing" && this.#runner.noteClockSetBack(now);
  }
}
