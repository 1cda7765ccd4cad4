import type { Logger } from "pino";
import type { Calendar } from "../games/calendar.ts";
import type { Host } from "../host/host.ts";
import type { Upkeep } from "../host/upkeep.ts";
import type { KeyedQueue } from "../queue.ts";
import type { Database } from "../storage/database.ts";
import { greetPlayer, type LocalProfile, type Person, type Profile } from "../storage/players.ts";
import type { Workers } from "../workers/pool.ts";
import type { HostedGame } from "./hosted-game.ts";

export type { Person, Profile };

/** What the services run on. A front end only hands it on. */
export interface Backend {
  readonly db: Database;
  readonly host: Host;
  readonly upkeep: Upkeep;
  readonly workers: Workers;
  readonly logger: Logger;
  readonly games: readonly HostedGame[];
  /** Each player starts or joins one game at a time, so that a double press meets what the first one made. */
  readonly starts: KeyedQueue;
  /** By player, for what reads all of their games. */
  readonly longReads: KeyedQueue;
  readonly calendar: Calendar;
  /** By player, so that a double press does not work out two puzzles. */
  readonly puzzles: KeyedQueue;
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
  /** Set on the live board, where a request may be sent again: the tab that made it, and its number there. */
  readonly numbered?: { readonly tab: string; readonly n: number };
}

export async function identify(backend: Backend, caller: Caller): Promise<Actor> {
  return { ...caller, ...(await greetPlayer(backend.db, caller, caller.guildId)), backend };
}
