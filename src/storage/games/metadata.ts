import type { z } from "zod";

// Metadata is JSON that is saved beside a game and is no part of its rules, such as where a window stands.
// Each kind is declared with its schema and its owner: the game, or a seat.

export type Metadata = Readonly<Record<string, unknown>>;

export interface MetadataKind<Value> {
  /** Undefined if none is saved, or if what is saved does not fit the schema. */
  of(game: { readonly metadata: Metadata }): Value | undefined;
  /** The value under its stored name, for `Draft.setMetadata` or a new game. Undefined removes it. */
  entry(value: Value | undefined): Metadata;
}

/** A kind that belongs to the game, and so outlives a player who deletes their data. */
export function gameMetadata<Value>(name: string, schema: z.ZodType<Value>): MetadataKind<Value> {
  return {
    of: ({ metadata }) => (metadata[name] === undefined ? undefined : schema.safeParse(metadata[name]).data),
    entry: (value) => ({ [name]: value }),
  };
}

/** A kind that each seat has for itself. It is erased with the seat's player. */
export function seatMetadata<Value>(
  prefix: "" | `${string}/`,
  schema: z.ZodType<Value>,
): (seat: number) => MetadataKind<Value> {
  // Kept, as every live move asks for its seat's several times.
  const kinds: MetadataKind<Value>[] = [];
  return (seat) => (kinds[seat] ??= gameMetadata(`${prefix}${seat}`, schema));
}

/** Removes every `seatMetadata` of one seat. */
export function withoutSeat(metadata: Metadata, seat: number): Metadata {
  const kept = Object.entries(metadata).filter(([name]) => name.split("/").at(-1) !== `${seat}`);
  if (seat !== 0 || metadata.style === undefined) return Object.fromEntries(kept);
  // `style` holds the opener's language and colours. Only a display that was chosen for everyone is the game's.
  const { isForEveryone, display } = Object(metadata.style);
  return { ...Object.fromEntries(kept), style: isForEveryone ? { isForEveryone, display } : {} };
}
