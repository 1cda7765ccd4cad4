import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { parseJsonObject } from "../../storage/engine/json.ts";
import { gamesEndedSince, type PuzzleRow } from "../../storage/puzzles/index.ts";
import type { Actor } from "../actor.ts";

// What a player got wrong in their own games, which decides the kinds of puzzle that they get more of.

export interface MistakeFinder {
  /** How many of the latest games are searched, which the player waits for. */
  readonly gamesReviewed: number;
  /** A kind of puzzle for each of the actor's mistakes in a finished game. Null if it is too early to tell them. */
  mistakesIn(actor: Actor, gameId: string): Promise<readonly string[] | null>;
}

const mostMistakesKept = 12;

const missedSchema = z.object({
  kinds: z.array(z.string()).readonly().catch([]),
  /** Games that could not be reviewed yet. */
  postponed: z.array(z.string()).readonly().catch([]),
});

export type Missed = z.infer<typeof missedSchema>;

export function missedIn(row: PuzzleRow | undefined): Missed {
  return missedSchema.parse(parseJsonObject(row?.missed ?? "{}"));
}

export function withOneMadeUp(missed: Missed, kind: string): Missed {
  return { ...missed, kinds: missed.kinds.filter((_, at) => at !== missed.kinds.indexOf(kind)) };
}

/** A game whose review fails is passed over, or it would stand in the way of every later puzzle. */
async function search(
  actor: Actor,
  finder: MistakeFinder,
  gameId: string,
): Promise<readonly string[] | null> {
  try {
    return await finder.mistakesIn(actor, gameId);
  } catch (error) {
    if (error instanceof Refusal) return error.reason.code === "busy" ? null : [];
    actor.backend.logger.error({ err: error, gameId }, "A game could not be searched for mistakes");
    return [];
  }
}

/** Adds the mistakes of the games since the previous puzzle. `until` is when the latest of them ended. */
export async function addMistakes(
  actor: Actor,
  finder: MistakeFinder,
  game: string,
  previous: PuzzleRow | undefined,
): Promise<{ missed: Missed; until: number }> {
  const since = previous?.reviewed_until ?? 0;
  const ended = await gamesEndedSince(actor.backend.db, actor.userId, game, since);
  const latest = ended.slice(0, finder.gamesReviewed).map(({ id }) => id);
  const earlier = missedIn(previous);
  const kinds = [...earlier.kinds];
  const postponed: string[] = [];
  for (const id of [...earlier.postponed, ...latest.reverse()]) {
    const mistakes = await search(actor, finder, id);
    if (mistakes) kinds.push(...new Set(mistakes));
    else postponed.push(id);
  }
  return {
    missed: { kinds: kinds.slice(-mostMistakesKept), postponed: postponed.slice(-finder.gamesReviewed) },
    until: ended[0]?.finishedAt ?? since,
  };
}
