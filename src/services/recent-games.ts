import { z } from "zod";
import type { Database } from "../storage/database.ts";
import { openProfile } from "../storage/players.ts";
import type { Actor, Profile } from "./actor.ts";
import { withPreferences } from "./preferences.ts";

// The games that a player has lately had before them, so that a command which names none finds the right one.

const mostKept = 8;

const recentSchema = z.array(z.object({ id: z.string(), sawEnd: z.boolean() })).catch([]);

export type RecentGame = z.infer<typeof recentSchema>[number];

/** The latest is first. */
export function recentGames({ preferences }: Profile, game: string): RecentGame[] {
  return recentSchema.parse(Object(preferences.recent)[game] ?? []);
}

/**
 * Reads what the player will see, and notes that they have. It writes only when they have turned to
 * another game, or have just seen this one end.
 */
export async function markSeen<Shown>(
  db: Database,
  actor: Actor,
  game: string,
  seen: RecentGame,
  read: () => Promise<Shown>,
): Promise<Shown> {
  const [latest] = recentGames(actor, game);
  if (latest?.id === seen.id && latest.sawEnd === seen.sawEnd) return read();
  const change = await openProfile(db, actor);
  const shown = await read();
  await change((profile) => {
    const others = recentGames(profile, game).filter(({ id, sawEnd }) => id !== seen.id && !sawEnd);
    return withPreferences(profile, { recent: { [game]: [seen, ...others].slice(0, mostKept) } });
  });
  return shown;
}

export async function forgetSeen(db: Database, actor: Actor, game: string, id: string): Promise<void> {
  const change = await openProfile(db, actor);
  await change((profile) =>
    withPreferences(profile, {
      recent: { [game]: recentGames(profile, game).filter((seen) => seen.id !== id) },
    }),
  );
}
