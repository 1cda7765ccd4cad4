import { createHmac, randomBytes } from "node:crypto";
import { guestPrefix } from "../../common/guests.ts";
import type { Language } from "../../common/languages.ts";
import { nullOn, Refusal } from "../../common/refusal.ts";
import { cutName, nameKey } from "../../names.ts";
import { areGuestsOff } from "../../storage/admin/servers.ts";
import { extendSession, type GuestLinkRow, insertGuest, readLink } from "../../storage/guests/index.ts";
import { everyone, isNicknameOff } from "../../storage/moderation/nicknames.ts";
import type { SignInRow } from "../../storage/sign-in/index.ts";
import type { Backend } from "../actor.ts";
import { checkedNickname } from "../preferences/profile.ts";
import { hashOf, type SignedIn, sessionMs, signedIn } from "../sign-in/index.ts";
import { eraseGuest } from "./erasure.ts";
import { type TargetState, targetOf } from "./targets.ts";

// How whoever opens a guest link becomes a guest.

/** Those who have left count too, so that one link cannot fill the database. */
export const mostGuestsOfALink = 200;

/** So that a run of moves costs one write. */
const extendEveryMs = 60_000;

/** The mark is part of the stored name, so that no screen can forget it. */
const marks: Readonly<Record<Language, string>> = { en: " (guest)", fi: " (vieras)" };

/** A guest link in one browser. */
export interface GuestPass {
  readonly link: string;
  /** The browser's own secret. */
  readonly key: string;
  readonly locale: string;
}

/** All that a link shows before its holder has joined. */
export interface LinkPreview {
  readonly kind: string;
  readonly inviter: string;
}

/** Derived, so that the link leads the same browser back to its seat, even after the link itself has ended. */
export function guestSession({ link, key }: GuestPass): string {
  return guestPrefix + createHmac("sha256", key).update(link).digest("base64url");
}

async function follow(
  backend: Backend,
  secret: string,
): Promise<{ link: GuestLinkRow; target: TargetState }> {
  const link = await readLink(backend.db, { hash: hashOf(secret) }, backend.now());
  const target =
    link &&
    (await targetOf(backend, link.kind).read(backend, link.target_id).catch(nullOn("gone", "damaged")));
  if (!link || !target?.isOpen || link.uses >= mostGuestsOfALink)
    throw new Refusal({ code: "guest-link-dead" });
  if (await areGuestsOff(backend.db, target.guildId)) throw new Refusal({ code: "guests-off" });
  return { link, target };
}

export async function previewLink(backend: Backend, secret: string): Promise<LinkPreview> {
  const { link, target } = await follow(backend, secret);
  return { kind: link.kind, inviter: target.inviter ?? "" };
}

async function nameFor(
  { db }: Backend,
  { guildId, people }: TargetState,
  { userId, typed, mark }: Readonly<Record<"userId" | "typed" | "mark", string>>,
): Promise<string> {
  const chosen = checkedNickname(typed);
  if (chosen === "") throw new Refusal({ code: "nickname-invisible" });
  const isOff = guildId !== null && (await isNicknameOff(db, guildId, everyone));
  const name = cutName(isOff ? `#${userId.slice(-4)}` : chosen, mark);
  if (people.some((other) => nameKey(other.name) === nameKey(name)))
    throw new Refusal({ code: "name-taken" });
  return name;
}

/** Seats a new guest, whose session's secret is `guestSession(pass)`. A refusal leaves nothing of them. */
export async function joinAsGuest(backend: Backend, pass: GuestPass, typed: string): Promise<void> {
  const { link, target } = await follow(backend, pass.link);
  const userId = guestPrefix + randomBytes(10).toString("hex");
  const session: SignInRow = {
    hash: hashOf(guestSession(pass)),
    kind: "session",
    user_id: userId,
    name: await nameFor(backend, target, { userId, typed, mark: marks[link.language] }),
    guild_id: target.guildId,
    // A channel would open its other games to them.
    channel_id: null,
    audience: "others",
    locale: pass.locale,
    game: link.kind,
    game_id: link.target_id,
    expires_at: backend.now() + sessionMs,
    confirmed_at: backend.now(),
    browser: null,
  };
  const isStored = await insertGuest(backend.db, link.hash, mostGuestsOfALink, session);
  const guest = isStored && (await signedIn(backend, session.hash));
  if (!guest) throw new Refusal({ code: "guest-link-dead" });
  try {
    await targetOf(backend, link.kind).seat(guest, link.target_id);
  } catch (error) {
    if (error instanceof Refusal) await eraseGuest(backend, session);
    throw error;
  }
}

/** A guest's session, and with it their name, lasts a week from when they last played. */
export async function noteGuestPlayed({ backend, sessionHash, expiresAt }: SignedIn): Promise<void> {
  const until = backend.now() + sessionMs;
  if (until - expiresAt >= extendEveryMs) await extendSession(backend.db, sessionHash, until);
}
