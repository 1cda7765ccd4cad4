import { z } from "zod";
import type { Draft } from "../host/draft.ts";
import { timedGames } from "../storage/games.ts";
import { readProfile } from "../storage/players.ts";
import type { Backend } from "./actor.ts";
import type { Notes } from "./answers.ts";
import type { AwaitedTurn, HostedGame } from "./hosted-game.ts";
import { preferences } from "./preferences.ts";

// Telling a player that it is their turn. The claim is saved with the game, so a turn has one mention
// however many processes see it, and whenever they restart.

export const turnMentions = preferences("mentions", z.object({ turns: z.boolean().default(true) }));

const notedSchema = z.object({
  /** The latest turn that was claimed. */
  turn: z.string().optional(),
  /** Its mention, until that is removed. */
  messageId: z.string().optional(),
  /** Whether the bot could post in the game's channel unprompted, when it last heard. */
  mayPost: z.boolean().default(false),
});

type Noted = z.infer<typeof notedSchema>;

export interface Mention {
  readonly gameId: string;
  readonly userId: string;
  readonly turn: string;
  readonly ui: Notes;
}

/** What the caller can do. */
export interface Reach {
  /** The channels in which it can follow up an interaction. */
  readonly channelIds: readonly string[];
  /** An interaction that has just been answered. */
  readonly press?: { readonly userId: string; readonly channelId: string | null; readonly mayPost: boolean };
}

export interface MentionWork {
  readonly channelId: string | null;
  readonly mayPost: boolean;
  /** The turn that is awaited. A mention for any other is to be removed. */
  readonly turn: string | null;
  /** The message of such a mention. It is handed out once. */
  readonly outdatedId?: string;
  /** Claimed for the caller, who must post it. */
  readonly mention?: Mention;
  readonly askAgainAt?: number;
}

function notedIn({ notes }: Draft): Noted {
  return notedSchema.safeParse(notes.mention).data ?? { mayPost: false };
}

function amend(draft: Draft, changes: Partial<Noted>): void {
  draft.note({ mention: { ...notedIn(draft), ...changes } });
}

async function claim(
  backend: Backend,
  draft: Draft,
  { seat, turn, mentionAt }: AwaitedTurn,
  { channelIds, press }: Reach,
): Promise<Pick<MentionWork, "mention" | "askAgainAt">> {
  const { turn: claimed, mayPost } = notedIn(draft);
  const userId = draft.participants[seat]?.userId;
  if (claimed === turn || !userId) return {};
  if (mentionAt > backend.now()) return { askAgainAt: mentionAt };
  // Left unclaimed, it goes out with the next press in the channel.
  if (!draft.channelId || !(mayPost || channelIds.includes(draft.channelId))) return {};
  amend(draft, { turn });
  const isLooking = press?.userId === userId && mentionAt > 0;
  if (isLooking || !turnMentions.of(await readProfile(backend.db, userId)).turns) return {};
  return { mention: { gameId: draft.id, userId, turn, ui: draft.notes } };
}

/** Says which mention is due in a game, and which is outdated. */
export function claimMention(
  backend: Backend,
  hosted: HostedGame,
  id: string,
  reach: Reach,
): Promise<MentionWork> {
  return backend.host.change(hosted.rules, id, async (draft) => {
    const isInTurns = draft.status === "playing" && hosted.modes[draft.mode] === "lobby";
    const awaited = (isInTurns && hosted.shared?.awaited?.(draft.viewFor(null))) || null;
    const { channelId } = draft;
    const { press } = reach;
    if (awaited && press?.channelId === channelId) amend(draft, { mayPost: press.mayPost });
    const { turn, messageId, mayPost } = notedIn(draft);
    const outdatedId = turn === awaited?.turn ? undefined : messageId;
    if (outdatedId) amend(draft, { messageId: undefined });
    const due = awaited && (await claim(backend, draft, awaited, reach));
    return async () => ({ channelId, mayPost, turn: awaited?.turn ?? null, outdatedId, ...due });
  });
}

/** Notes a mention's message, so that it can be removed after its token has expired. */
export function notePosted(
  backend: Backend,
  hosted: HostedGame,
  { gameId, turn }: Mention,
  messageId: string,
): Promise<void> {
  return backend.host.change(hosted.rules, gameId, async (draft) => {
    if (notedIn(draft).turn === turn) amend(draft, { messageId });
    return async () => {};
  });
}

/** The games in which a mention may have fallen due while the bot was away. */
export async function gamesOnTheClock({ db }: Backend, { rules }: HostedGame): Promise<string[]> {
  return (await timedGames(db, rules.name)).map(({ id }) => id);
}
