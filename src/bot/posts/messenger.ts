import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  HTTPError,
  type REST,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import type { Logger } from "pino";
import type { Screen } from "../../commands/contract.ts";
import type { DrawPost } from "../../commands/posts/index.ts";
import type { DailyPost, Messenger, NextTurn, RoleChange, Sent } from "../../services/posts/messenger.ts";
import { failureKindOf, isInvalidBody } from "../delivery/errors.ts";
import { payloadOf } from "../delivery/payload.ts";
import { requestOf } from "../delivery/request.ts";
import { ServerRoles } from "./roles.ts";

const pauses: Readonly<Record<number, Sent>> = {
  [Code.UnknownChannel]: "channel-gone",
  [Code.UnknownGuild]: "no-access",
  [Code.MissingAccess]: "no-access",
  [Code.MissingPermissions]: "no-permission",
};

const roleRefusals: Readonly<Record<number, RoleChange>> = {
  [Code.UnknownMember]: "member-gone",
  [Code.UnknownUser]: "member-gone",
  [Code.UnknownRole]: "role-gone",
  [Code.UnknownGuild]: "server-gone",
  [Code.MissingAccess]: "server-gone",
  [Code.TwoFactorAuthenticationIsRequired]: "role-two-factor",
};

const neverConnected = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "UND_ERR_CONNECT_TIMEOUT"];
const messagesAtOnce = 100;
/** How far this machine's clock may differ from Discord's. */
const clockDifferenceMs = 60_000;

/** Null unless Discord itself refused. A wrong token or a proxy's error is no fault of the server's. */
function codeOf(error: unknown): number | null {
  return (error instanceof DiscordAPIError && Number(error.code)) || null;
}

/** The only requests that need permissions on a server. They are within Discord's global limit. */
export class ChannelMessenger implements Messenger {
  /** Discord remembers a nonce for "a few minutes". */
  readonly safeToRepeatMs = 2 * 60_000;
  readonly #rest: REST;
  readonly #botId: string;
  readonly #draw: DrawPost;
  readonly #logger: Logger;

  constructor(rest: REST, botId: string, draw: DrawPost, logger: Logger) {
    this.#rest = rest;
    this.#botId = botId;
    this.#draw = draw;
    this.#logger = logger;
  }

  async prepare(post: DailyPost, nextTurn: NextTurn): Promise<(() => Promise<Sent>) | null> {
    const drawn = await this.#draw(post);
    if (!drawn) return null;
    const sendPlainer = async (error: unknown): Promise<void> => {
      const failure = failureKindOf(error);
      if (failure !== "blocked" && failure !== "tooLarge" && !isInvalidBody(error)) throw error;
      await nextTurn();
      await this.#send(post, failure === "blocked" ? drawn.withoutNames : drawn.withoutPicture);
    };
    return () =>
      this.#send(post, drawn.whole)
        .catch(sendPlainer)
        .then(
          () => "posted",
          (error: unknown) => this.#outcomeOf(error),
        );
  }

  async find(
    { channelId, report }: DailyPost,
    sentAt: number,
    nextTurn: NextTurn,
  ): ReturnType<Messenger["find"]> {
    const read = (query: Record<string, string>): Promise<APIMessage[]> =>
      this.#rest.get(Routes.channelMessages(channelId), {
        query: new URLSearchParams(query),
      }) as Promise<APIMessage[]>;
    const isThePost = ({ author, components = [] }: APIMessage): boolean =>
      author.id === this.#botId && components.some(({ id }) => id === report.day);
    try {
      const after = String(SnowflakeUtil.generate({ timestamp: Math.floor(sentAt - clockDifferenceMs) }));
      const since = await read({ after, limit: String(messagesAtOnce) });
      if (since.some(isThePost)) return "found";
      if (since.length > 0) return since.length < messagesAtOnce ? "absent" : "unknown";
      // Without Read Message History, every channel looks empty.
      await nextTurn();
      return (await read({ limit: "1" })).length > 0 ? "absent" : "unknown";
    } catch (error) {
      return error instanceof DiscordAPIError ? "unknown" : "failed";
    }
  }

  async checkRole(guildId: string, roleId: string, nextTurn: NextTurn): Promise<RoleChange> {
    try {
      const roles = await ServerRoles.read(this.#rest, guildId);
      if (!roles.has(roleId)) return "role-gone";
      return (await roles.givesPowers(roleId, nextTurn)) ? "role-powerful" : "done";
    } catch (error) {
      return this.#roleOutcomeOf(error);
    }
  }

  async setRole(guildId: string, userId: string, roleId: string, has: boolean): Promise<RoleChange> {
    try {
      await this.#rest[has ? "put" : "delete"](Routes.guildMemberRole(guildId, userId, roleId));
      return "done";
    } catch (error) {
      return this.#roleOutcomeOf(error);
    }
  }

  #roleOutcomeOf(error: unknown): RoleChange {
    const code = codeOf(error);
    if (code !== null) return roleRefusals[code] ?? "role-forbidden";
    this.#logger.warn({ err: error }, "A champion's role could not be changed, and is tried again");
    return "failed";
  }

  async #send({ guildId, channelId, pingRoleId, report }: DailyPost, screen: Screen): Promise<void> {
    const { body, uploads } = payloadOf(screen, false, this.#rest);
    const message = {
      ...body,
      // The day as the id of its panel, by which `find` knows it.
      components: body.components?.map((part, at) => (at === 0 ? { ...part, id: report.day } : part)),
      allowed_mentions: { parse: [], roles: pingRoleId ? [pingRoleId] : [] },
      // At most 25 characters, and unique among all of the bot's messages.
      nonce: `${BigInt(guildId).toString(36)}-${report.day}`,
      enforce_nonce: true,
    };
    await this.#rest.post(Routes.channelMessages(channelId), {
      ...requestOf(message, uploads),
      auth: true,
    });
  }

  #outcomeOf(error: unknown): Sent {
    const code = codeOf(error);
    if (code !== null && pauses[code]) return pauses[code];
    this.#logger.warn({ err: error }, "A daily post could not be sent");
    if (code !== null) return "refused";
    const wasAnswered = error instanceof DiscordAPIError || error instanceof HTTPError;
    return wasAnswered || neverConnected.includes(`${(error as NodeJS.ErrnoException).code}`)
      ? "failed"
      : "unanswered";
  }
}
