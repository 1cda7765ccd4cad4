import type { Generated } from "kysely";
import type { Bit } from "../engine/bit.ts";

/** A lobby that never began is `closed`. A `damaged` game could not be read, and is kept as it was found. */
export type GameStatus = "lobby" | "playing" | "finished" | "closed" | "damaged";

export interface GameRow {
  id: string;
  game: string;
  mode: string;
  status: GameStatus;
  /** Grows with every move and every change of seats. A save must name the version that it replaces. */
  version: number;
  format: number;
  seed: string;
  setup: string;
  /** Null in a lobby, and once the game is in `archives`. */
  state: string | null;
  /** The game's metadata, as JSON: see `metadata.ts`. */
  screens: string;
  guild_id: string | null;
  channel_id: string | null;
  started_at: number;
  deadline_at: number | null;
}

export interface SeatRow {
  game_id: string;
  seat: number;
  /** Null once the player has deleted their data. */
  user_id: string | null;
  name: string;
  /** The seat is kept for someone who has not accepted yet. */
  invited: Bit;
  playing: Bit;
  /** While it is set, the player can have no other game in the same slot. */
  slot: string | null;
  joined_at: number;
}

export interface MoveRow {
  game_id: string;
  /** The game's version after this move. */
  version: number;
  seat: number | null;
  move: string;
  played_at: number;
}

/** The state and moves of a game that has ended, compressed. */
interface ArchiveRow {
  game_id: string;
  format: number;
  /** When the whole game is removed. Null for one that is kept. */
  expires_at: number | null;
  state: Buffer | null;
  /** Null if they stay in `moves`. */
  moves: Buffer | null;
}

export interface GameTables {
  meta: { key: string; value: string };
  players: {
    id: string;
    name: string;
    nickname: string | null;
    /** By which a look-alike is found: see `nameKey`. */
    nickname_key: string | null;
    appears_globally: Generated<Bit>;
    preferences: Generated<string>;
    /** Random, and replaced when they delete their data: an optimistic lock against requests that are under way. */
    generation: Generated<number>;
  };
  games: GameRow;
  seats: SeatRow;
  moves: MoveRow;
  archives: ArchiveRow;
  /** Hashes of short runs of moves, by which a copied win is found. */
  fingerprints: { game_id: string; seat: number; hash: number; played_at: number };
  /** Players who have deleted their data, until the last of their games has gone. */
  erasures: { user_id: string };
  /** Games that a player joined after deleting their data, which the erasure must skip. A trigger on `seats` adds these. */
  spared: { user_id: string; game_id: string };
}
