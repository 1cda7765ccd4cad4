import type { User } from "../../src/playground/discord/actor.ts";
import type { Fault } from "../../src/playground/discord/faults.ts";
import { type StandIn, type StandInOptions, startStandIn } from "../../src/playground/discord/index.ts";
import type { Violation } from "../../src/playground/discord/refusal.ts";
import { botUser, type LoggedRequest } from "../../src/playground/discord/world.ts";
import { type Answer, History, until } from "./discord/history.ts";
import { type Shown, show } from "./discord/shown.ts";
import { homeChannelId, homeGuildId, type Situation, TestUser } from "./discord/user.ts";

export { findButton, type ShownButton } from "./discord/shown.ts";
export { type Answer, homeChannelId, homeGuildId, type Shown, type TestUser, until };

export interface DiscordOptions extends StandInOptions {
  /** How long a deferred update may stay silent before it counts as bare. */
  readonly editWithinMs?: number;
}

export interface TestDiscord {
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's own user, for a user option. */
  readonly bot: User;
  readonly standIn: StandIn;
  readonly requests: readonly LoggedRequest[];
  /** A test should end with none, unless it breaks a rule on purpose. */
  readonly violations: readonly Violation[];
  user(person?: Partial<User> & Situation): TestUser;
  /** The message as it is now. */
  latest(message: Shown): Shown;
  /** Waits until the message, as it is now or after an edit, passes the test. */
  changed(message: Shown, test: (latest: Shown) => boolean): Promise<Shown>;
  /** The follow-ups so far, each as it was first sent. */
  followUps(answer: Answer): Shown[];
  /** `startAppOn` adds its bot here. */
  readonly bots: History["bots"];
  /** Waits until the bots in this process have finished what they were doing, and all have been silent for a moment. */
  idle(quietMs?: number): Promise<void>;
  failNext(fault: Fault): void;
  deleteMessage(message: Shown): void;
  /** Closes the gateway with a code, or with none cuts it as a broken network would. */
  dropGateway(code?: number): void;
  close(): Promise<void>;
}

/** Discord finds a server's shard from the bits of its id above the 22nd. */
export const serverOnShard = (shard: number): string => String((310_000_000_000n + BigInt(shard)) << 22n);

const firstUserId = 1400000000000000000n;

/** Starts the stand-in for a test. A user's action rejects if the bot breaks a rule in answering it. */
export async function startDiscord({
  editWithinMs = 300,
  ...options
}: DiscordOptions = {}): Promise<TestDiscord> {
  const standIn = await startStandIn({
    guilds: [{ id: homeGuildId, channelIds: [homeChannelId] }],
    // Discord allows three seconds, which a slow machine could miss.
    answerWithinMs: 30_000,
    ...options,
  });
  const history = new History(standIn, editWithinMs);
  const latest = (message: Shown): Shown => show(standIn.messages.get(message.id));
  let users = 0n;

  return {
    apiUrl: standIn.apiUrl,
    token: standIn.token,
    bot: botUser,
    standIn,
    requests: history.requests,
    violations: standIn.world.violations,
    user: ({ id = String(firstUserId + 10n * ++users), name = `Player ${users}`, bot, ...situation } = {}) =>
      new TestUser(history, { id, name, bot }, situation),
    latest,
    changed: (message, test) => until(() => test(latest(message)) && latest(message)),
    followUps: (answer) => history.writtenBy(answer.interactionId, "follow-up").map(show),
    bots: history.bots,
    idle: (quietMs = 50) => history.idle(quietMs),
    failNext: standIn.failNext,
    deleteMessage: (message) => standIn.messages.delete(message.id),
    dropGateway: (code) => standIn.gateway.disconnect(code),
    close: standIn.close,
  };
}
