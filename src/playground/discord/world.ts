import { EventEmitter } from "node:events";
import type { User } from "./actor.ts";
import { Guilds } from "./guilds.ts";
import type { Message } from "./messages.ts";
import type { Violation } from "./refusal.ts";

export interface WorldSettings {
  /** The bot token that is accepted. */
  token: string;
  /** The clock of ids, of the 15-minute tokens and of the limits on requests and new commands. */
  readonly now: () => number;
  /** The deadline of the first answer, in real time. */
  readonly answerWithinMs: number;
  /** A delay added each way, to requests and to interactions. */
  readonly latencyMs: number;
  /** Whether user install is switched on in the developer portal. */
  readonly userInstall: boolean;
  /** Whether Activities are switched on, which gives the application an Entry Point command. */
  readonly activities: boolean;
  readonly clientSecret: string;
  /** Null once Discord has verified the application. Until then, only these users can open its Activity. */
  readonly testers: readonly string[] | null;
  /** Fields of the application that differ from a new one's. They are reported, and have no other effect. */
  readonly application: object;
  /** The logins that are left for the day, before the first. One more than that resets the token. */
  readonly logins: number;
  /** When the day's logins come back, in real time from the start. */
  readonly loginsResetMs: number;
  /** Whether the bot may send, read, edit and delete messages by channel, where its permissions allow. */
  readonly channelMessages: boolean;
  /** AutoMod refuses a public message whose text holds one of these. */
  blockedWords: readonly string[];
  /** False refuses an edit that uploads a picture, as users have reported of Discord. */
  galleryEdits: boolean;
  /** The number of shards that is recommended to the bot. */
  readonly shards: number;
  /** The servers that the bot hears of at login. Interactions may come from others too. */
  readonly guilds: readonly { readonly id: string; readonly channelIds: readonly string[] }[];
}

export interface LoggedRequest {
  readonly method: string;
  /** Without the `/api/v10` prefix. */
  readonly path: string;
  readonly body: unknown;
  readonly status: number;
  readonly code: number | null;
}

/** Which request wrote a message. */
export interface MessageSource {
  readonly kind: "answer" | "edit" | "follow-up" | "channel";
  readonly interactionId: string | null;
}

interface Events {
  message: [message: Message, cause: MessageSource];
  delete: [message: Message];
  request: [request: LoggedRequest];
  violation: [violation: Violation];
  /** The commands changed, or a bot came or went. */
  status: [];
}

/** Its id is also the application's. */
export const botUser: User = { id: "1200000000000000001", name: "Mökki", bot: true };

const discordEpoch = Date.UTC(2015, 0, 1);
const serials = 2 ** 22;
const violationsKept = 1000;

/** What all parts of the stand-in share. */
export class World {
  readonly events = new EventEmitter<Events>().setMaxListeners(0);
  readonly violations: Violation[] = [];
  readonly settings: WorldSettings;
  readonly guilds: Guilds;
  #serial = 0;

  constructor(
    readonly origin: string,
    settings: Partial<WorldSettings>,
  ) {
    this.settings = {
      token: settings.token ?? `${Buffer.from(botUser.id).toString("base64url")}.stand-in.token`,
      now: settings.now ?? Date.now,
      answerWithinMs: settings.answerWithinMs ?? 3000,
      latencyMs: settings.latencyMs ?? 0,
      userInstall: settings.userInstall ?? true,
      activities: settings.activities ?? false,
      clientSecret: settings.clientSecret ?? "stand-in-secret",
      testers: settings.testers ?? null,
      application: settings.application ?? {},
      logins: settings.logins ?? 1000,
      loginsResetMs: settings.loginsResetMs ?? 86_400_000,
      channelMessages: settings.channelMessages ?? false,
      blockedWords: settings.blockedWords ?? [],
      galleryEdits: settings.galleryEdits ?? true,
      shards: settings.shards ?? 1,
      guilds: settings.guilds ?? [],
    };
    this.guilds = new Guilds(this.settings);
  }

  /** A snowflake: the time, then a serial number. */
  newId(): string {
    const time = BigInt(Math.max(1, Math.floor(this.settings.now() - discordEpoch)));
    return String(time * BigInt(serials) + BigInt(this.#serial++ % serials));
  }

  report(violation: Violation): void {
    if (this.violations.push(violation) > violationsKept) this.violations.shift();
    this.events.emit("violation", violation);
  }

  /** Records a mistake that Discord answers with no error. */
  reportFlaw(reason: string, interactionId: string | null): void {
    this.report({ reason, status: null, code: null, interactionId });
  }
}
