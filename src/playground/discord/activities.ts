import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ActingUser, Place } from "./actor.ts";
import { OAuthRefusal, refusal } from "./refusal.ts";
import { userJson } from "./wire.ts";
import { botUser, type World } from "./world.ts";

interface Instance {
  readonly id: string;
  readonly launchId: string;
  readonly place: Place;
  /** A user is here once for each frame that they have open. */
  readonly users: string[];
}

/** An invitation or a link to the Activity that a user has sent. Here it reaches everyone. */
export interface ActivityInvite {
  readonly userId: string;
  readonly message?: string;
  readonly customId?: string;
}

const invitesKept = 3;
const codeLifeMs = 10 * 60_000;
const tokenLifeSeconds = 604_800;

const tokenForm = z.object({ grant_type: z.string(), code: z.string() });

function locationId({ guildId, channelId }: Place): string {
  return guildId ? `gc-${guildId}-${channelId}` : `pc-${channelId}`;
}

/** Activities' instances, of which a channel has one at a time, and the OAuth2 sign-in that they use. */
export class Activities {
  /** The newest is last. */
  invites: readonly ActivityInvite[] = [];
  /** What goes wrong in every user's client from now on, for a test. */
  clientFault: "silent" | "refuses-handshake" | "declines" | null = null;
  readonly #world: World;
  readonly #byChannel = new Map<string, Instance>();
  readonly #codes = new Map<string, { readonly actor: ActingUser; readonly expiresAt: number }>();
  readonly #tokens = new Map<string, ActingUser>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Gives the instance's id. */
  join({ user, place }: ActingUser): string {
    const launchId = this.#world.newId();
    const fresh = { id: `i-${launchId}-${locationId(place)}`, launchId, place, users: [] };
    const instance: Instance = this.#byChannel.get(place.channelId) ?? fresh;
    instance.users.push(user.id);
    this.#byChannel.set(place.channelId, instance);
    return instance.id;
  }

  /** An instance ends with its last user. */
  leave({ user, place }: ActingUser): void {
    const users = this.#byChannel.get(place.channelId)?.users ?? [];
    if (users.includes(user.id)) users.splice(users.indexOf(user.id), 1);
    if (users.length === 0) this.#byChannel.delete(place.channelId);
  }

  invite(invite: ActivityInvite): void {
    this.invites = [...this.invites, invite].slice(-invitesKept);
    this.#world.events.emit("status");
  }

  instanceJson(id: string): object {
    const instance = [...this.#byChannel.values()].find((it) => it.id === id);
    if (!instance) throw refusal("unknownInstance");
    const { place } = instance;
    return {
      application_id: botUser.id,
      instance_id: id,
      launch_id: instance.launchId,
      location: {
        id: locationId(place),
        kind: place.guildId ? "gc" : "pc",
        channel_id: place.channelId,
        guild_id: place.guildId ?? undefined,
      },
      users: [...new Set(instance.users)],
    };
  }

  /** A code that works once. */
  authorize(actor: ActingUser): string {
    const code = randomUUID();
    this.#codes.set(code, { actor, expiresAt: this.#world.settings.now() + codeLifeMs });
    return code;
  }

  /** `form` is missing unless the request was form-encoded. */
  trade(form: Readonly<Record<string, string>> | undefined): object {
    const asked = tokenForm.safeParse(form).data;
    if (!asked) throw new OAuthRefusal("invalid_request");
    if (form?.client_id !== botUser.id || form.client_secret !== this.#world.settings.clientSecret)
      throw new OAuthRefusal("invalid_client");
    if (asked.grant_type !== "authorization_code") throw new OAuthRefusal("unsupported_grant_type");
    const grant = this.#codes.get(asked.code);
    this.#codes.delete(asked.code);
    if (!grant || grant.expiresAt <= this.#world.settings.now()) throw new OAuthRefusal("invalid_grant");
    const token = randomUUID();
    this.#tokens.set(token, grant.actor);
    return {
      access_token: token,
      token_type: "Bearer",
      expires_in: tokenLifeSeconds,
      refresh_token: randomUUID(),
      scope: "identify",
    };
  }

  ownerOf(accessToken: string): ActingUser | undefined {
    return this.#tokens.get(accessToken);
  }

  userJson(accessToken: string): object {
    const actor = this.ownerOf(accessToken);
    if (!actor) throw refusal("unauthorized", "Wrong access token");
    return { ...userJson(actor.user), locale: actor.locale };
  }
}
