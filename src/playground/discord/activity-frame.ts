import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ActivityInvite } from "./activities.ts";
import type { ActingUser } from "./actor.ts";
import { Impossible } from "./refusal.ts";
import type { Parts } from "./routes.ts";
import { userJson } from "./wire.ts";
import { botUser } from "./world.ts";

// Discord's client as an Activity sees it: the other end of the SDK's `postMessage`.

const opcodes = { handshake: 0, frame: 1, close: 2 } as const;
const errorCodes = {
  invalidPayload: 4000,
  invalidCommand: 4002,
  invalidChannel: 4005,
  invalidPermissions: 4006,
  invalidClient: 4007,
  invalidToken: 4009,
  oauth: 5000,
};

const commandSchema = z.tuple([
  z.literal(opcodes.frame),
  z.object({ cmd: z.string(), nonce: z.string(), args: z.unknown().optional() }),
]);
const authorizeSchema = z.object({
  client_id: z.literal(botUser.id),
  response_type: z.literal("code"),
  scope: z.tuple([z.literal("identify")]),
});
const authenticateSchema = z.object({ access_token: z.string() });
const linkSchema = z.object({ url: z.url() });
const shareSchema = z.strictObject({
  message: z.string().max(1000),
  custom_id: z.string().max(64).optional(),
  link_id: z.string().max(64).optional(),
});

type Outcome = { readonly data: object | null } | { readonly code: number; readonly message: string };

/** One user's frame, which keeps them in their channel's instance until it is closed. */
export class ActivityFrame {
  readonly instanceId: string;
  readonly #id = randomUUID();
  readonly #parts: Parts;
  readonly #actor: ActingUser;
  readonly #link: ActivityInvite | undefined;
  #isReady = false;
  #isAuthenticated = false;

  /** `link` is what the user pressed, if they came by one. */
  constructor(parts: Parts, actor: ActingUser, link?: ActivityInvite) {
    if (!parts.world.settings.activities) throw new Impossible("The application has no Activity");
    this.#parts = parts;
    this.#actor = actor;
    this.#link = link;
    this.instanceId = parts.activities.join(actor);
  }

  /** What Discord adds to the Activity's address. */
  get query(): string {
    const { guildId, channelId } = this.#actor.place;
    const frame = { instance_id: this.instanceId, frame_id: this.#id, platform: "desktop" };
    const link = this.#link?.customId && { custom_id: this.#link.customId, referrer_id: this.#link.userId };
    return String(
      new URLSearchParams({
        ...frame,
        channel_id: channelId,
        ...(guildId && { guild_id: guildId }),
        ...link,
      }),
    );
  }

  isOf({ user, place }: ActingUser): boolean {
    return user.id === this.#actor.user.id && place.channelId === this.#actor.place.channelId;
  }

  close(): void {
    this.#parts.activities.leave(this.#actor);
  }

  /** Answers one message from the SDK, or gives null for silence. Whatever Discord would refuse is reported too. */
  receive(message: unknown): unknown {
    const { clientFault } = this.#parts.activities;
    if (clientFault === "silent") return null;
    if (clientFault === "refuses-handshake")
      return [opcodes.close, { code: errorCodes.invalidClient, message: "Invalid Client ID" }];
    const [, command] = commandSchema.safeParse(message).data ?? [];
    if (!command || !this.#isReady) return this.#shakeHands(message);
    const { cmd, nonce, args } = command;
    const outcome = this.#run(cmd, args);
    if ("data" in outcome) return [opcodes.frame, { cmd, nonce, evt: null, data: outcome.data }];
    if (outcome.code !== errorCodes.oauth) this.#parts.world.reportFlaw(`${cmd}: ${outcome.message}`, null);
    return [opcodes.frame, { cmd, nonce, evt: "ERROR", data: outcome }];
  }

  #shakeHands(message: unknown): unknown {
    const expected = z.object({
      v: z.literal(1),
      client_id: z.literal(botUser.id),
      frame_id: z.literal(this.#id),
    });
    this.#isReady = z.tuple([z.literal(opcodes.handshake), expected]).safeParse(message).success;
    if (!this.#isReady) {
      this.#parts.world.reportFlaw("An Activity must begin with a handshake of its own ids", null);
      return [opcodes.close, { code: errorCodes.invalidClient, message: "Invalid handshake" }];
    }
    const config = { api_endpoint: `${this.#parts.world.origin}/api`, environment: "production" };
    return [opcodes.frame, { cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } }];
  }

  #openInviteDialog(): Outcome {
    const { user, place } = this.#actor;
    if (place.guildId === null)
      return { code: errorCodes.invalidChannel, message: "Not in a server's channel" };
    if (place.noInvites)
      return { code: errorCodes.invalidPermissions, message: "No permission to create invites" };
    this.#parts.activities.invite({ userId: user.id });
    return { data: null };
  }

  #shareLink(args: unknown): Outcome {
    const link = shareSchema.safeParse(args).data;
    if (!link) return { code: errorCodes.invalidPayload, message: "Invalid link" };
    this.#parts.activities.invite({
      userId: this.#actor.user.id,
      message: link.message,
      customId: link.custom_id,
    });
    return { data: { success: true, didCopyLink: false, didSendMessage: true } };
  }

  #run(cmd: string, args: unknown): Outcome {
    const { activities, world } = this.#parts;
    if (cmd === "AUTHORIZE") {
      if (activities.clientFault === "declines")
        return { code: errorCodes.oauth, message: "OAuth2 Error: access_denied" };
      return authorizeSchema.safeParse(args).success
        ? { data: { code: activities.authorize(this.#actor) } }
        : { code: errorCodes.invalidPayload, message: "Only a code for the scope identify is given here" };
    }
    if (cmd === "OPEN_INVITE_DIALOG" || cmd === "SHARE_LINK") {
      if (!this.#isAuthenticated)
        return { code: errorCodes.invalidPermissions, message: "Not authenticated" };
      return cmd === "SHARE_LINK" ? this.#shareLink(args) : this.#openInviteDialog();
    }
    if (cmd === "OPEN_EXTERNAL_LINK") {
      // As when the player declines to leave Discord.
      return linkSchema.safeParse(args).success
        ? { data: { opened: false } }
        : { code: errorCodes.invalidPayload, message: "Invalid address" };
    }
    // As an older client answers a command that it does not know.
    if (cmd !== "AUTHENTICATE") return { code: errorCodes.invalidCommand, message: "Invalid command" };
    const { access_token = "" } = authenticateSchema.safeParse(args).data ?? {};
    const { user } = this.#actor;
    if (activities.ownerOf(access_token)?.user.id !== user.id)
      return { code: errorCodes.invalidToken, message: "Invalid access token" };
    this.#isAuthenticated = true;
    return {
      data: {
        access_token,
        user: { ...userJson(user), public_flags: 0 },
        scopes: ["identify"],
        expires: new Date(world.settings.now() + 604_800_000).toISOString(),
        application: { id: botUser.id, name: botUser.name, description: "", icon: null },
      },
    };
  }
}
