import { type APIApplication, type APIGatewayBotInfo, DiscordAPIError, REST, Routes } from "discord.js";
import { readApplication } from "./application.ts";
import type { Login } from "./connection.ts";
import { type Comparison, compareCommands, hasGlobalCopies, type Registration } from "./registration.ts";

/** Asks Discord about the bot. It only reads, and opens no gateway, so it uses up no login. */
export class Inspection {
  readonly #rest: REST;

  constructor({ token, apiUrl }: Pick<Login, "token" | "apiUrl">) {
    // Someone is waiting at a terminal, so a long rate limit is reported and not waited for.
    const rejectOnRateLimit = ({ retryAfter }: { retryAfter: number }): boolean => retryAfter > 5000;
    this.#rest = new REST({ timeout: 5000, retries: 1, rejectOnRateLimit, ...(apiUrl && { api: apiUrl }) });
    this.#rest.setToken(token);
  }

  /** What a login asks first. Null if Discord rejects the token. */
  async gateway(): Promise<APIGatewayBotInfo | null> {
    try {
      const gateway = (await this.#rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
      if (!gateway?.session_start_limit) throw new Error("the answer is not Discord's");
      return gateway;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 401) return null;
      throw error;
    }
  }

  application(): Promise<APIApplication> {
    return readApplication(this.#rest);
  }

  commands(registration: Registration): Promise<Comparison> {
    return compareCommands(this.#rest, registration);
  }

  hasGlobalCopies(registration: Registration): Promise<boolean> {
    return hasGlobalCopies(this.#rest, registration);
  }
}
