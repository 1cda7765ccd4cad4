import type { Credential, Welcome } from "../../protocol/messages.ts";
import type { ActivityClient } from "./activity.ts";
import type { CredentialStore } from "./credentials.ts";

/** Why an Activity is not signed in. Only a `silent` client may still answer. */
export interface ActivityProblem {
  readonly kind: "silent" | "refused" | "unconfirmed" | "signedOut";
  /** What Discord's client or the browser said. */
  readonly detail?: string;
}

const silenceMs = 6000;
/** With the pauses between them, about a quarter of a minute. */
const mostCodes = 8;

function detailOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error).slice(0, 200);
}

/** Inside Discord, who is playing is for Discord to say each time, so nothing is stored. */
export class ActivityCredentials implements CredentialStore {
  readonly refused = null;
  pass: Credential | null = null;
  discord: ActivityClient | undefined;
  #codes = 0;
  #isRefused = false;
  #isAuthorizing = false;

  async renew(report: (problem: ActivityProblem | undefined) => void): Promise<boolean> {
    if (this.#isAuthorizing) return false;
    if (this.#isRefused || this.#codes++ >= mostCodes) {
      report({ kind: this.#isRefused ? "signedOut" : "unconfirmed" });
      // The next call is the player's own wish to try again.
      this.#isRefused = false;
      this.#codes = 0;
      return false;
    }
    this.#isAuthorizing = true;
    report(undefined);
    const timer = setTimeout(() => report({ kind: "silent" }), silenceMs);
    try {
      this.discord ??= await (await import("./activity.ts")).shakeHands();
      this.pass = await this.discord.authorize();
      report(undefined);
    } catch (error) {
      report({ kind: "refused", detail: detailOf(error) });
    }
    clearTimeout(timer);
    this.#isAuthorizing = false;
    return this.pass !== null;
  }

  /** The server may have traded a code whatever it then answers. */
  sent(): void {
    if (this.pass && "activity" in this.pass) this.pass = null;
  }

  accept({ session, accessToken }: Welcome): void {
    this.pass = { session };
    // The server has already said who this is, so the games work even if Discord's client disagrees.
    if (accessToken) this.discord?.authenticate(accessToken).catch(() => null);
  }

  refuse(): void {
    this.pass = null;
    this.#isRefused = true;
  }
}
