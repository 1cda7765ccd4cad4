import {
  type APIUser,
  DiscordAPIError,
  REST,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from "discord.js";
import { isBlank } from "../services/players.ts";
import type { Vouched } from "../services/sign-ins.ts";
import type { Login } from "./connection.ts";

interface Instance {
  readonly users: readonly string[];
  readonly location: { readonly channel_id: string; readonly guild_id?: string | null };
}

interface Credentials extends Pick<Login, "token" | "apiUrl"> {
  readonly clientId: string;
  readonly clientSecret: string;
}

/** Asks Discord who is signing in to an Activity and where, as nothing that the page says can be trusted. */
export class ActivityCheck {
  readonly #credentials: Credentials;
  readonly #rest: REST;

  constructor(credentials: Credentials) {
    const { token, apiUrl } = credentials;
    this.#credentials = credentials;
    // Its own queue, so that strangers cannot hold up the bot's. A code works once, so nothing is repeated.
    const options = { timeout: 5000, retries: 0, rejectOnRateLimit: () => true };
    this.#rest = new REST({ ...options, ...(apiUrl && { api: apiUrl }) }).setToken(token);
  }

  /** Null if the code or the instance is false, or its user is not in it. */
  async vouch(code: string, instanceId: string): Promise<Vouched | null> {
    try {
      const accessToken = await this.#trade(code);
      const asUser = { auth: false, headers: { Authorization: `Bearer ${accessToken}` } };
      const user = (await this.#rest.get(Routes.user(), asUser)) as APIUser;
      const route = `/applications/${this.#credentials.clientId}/activity-instances/${instanceId}` as const;
      const { users, location } = (await this.#rest.get(route)) as Instance;
      if (!users.includes(user.id)) return null;
      const visitor = {
        userId: user.id,
        name: user.global_name && !isBlank(user.global_name) ? user.global_name : user.username,
        guildId: location.guild_id ?? null,
        channelId: location.channel_id,
        audience: "others",
        locale: user.locale ?? "en-US",
      } as const;
      return { visitor, accessToken };
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      if (error.code !== "invalid_client" && (error.status === 400 || error.status === 404)) return null;
      // Not the error itself, which holds the request and so the secret.
      const cure = error.code === "invalid_client" ? ". Check DISCORD_CLIENT_SECRET" : "";
      throw new Error(`Discord refused an Activity's sign-in with ${error.status} ${error.code}${cure}`);
    }
  }

  async #trade(code: string): Promise<string> {
    const { clientId: client_id, clientSecret: client_secret } = this.#credentials;
    const granted = await this.#rest.post(Routes.oauth2TokenExchange(), {
      auth: false,
      passThroughBody: true,
      headers: { "Content-Type": "application/x-www-form-urlencoded" },
      body: String(new URLSearchParams({ client_id, client_secret, grant_type: "authorization_code", code })),
    });
    return (granted as RESTPostOAuth2AccessTokenResult).access_token;
  }
}
