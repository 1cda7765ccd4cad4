import { createHash, randomBytes } from "node:crypto";
import { dayMs } from "../games/days.ts";
import {
  insertSignIn,
  readSignIn,
  redeemLink,
  type SignInRow,
  takeSignIn,
  validSignIns,
} from "../storage/sign-ins.ts";
import type { Actor, Backend, Caller } from "./actor.ts";
import { lookAt } from "./game-lists.ts";

// How a page on the live board gets to act for a player.

export const linkMs = 10 * 60 * 1000;
export const sessionMs = 7 * dayMs;
/** From a press on the button until the Activity has loaded and its player has agreed. */
const launchMs = 2 * 60 * 1000;
const mostOfAKind = 20;

/** Who signs in and from where. They keep that place, and never its permissions, which could be taken away. */
export interface Visitor extends Pick<Caller, "userId" | "name" | "guildId" | "channelId" | "audience"> {
  /** Their Discord client's. */
  readonly locale: string;
}

/** A null game leaves the choice to the player, and a null id means their game in progress. */
export interface Destination {
  readonly game: string | null;
  readonly id: string | null;
}

/** Someone in an Activity, as Discord has confirmed. */
export interface Vouched {
  readonly visitor: Visitor;
  /** For Discord's client. It is not kept. */
  readonly accessToken: string;
}

export interface SignedIn extends Actor {
  readonly locale: string;
  readonly destination: Destination;
}

function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** What a session is stored and known under. The secret is random and long, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

async function issue(
  { db, now }: Backend,
  kind: SignInRow["kind"],
  { userId, name, guildId, channelId, audience, locale }: Visitor,
  { game, id }: Destination,
): Promise<string> {
  const secret = newSecret();
  const row: SignInRow = {
    hash: hashOf(secret),
    kind,
    user_id: userId,
    name,
    guild_id: guildId,
    channel_id: channelId,
    audience,
    locale,
    game,
    game_id: id,
    expires_at: now() + { link: linkMs, session: sessionMs, launch: launchMs }[kind],
  };
  await insertSignIn(db, row, kind === "launch" ? 1 : mostOfAKind);
  return secret;
}

/** The secret of a link that works once. */
export async function createLink(actor: Actor & Visitor, to: Destination): Promise<string> {
  const hosted = actor.backend.games.find(({ rules }) => rules.name === to.game);
  // Someone who may not see the game hears so now, and not on the page.
  if (hosted && to.id) await lookAt(actor, hosted, to.id);
  return issue(actor.backend, "link", actor, to);
}

/** A session's secret, or null if the link is used, expired or false. */
export async function tradeLink({ db, now }: Backend, link: string): Promise<string | null> {
  const secret = newSecret();
  const session = { hash: hashOf(secret), expires_at: now() + sessionMs };
  return (await redeemLink(db, hashOf(link), session, { now: now(), most: mostOfAKind })) ? secret : null;
}

/** Discord tells an Activity nothing of the button that opened it, so that is kept here meanwhile. */
export async function noteLaunch(actor: Actor & Visitor, to: Destination): Promise<void> {
  await issue(actor.backend, "launch", actor, to);
}

/** A session's secret, for someone whom Discord has vouched for. */
export async function startSession(backend: Backend, visitor: Visitor): Promise<string> {
  const launch = await takeSignIn(backend.db, { user_id: visitor.userId, kind: "launch" }, backend.now());
  const here = launch?.channel_id === visitor.channelId ? launch : null;
  return issue(backend, "session", visitor, { game: here?.game ?? null, id: here?.game_id ?? null });
}

/** Null if the session has ended. Like any actor, it is good for one request. */
export async function signedIn(backend: Backend, hash: string): Promise<SignedIn | null> {
  const found = await readSignIn(backend.db, hash);
  if (found?.row.kind !== "session" || found.row.expires_at <= backend.now()) return null;
  const { row, name, profile } = found;
  return {
    userId: row.user_id,
    name,
    guildId: row.guild_id,
    channelId: row.channel_id,
    audience: row.audience,
    canManageServer: false,
    canModerate: false,
    nickname: profile.nickname,
    chosenNickname: profile.chosenNickname,
    appearsGlobally: profile.appearsGlobally,
    preferences: profile.preferences,
    locale: row.locale,
    destination: { game: row.game, id: row.game_id },
    backend,
  };
}

/** Those of the sessions that have not ended. */
export function stillSignedIn({ db, now }: Backend, hashes: readonly string[]): Promise<Set<string>> {
  return validSignIns(db, hashes, now());
}
