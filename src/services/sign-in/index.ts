import { createHash, createHmac, randomBytes } from "node:crypto";
import { isGuest } from "../../common/guests.ts";
import { dayMs } from "../../games/days.ts";
import {
  deleteSession,
  deleteSignIns,
  insertSignIn,
  readLaunches,
  readSignIn,
  redeemLink,
  type SignInRow,
  takeSignIn,
  validSignIns,
} from "../../storage/sign-in/index.ts";
import type { Actor, Backend, Caller, Person } from "../actor.ts";
import { readLobbyOrView } from "../play/game-lists.ts";

// How a page on the live board gets to act for a player.

export const linkMs = 10 * 60 * 1000;
export const sessionMs = 7 * dayMs;
/** A member can be banned unnoticed, so a session keeps its server only this long after Discord last confirmed it. */
export const serverRightMs = dayMs / 2;
/** From a press on the button until the Activity has loaded and its player has agreed. */
const launchMs = 2 * 60 * 1000;
const mostOfAKind = 20;

/** Who signs in and from where. They keep that place, and never its permissions, which could be taken away. */
export interface Visitor
  extends Pick<Caller, "userId" | "name" | "generation" | "guildId" | "channelId" | "audience"> {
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

/** `false` if the code or the instance is invalid, or its user is not in it. `unavailable` if Discord could not say just now. */
export type ActivityVerdict = Vouched | "false" | "unavailable";

/** What a browser sends with a link. */
interface BrowserKeys {
  readonly retryKey?: string | undefined;
  /** The browser's random id. */
  readonly browser?: string | undefined;
}

/** Why a link does not simply sign a browser in. The names are Discord's: a nickname could pass for anyone. */
export interface LinkConflict {
  /** Who the browser is signed in as. */
  readonly current: string;
  /** Whose link it is. Null if it is used, expired or false. */
  readonly offered: string | null;
}

export interface SignedIn extends Actor {
  readonly sessionHash: string;
  readonly expiresAt: number;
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
  visitor: Visitor,
  { game, id }: Destination,
): Promise<string> {
  const { userId, name, guildId, channelId, audience, locale } = visitor;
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
    confirmed_at: now(),
    browser: null,
  };
  await insertSignIn(db, visitor, row, kind === "launch" ? 1 : mostOfAKind);
  return secret;
}

/** The secret of a link that works once. */
export async function createLink(actor: Actor & Visitor, to: Destination): Promise<string> {
  const hosted = actor.backend.games.find(({ rules }) => rules.name === to.game);
  // Someone who may not see the game hears so now, and not on the page.
  if (hosted && to.id) await readLobbyOrView(actor, hosted, to.id);
  return issue(actor.backend, "link", actor, to);
}

/**
 * The answer to a link may be lost on its way, so the session's secret is derived from the link and the
 * browser's random `retryKey`: only that browser can ask for it again.
 */
function sessionSecretFor(link: string, { retryKey = newSecret() }: BrowserKeys): string {
  return createHmac("sha256", retryKey).update(link).digest("base64url");
}

async function ownerOf(backend: Backend, link: string, keys: BrowserKeys): Promise<Person | null> {
  const found = await readSignIn(backend.db, hashOf(link));
  if (found?.row.kind === "link" && found.row.expires_at > backend.now())
    return { userId: found.row.user_id, name: found.name };
  return signedIn(backend, hashOf(sessionSecretFor(link, keys)));
}

/** Null unless a browser with this session must be asked who is playing. The link is not spent. */
export async function conflictOf(
  backend: Backend,
  link: string,
  keys: BrowserKeys,
  session: string,
): Promise<LinkConflict | null> {
  const current = await signedIn(backend, hashOf(session));
  if (!current) return null;
  const owner = await ownerOf(backend, link, keys);
  return owner?.userId === current.userId ? null : { current: current.name, offered: owner?.name ?? null };
}

/** A session's secret, or null if the link is used, expired or false. */
export async function tradeLink(
  backend: Backend,
  link: string,
  keys: BrowserKeys = {},
): Promise<string | null> {
  const { db, now } = backend;
  const secret = sessionSecretFor(link, keys);
  const session = { hash: hashOf(secret), expires_at: now() + sessionMs, browser: keys.browser ?? null };
  const isNew = await redeemLink(db, hashOf(link), session, { now: now(), most: mostOfAKind });
  return isNew || (await signedIn(backend, session.hash)) ? secret : null;
}

/** Discord tells an Activity nothing of the button that opened it, so that is kept here meanwhile. */
export async function noteLaunch(actor: Actor & Visitor, to: Destination): Promise<void> {
  await issue(actor.backend, "launch", actor, to);
}

/** `key` tells one press of the button from the next. */
export interface Launch extends Destination {
  readonly key: string;
}

export interface PendingLaunch extends Pick<Visitor, "userId" | "channelId"> {
  readonly launch: Launch;
}

/** Everyone's, for Activities that are already open. A launch stays, in case Discord loads a new frame. */
export async function pendingLaunches({ db, now }: Backend): Promise<PendingLaunch[]> {
  return (await readLaunches(db, now(), launchMs)).map((row) => ({
    userId: row.user_id,
    channelId: row.channel_id,
    launch: { key: row.hash, game: row.game, id: row.game_id },
  }));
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
  const { row, name, profile, generation } = found;
  const guestOf = (isGuest(row.user_id) && row.game_id) || undefined;
  // Without its server, a page plays as if in the bot's DM. A guest has no membership that could lapse.
  const lapsedGuildId = !guestOf && backend.now() - row.confirmed_at >= serverRightMs ? row.guild_id : null;
  return {
    userId: row.user_id,
    name,
    generation,
    guildId: lapsedGuildId ? null : row.guild_id,
    channelId: lapsedGuildId ? null : row.channel_id,
    audience: lapsedGuildId ? "alone" : row.audience,
    lapsedGuildId: lapsedGuildId ?? undefined,
    canManageServer: false,
    canModerate: false,
    nickname: profile.nickname,
    chosenNickname: profile.chosenNickname,
    appearsGlobally: profile.appearsGlobally,
    preferences: profile.preferences,
    guestOf,
    sessionHash: hash,
    expiresAt: row.expires_at,
    frontEnd: "live",
    locale: row.locale,
    destination: { game: row.game, id: row.game_id },
    backend,
  };
}

/** Ends the page's session, and those that the player's earlier links left in other tabs of its browser. */
export function signOut({ backend, userId, sessionHash }: SignedIn): Promise<void> {
  return deleteSession(backend.db, userId, sessionHash);
}

/** Ends every session and link of the actor's. */
export function signOutEverywhere({ backend, userId }: Actor): Promise<void> {
  return deleteSignIns(backend.db, userId);
}

/** Those of the sessions that have not ended. */
export function stillSignedIn({ db, now }: Backend, hashes: readonly string[]): Promise<Set<string>> {
  return validSignIns(db, hashes, now());
}

/** Those of the sessions that have neither ended nor lost their right to their server. */
export function stillOnTheirServers({ db, now }: Backend, hashes: readonly string[]): Promise<Set<string>> {
  return validSignIns(db, hashes, now(), now() - serverRightMs);
}
