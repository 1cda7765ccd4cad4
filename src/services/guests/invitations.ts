import { createHmac, randomBytes } from "node:crypto";
import { isGuest } from "../../common/guests.ts";
import type { Language } from "../../common/languages.ts";
import { Refusal } from "../../common/refusal.ts";
import { dayMs } from "../../games/days.ts";
import { areGuestsOff } from "../../storage/admin/servers.ts";
import { installationSecret } from "../../storage/engine/meta.ts";
import { deleteLink, ensureLink, findGuest, readLink } from "../../storage/guests/index.ts";
import type { Actor, Backend, Person } from "../actor.ts";
import { hashOf } from "../sign-in/index.ts";
import { eraseGuest } from "./erasure.ts";
import { type TargetRef, type TargetState, targetOf } from "./targets.ts";

// What an opener does about guests: gives out the link, withdraws it, and removes a guest.

/** A link ends sooner if its lobby or its board does. */
const linkMs = 7 * dayMs;

export interface GuestInvitation extends Pick<TargetState, "isOpen" | "gameVersion"> {
  /** The link's. Null once it has been withdrawn, or nobody more can join. */
  readonly secret: string | null;
  readonly guests: readonly Person[];
}

/** The secret is in the fragment, which no browser sends to a server. */
export function guestUrl(liveUrl: string, secret: string): string {
  return `${liveUrl}#guest=${secret}`;
}

/** 132 bits, as a shorter link makes a QR code that is easier to scan. */
async function secretFor({ db }: Backend, salt: string): Promise<string> {
  const key = await installationSecret(db, "guest-links");
  return createHmac("sha256", key).update(salt).digest("base64url").slice(0, 22);
}

async function readManaged(actor: Actor, { kind, id }: TargetRef): Promise<TargetState> {
  const { backend } = actor;
  const state = await targetOf(backend, kind).read(backend, id);
  if (!state.isManagedBy(actor)) throw new Refusal({ code: "inviter-only" });
  return state;
}

/** It writes nothing. */
export async function readInvitation(actor: Actor, target: TargetRef): Promise<GuestInvitation> {
  const { backend } = actor;
  const { people, guildId, gameVersion, isOpen: takesNewcomers } = await readManaged(actor, target);
  const isOpen = takesNewcomers && !(await areGuestsOff(backend.db, guildId));
  const link =
    isOpen && (await readLink(backend.db, { kind: target.kind, target_id: target.id }, backend.now()));
  return {
    isOpen,
    gameVersion,
    secret: link ? await secretFor(backend, link.salt) : null,
    guests: people.filter(({ userId }) => isGuest(userId)),
  };
}

/** Asking again gives the same link, until it is withdrawn. `language` is that of the mark on guests' names. */
export async function inviteGuest(
  actor: Actor,
  target: TargetRef,
  language: Language,
): Promise<GuestInvitation> {
  const { backend, userId } = actor;
  const { kind, id } = target;
  const { isOpen, guildId, people } = await readManaged(actor, target);
  const isOff = await areGuestsOff(backend.db, guildId);
  if (isOff || !isOpen) {
    // The guests who are there already can still be removed.
    if (people.some((person) => isGuest(person.userId))) return readInvitation(actor, target);
    throw new Refusal({ code: isOff ? "guests-off" : "no-seat-for-guest" });
  }
  await targetOf(backend, kind).onInvited?.(actor, id);
  const [salt, now] = [randomBytes(16).toString("base64url"), backend.now()];
  const hash = hashOf(await secretFor(backend, salt));
  const row = {
    hash,
    salt,
    kind,
    target_id: id,
    user_id: userId,
    language,
    uses: 0,
    expires_at: now + linkMs,
  };
  await ensureLink(backend.db, actor, row, now);
  return readInvitation(actor, target);
}

/** Guests who have joined stay. */
export async function withdrawLink(actor: Actor, target: TargetRef): Promise<GuestInvitation> {
  await readManaged(actor, target);
  await deleteLink(actor.backend.db, { kind: target.kind, target_id: target.id });
  return readInvitation(actor, target);
}

/** The guest leaves as any player does, and is erased. Removing a guest who has already gone succeeds. */
export async function removeGuest(
  actor: Actor,
  target: TargetRef,
  guestId: string,
): Promise<GuestInvitation> {
  const { backend } = actor;
  const { people } = await readManaged(actor, target);
  const isHere = people.some(({ userId }) => userId === guestId);
  const session = isHere && (await findGuest(backend.db, { userId: guestId }));
  if (session) await eraseGuest(backend, session);
  return readInvitation(actor, target);
}
