import type { Logger } from "pino";
import type { KeyedQueue } from "../common/keyed-queue.ts";
import type { Calendar } from "../games/calendar.ts";
import type { Host } from "../host/host.ts";
import type { Upkeep } from "../host/upkeep.ts";
import type { Database } from "../storage/database.ts";
import {
  greetPlayer,
  type LocalProfile,
  type Person,
  type Profile,
} from "../storage/preferences/profiles.ts";
import type { Workers } from "../workers/pool.ts";
import type { HostedGame } from "./play/hosted-game.ts";
import type { OnlookerCounts } from "./watching/onlookers.ts";

export type { Person, Profile };

/** What the services run on. A front end only hands it on. */
export interface Backend {
  readonly db: Database;
  readonly host: Host;
  readonly upkeep: Upkeep;
  readonly workers: Workers;
  readonly logger: Logger;
  readonly games: readonly HostedGame[];
  /** Each player starts or joins one game at a time, so that the second press of a double click finds the game that the first made. */
  readonly starts: KeyedQueue;
  /** Runs long reads one at a time: by player for all of their games, and by server for leaderboards. */
  readonly longReads: KeyedQueue;
  readonly calendar: Calendar;
  readonly onlookers: OnlookerCounts;
  /** By player, so that a double press does not work out two puzzles. */
  readonly puzzles: KeyedQueue;
  /** When this process began to serve. */
  readonly startedAt: number;
  now(): number;
  newSeed(): string;
  /** In the installation's time zone. */
  today(): number;
}

/** Who is asking, and where. The front end vouches for all of it. */
export interface Caller extends Person {
  readonly guildId: string | null;
  readonly channelId: string | null;
  readonly canManageServer: boolean;
  /** They keep order in the channel, and so may end its co-op game. */
  readonly canModerate: boolean;
  readonly canTimeOutMembers?: boolean;
  /** Who could see a public answer: in the bot's DM only the caller, and nobody where Discord forbids one. */
  readonly audience: "others" | "alone" | "forced-private";
}

/** The first argument of every service. It is good for one request. */
export interface Actor extends Omit<Caller, "nickname">, LocalProfile {
  readonly backend: Backend;
  /** When the request reached this process. Its moves are timed by that, however long they wait to be played. */
  readonly arrivedAt?: number;
  /** Decides how a move is ranked, and whether a chat screen has to follow it. */
  readonly frontEnd: "chat" | "live";
  /** The idempotency key of a request that may be sent again: the tab that made it, and its number there. */
  readonly requestId?: { readonly tab: string; readonly n: number };
  /** Set on the live board: the server that the session was made on, once its right to it has lapsed. */
  readonly lapsedGuildId?: string | undefined;
  /** Set for a guest: the id of what they were invited to. */
  readonly guestOf?: string | undefined;
}

/** For a request from Discord. It shows that they are still on its server, which their sessions there need. */
export async function identify(backend: Backend, caller: Caller): Promise<Actor> {
  const { profile, generation } = await greetPlayer(backend.db, caller, caller.guildId, backend.now());
  return { backend, frontEnd: "chat", ...caller, ...profile, generation };
}
