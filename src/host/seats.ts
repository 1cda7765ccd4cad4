import type { Seat } from "../games/contract.ts";
import { type Named, nameAmong } from "../names.ts";
import type { NamedSeat } from "../storage/games/index.ts";
import type { Person } from "../storage/preferences/profiles.ts";
import type { Participant } from "./saved-game.ts";

export interface SeatTerms {
  /** While they play, they can have no other game in the same slot. */
  readonly slot?: string;
  /** The seat is only kept for them. */
  readonly invited?: boolean;
}

function namedIn({ user_id, member_name, nickname }: NamedSeat): Named {
  return { userId: user_id ?? "", name: member_name, nickname };
}

/** Who sits where in a draft. */
export class Seats {
  /** Those who have sat down since the game was loaded. */
  readonly joined: Person[] = [];
  readonly #gameId: string;
  readonly #saved: readonly NamedSeat[];
  #rows: readonly NamedSeat[];

  constructor(gameId: string, saved: readonly NamedSeat[]) {
    this.#gameId = gameId;
    this.#saved = saved;
    this.#rows = saved;
  }

  get rows(): readonly NamedSeat[] {
    return this.#rows;
  }

  get haveChanged(): boolean {
    return this.#rows !== this.#saved;
  }

  get userIds(): string[] {
    return this.#rows.flatMap(({ user_id }) => user_id ?? []);
  }

  get participants(): Participant[] {
    const people = this.#rows.map(namedIn);
    return this.#rows.map((row) => ({
      seat: row.seat,
      userId: row.user_id,
      name: nameAmong(namedIn(row), people),
      invited: row.invited === 1,
    }));
  }

  of(userId: string): Seat | null {
    return this.#rows.find((row) => row.user_id === userId && row.invited === 0)?.seat ?? null;
  }

  /** Gives a person the next seat, or the one that was kept for them. */
  add(person: Person, { slot, invited }: SeatTerms, at: number): void {
    const { userId, name, nickname } = person;
    const seat = this.#rows.find((row) => row.user_id === userId)?.seat ?? this.#rows.length;
    this.#rows = this.#rows.toSpliced(seat, 1, {
      game_id: this.#gameId,
      seat,
      user_id: userId,
      name,
      member_name: name,
      nickname: nickname ?? null,
      invited: invited ? 1 : 0,
      playing: 1,
      slot: slot ?? null,
      joined_at: at,
    });
    if (!invited) this.joined.push(person);
  }

  /** The seats after theirs are renumbered. */
  remove(userId: string): void {
    this.#rows = this.#rows.filter((row) => row.user_id !== userId).map((row, seat) => ({ ...row, seat }));
  }

  rename(seat: Seat, { name, nickname }: Person): void {
    const row = this.#rows[seat];
    if (row && row.name !== name)
      this.#rows = this.#rows.with(seat, { ...row, name, member_name: name, nickname: nickname ?? null });
  }
}
