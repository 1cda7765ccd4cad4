import { deflateRawSync, inflateRawSync } from "node:zlib";
import { dictionary } from "./packing-dictionary.ts";
import type { MoveRow } from "./tables.ts";

// The bytes in `archives`. They are stored, so this layout never changes.

/** Like values compress best side by side. Versions and times are each the step from the one before. */
type Columns = [versions: number[], seats: (number | null)[], times: number[], moves: string[]];

export function packText(text: string): Buffer {
  return deflateRawSync(text, { dictionary });
}

export function unpackText(packed: Buffer): string {
  return inflateRawSync(packed, { dictionary }).toString();
}

export function packMoves(moves: readonly MoveRow[]): Buffer {
  const steps = (key: "version" | "played_at"): number[] =>
    moves.map((move, index) => move[key] - (moves[index - 1]?.[key] ?? 0));
  const columns: Columns = [
    steps("version"),
    moves.map(({ seat }) => seat),
    steps("played_at"),
    moves.map(({ move }) => move),
  ];
  return packText(JSON.stringify(columns));
}

export function unpackMoves(gameId: string, packed: Buffer): MoveRow[] {
  const [versions, seats, times, moves]: Columns = JSON.parse(unpackText(packed));
  let [version, time] = [0, 0];
  return moves.map((move, index) => {
    version += versions[index] ?? 0;
    time += times[index] ?? 0;
    return { game_id: gameId, version, seat: seats[index] ?? null, move, played_at: time };
  });
}
