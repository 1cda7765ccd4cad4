import {
  type APIInteraction,
  ChannelType,
  type Client,
  ComponentType,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  InteractionType,
  SnowflakeUtil,
} from "discord.js";
import type { Logger } from "pino";
import { createTokenRest, type TokenRest } from "../delivery/token-rest.ts";
import { type Answerable, isAnswerable } from "./input.ts";
import { answerWithinMs, type Delay, Lateness } from "./lateness.ts";

const dayMs = 24 * 60 * 60 * 1000;

const threadTypes: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export interface Arrival {
  readonly interaction: Answerable;
  readonly delay: Delay;
  /** Read from the raw packet: with no intents, the library drops the channel's type. */
  readonly isInThread: boolean;
  readonly rest: TokenRest;
}

/** Zero for an id that is nowhere near today: a stand-in's ids may only count. */
function madeAt(id: string, today: number): number {
  const time = SnowflakeUtil.timestampFrom(id);
  return Math.abs(time - today) < dayMs ? time : 0;
}

/**
 * A press comes with a copy of its whole message. Nothing reads the rows of a pressed button's, and the library
 * would build an object for each of their controls and hold them until the answer has gone.
 */
function dropRows(interaction: APIInteraction): void {
  if (interaction.type !== InteractionType.MessageComponent) return;
  const { data, message } = interaction;
  if (data.component_type === ComponentType.Button)
    message.components = message.components?.filter(({ type }) => type !== ComponentType.ActionRow) ?? [];
}

/** Hands on each interaction with how late it is, and logs the outages that make them late. */
export function watchArrivals(
  client: Client,
  logger: Logger,
  clock: (() => number) | undefined,
  receive: (arrival: Arrival) => void,
): void {
  const now = clock ?? (() => performance.now());
  const today = clock ?? Date.now;
  const rest = createTokenRest(client.rest.options);
  const lateness = new Lateness();
  const awaySince = new Map<number, number>();
  /** By token. The library holds interactions back until every shard is ready. */
  const held = new Map<string, { delay: Delay; since: number; isInThread: boolean }>();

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
      dropRows(packet.d);
      const delay = lateness.judge(madeAt(packet.d.id, today()), now(), awayMs);
      held.set(packet.d.token, {
        delay,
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
    const { delay, since, isInThread } = noted;
    const heldMs = Math.max(0, now() - since);
    const isDead = delay.isDead || heldMs >= answerWithinMs;
    receive({ interaction, delay: { ...delay, delayMs: delay.delayMs + heldMs, isDead }, isInThread, rest });
  });
}
