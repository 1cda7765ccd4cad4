import { type APIUser, type RESTPostOAuth2AccessTokenResult, Routes } from "discord.js";
import { isBlank } from "../../services/preferences/profile.ts";
import type { ActivityVerdict } from "../../services/sign-in/index.ts";
import type { Login } from "../gateway/connection.ts";
import { DiscordRoute } from "./requests.ts";

interface Instance {
  readonly users: readonly string[];
  readonly location: { readonly channel_id: string; readonly guild_id?: string | null };
}

interface Credentials extends Pick<Login, "token" | "apiUrl"> {
  readonly clientId: string;
  readonly clientSecret: string;
}

type NotVouched = Extract<ActivityVerdict, string>;

/** Throws if it is the bot that Discord refuses, and not the player. */
function bodyOf<Body>(answer: Awaited<ReturnType<DiscordRoute["send"]>>): Body | NotVouched {
  if (!answer) return "unavailable";
  const { status, body } = answer;
  if (status < 300) return body as Body;
  const isWrongSecret = (body as { error?: unknown } | null)?.error === "invalid_client";
  if (!isWrongSecret && (status === 400 || status === 404)) return "false";
  const cure = isWrongSecret ? " invalid_client. Check DISCORD_CLIENT_SECRET" : "";
  throw new Error(`Discord refused an Activity's sign-in with ${status}${cure}`);
}

/** Asks Discord who is signing in to an Activity and where, as nothing that the page says can be trusted. */
export class ActivityCheck {
  readonly #credentials: Credentials;
  readonly #routes: Readonly<Record<"token" | "user" | "instance", DiscordRoute>>;
  /** The look-ups on their way, by instance. People who arrive together share one, as it counts against the bot's limit. */
  readonly #lookUps = new Map<string, Promise<Instance | NotVouched>>();

  constructor(credentials: Credentials) {
    const route = (): DiscordRoute => new DiscordRoute(credentials.apiUrl);
    this.#credentials = credentials;
    this.#routes = { token: route(), user: route(), instance: route() };
  }

  /** The code is traded first, so that a stranger never makes a request with the bot's token. */
  async vouch(code: string, instanceId: string): Promise<ActivityVerdict> {
    const granted = await this.#trade(code);
    if (typeof granted === "string") return granted;
    const accessToken = granted.access_token;
    const asUser = { authorization: `Bearer ${accessToken}` };
    const user = bodyOf<APIUser>(await this.#routes.user.send("/users/@me", asUser));
    if (typeof user === "string") return user;
    const instance = await this.#instanceWith(user.id, instanceId);
    if (typeof instance === "string") return instance;
    const visitor = {
      userId: user.id,
      name: user.global_name && !isBlank(user.global_name) ? user.global_name : user.username,
      guildId: instance.location.guild_id ?? null,
      channelId: instance.location.channel_id,
      audience: "others",
      locale: user.locale ?? "en-US",
    } as const;
    return { visitor, accessToken };
  }

  async #trade(code: string): Promise<RESTPostOAuth2AccessTokenResult | NotVouched> {
    const { clientId: client_id, clientSecret: client_secret } = this.#credentials;
    const body = new URLSearchParams({ client_id, client_secret, grant_type: "authorization_code", code });
    const request = { method: "POST", body, worksOnce: true };
    return bodyOf(await this.#routes.token.send(Routes.oauth2TokenExchange(), request));
  }

  async #instanceWith(userId: string, id: string): Promise<Instance | NotVouched> {
    const has = (found?: Instance | NotVouched): found is Instance =>
      typeof found === "object" && found.users.includes(userId);
    // A look-up that was already on its way may be from before the user joined.
    const onItsWay = this.#lookUps.get(id);
    const earlier = onItsWay && (await onItsWay);
    if (has(earlier)) return earlier;
    const found = await (this.#lookUps.get(id) ?? this.#lookUp(id));
    return found === "unavailable" || has(found) ? found : "false";
  }

  #lookUp(id: string): Promise<Instance | NotVouched> {
    const { clientId, token } = this.#credentials;
    const lookUp = this.#routes.instance
      .send(`/applications/${clientId}/activity-instances/${id}`, { authorization: `Bot ${token}` })
      .then(bodyOf<Instance>)
      .finally(() => this.#lookUps.delete(id));
    this.#lookUps.set(id, lookUp);
    return lookUp;
  }
}
