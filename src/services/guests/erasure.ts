import { findGuest } from "../../storage/guests/index.ts";
import type { SignInRow } from "../../storage/sign-in/index.ts";
import { type Actor, type Backend, identify } from "../actor.ts";
import type { SharedGame } from "../play/lobbies.ts";
import { eraseData } from "../privacy/index.ts";

/** As if the guest had deleted their data themselves. Their session goes last, so a fault leaves it to be tried again. */
export async function eraseGuest(backend: Backend, { user_id, name, guild_id }: SignInRow): Promise<void> {
  const place = { guildId: guild_id, channelId: null, audience: "others" } as const;
  const rights = { canManageServer: false, canModerate: false };
  const guest = await identify(backend, { userId: user_id, name, ...place, ...rights });
  await eraseData({ ...guest, frontEnd: "live" });
}

/** A step of the upkeep. False if no guest's session has ended. */
export async function eraseExpiredGuest(backend: Backend): Promise<boolean> {
  const session = await findGuest(backend.db, { endedBy: backend.now() });
  if (session) await eraseGuest(backend, session);
  return session !== null;
}

/** A guest who left the lobby that they were invited to could otherwise look on, where nobody can remove them. */
export async function eraseIfUnseated(actor: Actor, { id, participants }: SharedGame): Promise<void> {
  if (actor.guestOf === id && participants.every(({ userId }) => userId !== actor.userId))
    await eraseData(actor);
}
