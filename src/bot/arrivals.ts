import {
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  SnowflakeUtil,
} from "discord.js";
import type { Logger } from "pino";
import { type Answerable, isAnswerable } from "./input.ts";
import { answerWithinMs, Lateness, type Verdict } from "./lateness.ts";

const dayMs = 24 * 60 * 60 * 1000;

const threadTypes: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** What is learnt from an interaction's packet. With no intents, the library drops the channel's type. */
interface Noted {
  readonly verdict: Verdict;
  readonly since: number;
  readonly isInThread: boolean;
}

/** Zero for an id that is nowhere near today: a stand-in's ids may only count. */
function madeAt(id: string, today: number): number {
  const time = SnowflakeUtil.timestampFrom(id);
  return Math.abs(time - today) < dayMs ? time : 0;
}

/** Hands on each interaction with how late it is, and logs the outages that make them late. */
export function watchArrivals(
  client: Client,
  logger: Logger,
  clock: (() => number) | undefined,
  receive: (interaction: Answerable, verdict: Verdict, isInThread: boolean) => void,
): void {
  const now = clock ?? (() => performance.now());
  const today = clock ?? Date.now;
  const lateness = new Lateness();
  const awaySince = new Map<number, number>();
  /** By token. The library holds interactions back until every shard is ready. */
  const held = new Map<string, Noted>();

  // The library reports each try to reconnect, several times a second.
  function noteAway(shard: number, err?: Error): void {
    if (awaySince.size === 0) logger.warn({ shard, ...(err && { err }) }, "Reconnecting to the gateway");
    if (!awaySince.has(shard)) awaySince.set(shard, now());
  }

  client.on(Events.ShardReconnecting, (shard) => noteAway(shard));
  client.on(Events.ShardError, (error, shard) => noteAway(shard, error));

  client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => {
    const leftAt = awaySince.get(shard);
    const awayMs = leftAt === undefined ? null : now() - leftAt;
    if (packet.t === GatewayDispatchEvents.InteractionCreate) {
      const verdict = lateness.judge(madeAt(packet.d.id, today()), now(), awayMs);
      held.set(packet.d.token, {
        verdict,
        since: now(),
        isInThread: threadTypes.includes(packet.d.channel?.type),
      });
    } else if (packet.t === GatewayDispatchEvents.Ready || packet.t === GatewayDispatchEvents.Resumed) {
      if (awaySince.delete(shard) && awaySince.size === 0)
        logger.info({ awayMs: Math.round(awayMs ?? 0) }, "Connected again");
    }
  });

  client.on(Events.InteractionCreate, (interaction) => {
    const noted = held.get(interaction.token);
    held.delete(interaction.token);
    if (!noted || !isAnswerable(interaction)) return;
    const { verdict, since, isInThread } = noted;
    const heldMs = Math.max(0, now() - since);
    const isDead = verdict.isDead || heldMs >= answerWithinMs;
    receive(interaction, { ...verdict, delayMs: verdict.delayMs + heldMs, isDead }, isInThread);
  });
}
