import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import type { Actor, Profile } from "../actor.ts";
import { parserOf, withPreferences } from "../preferences/index.ts";
import { viewIn } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { noteChannel } from "./known-channels.ts";

// The games that a player has lately seen, so that a command which names none finds the right one.

const mostKept = 8;

const recentSchema = z.array(
  z.object({
    id: z.string(),
    sawEnd: z.boolean(),
    /** When and where the player turned to it, or saw it end. */
    at: z.number().default(0),
    channelId: z.string().nullable().default(null),
  }),
);

export type RecentGame = z.infer<typeof recentSchema>[number];

const parseRecent = parserOf<readonly RecentGame[]>(recentSchema, []);

/** The latest is first. */
export function recentGames({ preferences }: Profile, game: string): readonly RecentGame[] {
  return parseRecent(Object(preferences.recent)[game]);
}

function changeRecent(
  actor: Actor,
  draft: Draft,
  change: (recent: readonly RecentGame[]) => RecentGame[],
): void {
  const game = draft.gameName;
  draft.changeProfile(actor, (profile) =>
    withPreferences(profile, { recent: { [game]: change(recentGames(profile, game)).slice(0, mostKept) } }),
  );
}

/** Makes this the actor's current game. It writes only if they have changed game or channel, on a new day, or at the end. */
export function markSeen(actor: Actor, hosted: HostedGame, draft: Draft): void {
  noteChannel(actor, draft);
  const sawEnd = hosted.isOver(viewIn(hosted, draft, actor));
  const [{ id }, { channelId }] = [draft, actor];
  const [latest] = recentGames(actor, draft.gameName);
  if (latest?.id === id && latest.sawEnd === sawEnd && latest.channelId === channelId) return;
  const seen = { id, sawEnd, at: actor.backend.now(), channelId };
  changeRecent(actor, draft, (recent) => [
    seen,
    ...recent.filter((other) => other.id !== id && !other.sawEnd),
  ]);
}

export function forgetSeen(actor: Actor, draft: Draft): void {
  changeRecent(actor, draft, (recent) => recent.filter(({ id }) => id !== draft.id));
}
