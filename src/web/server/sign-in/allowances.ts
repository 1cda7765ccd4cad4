import { LRUCache } from "lru-cache";
import type { PendingLaunch } from "../../../services/sign-in/index.ts";
import type { Limits } from "../limits.ts";
import { RateLimit } from "../rate-limit.ts";

const mostRemembered = 10_000;

/**
 * Only Discord can tell a false sign-in from a true one, and it bans an address that makes too many bad requests. So
 * each sign-in draws on an allowance, which is that of a Discord account wherever one is known to be behind it.
 * Strangers share what is left.
 */
export class SignInAllowances {
  readonly #limits: Limits;
  readonly #ofStrangers: RateLimit;
  readonly #ofAccounts = new LRUCache<string, RateLimit>({ max: mostRemembered });
  /** The first player that Discord confirmed in each instance. */
  readonly #openers = new LRUCache<string, string>({ max: mostRemembered });
  /** Who has just pressed Open in Discord, by channel. */
  #launchers = new Map<string | null, string>();

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#ofStrangers = new RateLimit(limits.strangerSignInsPerSecond, limits.sharedSignInBurst);
  }

  expect(launches: readonly PendingLaunch[]): void {
    this.#launchers = new Map(launches.map(({ channelId, userId }) => [channelId, userId]));
  }

  confirm(instanceId: string, userId: string): void {
    if (!this.#openers.has(instanceId)) this.#openers.set(instanceId, userId);
  }

  /** `signedUser` is what the proxy's signature says. */
  of(instanceId: string, signedUser: string | null): RateLimit {
    const { ownSignInBurst, sharedSignInBurst } = this.#limits;
    if (signedUser) return this.#ofAccount(`user ${signedUser}`, ownSignInBurst);
    // An instance's id ends in its channel's.
    const opener = this.#openers.get(instanceId) ?? this.#launchers.get(instanceId.split("-").at(-1) ?? "");
    if (opener) return this.#ofAccount(`opener ${opener}`, sharedSignInBurst);
    return signedUser === null ? this.#ofStrangers : this.#ofAccount("signed", sharedSignInBurst);
  }

  #ofAccount(key: string, burst: number): RateLimit {
    const allowance = this.#ofAccounts.get(key) ?? new RateLimit(this.#limits.accountSignInsPerSecond, burst);
    this.#ofAccounts.set(key, allowance);
    return allowance;
  }
}
