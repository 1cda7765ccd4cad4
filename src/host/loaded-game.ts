import type { Game, GameTypes, Seat } from "../games/contract.ts";
import type { Metadata } from "../storage/games/metadata.ts";
import type { GameStatus } from "../storage/games/tables.ts";
import type { EditedRow } from "./edited-row.ts";
import type { Participant, SavedGame } from "./saved-game.ts";
import type { Seats } from "./seats.ts";

/** What can be read of a draft, as it stands after its changes so far. */
export class LoadedGame<T extends GameTypes> implements SavedGame<T> {
  readonly #game: Game<T>;
  readonly #row: EditedRow<T>;
  readonly #seats: Seats;
  /** A move asks for the same view several times. */
  #lastView: { readonly state: T["state"]; readonly seat: Seat | null; readonly view: T["view"] } | undefined;

  constructor(game: Game<T>, row: EditedRow<T>, seats: Seats) {
    this.#game = game;
    this.#row = row;
    this.#seats = seats;
  }

  get id(): string {
    return this.#row.saved.id;
  }

  get gameName(): string {
    return this.#game.name;
  }

  get mode(): string {
    return this.#row.saved.mode;
  }

  get status(): GameStatus {
    return this.#row.status;
  }

  get version(): number {
    return this.#row.version;
  }

  get guildId(): string | null {
    return this.#row.column("guild_id");
  }

  get channelId(): string | null {
    return this.#row.saved.channel_id;
  }

  get startedAt(): number {
    return this.#row.column("started_at");
  }

  get deadlineAt(): number | null {
    return this.#row.column("deadline_at");
  }

  get setup(): T["setup"] {
    return this.#row.setup;
  }

  get metadata(): Metadata {
    return this.#row.metadata;
  }

  get participants(): Participant[] {
    return this.#seats.participants;
  }

  seatOf(userId: string): Seat | null {
    return this.#seats.of(userId);
  }

  joinedAt(seat: Seat): number {
    return this.#seats.rows[seat]?.joined_at ?? 0;
  }

  hasLeft(userId: string): boolean {
    const seat = this.seatOf(userId);
    return (
      seat !== null && this.status === "playing" && (this.#game.hasLeft?.(this.#row.state, seat) ?? false)
    );
  }

  viewFor(userId: string | null): T["view"] {
    const { state } = this.#row;
    if (state === null) throw new Error("A lobby has no view");
    const seat = userId === null || this.hasLeft(userId) ? null : this.seatOf(userId);
    if (!this.#lastView || this.#lastView.state !== state || this.#lastView.seat !== seat)
      this.#lastView = { state, seat, view: this.#game.view(state, seat) };
    return this.#lastView.view;
  }

  isPastDeadline(time: number): boolean {
    return this.deadlineAt !== null && this.deadlineAt <= time;
  }
}
