import { randomBytes } from "node:crypto";
import { type APIMessage, type REST, Routes } from "discord.js";
import type { Screen, Turns } from "../commands/contract.ts";
import type { GameFeature } from "../commands/game-feature.ts";
import { KeyedQueue } from "../queue.ts";
import { nullOn } from "../refusal.ts";
import type { Backend } from "../services/actor.ts";
import { firstReadsAtOnce } from "../services/capacity.ts";
import { gameChanges } from "../services/changes.ts";
import {
  claimMention,
  gamesOnTheClock,
  type MentionWork,
  notePosted,
  type Reach,
} from "../services/turn-mentions.ts";
import { isForbidden, isGone } from "./errors.ts";
import { payloadOf } from "./payload.ts";
import type { Handle, Webhook } from "./webhook.ts";

/** A game that may need a mention posted or removed. */
interface Watched {
  readonly id: string;
  readonly feature: GameFeature;
  /** The newest in each channel, as a hand can be played from anywhere. */
  readonly tokens: Map<string, Webhook>;
  mentions: readonly { readonly turn: string; readonly handle: Handle }[];
  dueAt: number | null;
  unsubscribe?(): void;
}

/** An interaction that has just been answered with a screen of the game. */
export interface Answered extends NonNullable<Reach["press"]> {
  /** Null where Discord would make a follow-up private. */
  readonly webhook: Webhook | null;
  /** The message that was pressed. */
  readonly handle: Handle | null;
}

/** After a move, its own answer goes first, then any process with a token, and only then one with none. */
const waitMs = { withToken: 1000, without: 4000 };

/**
 * Mentions the player whom a game waits for, and removes the mention when they have moved. It follows up the
 * game's newest interaction. With no token left, it posts as the bot, if the bot may.
 */
export class TurnMentions {
  /** The bot's own, once it has logged in. */
  #rest: REST | null = null;
  readonly #backend: Backend;
  readonly #now: () => number;
  readonly #features: readonly GameFeature[];
  readonly #watched = new Map<string, Watched>();
  readonly #queue = new KeyedQueue();
  /** After a start, every game on the clock falls due at once. */
  readonly #claims: KeyedQueue;

  constructor(backend: Backend, features: readonly GameFeature[], now: () => number) {
    this.#now = now;
    this.#backend = backend;
    this.#claims = new KeyedQueue(firstReadsAtOnce(backend));
    this.#features = features.filter(({ mentionScreen }) => mentionScreen);
    gameChanges(backend).onSaved(({ gameName, id, mode }) => {
      const feature = this.#featureOf(gameName);
      if (feature?.hosted.modes[mode] === "lobby") this.#checkSoon(this.#watch(feature, id));
    });
  }

  async start(rest: REST): Promise<void> {
    this.#rest = rest;
    for (const feature of this.#features)
      for (const id of await gamesOnTheClock(this.#backend, feature.hosted))
        this.#checkSoon(this.#watch(feature, id));
  }

  async answered(
    { gameName, gameId, mentionOf }: Turns,
    { webhook, handle, ...press }: Answered,
  ): Promise<void> {
    const feature = this.#featureOf(gameName);
    if (!feature) return;
    const game = this.#watch(feature, gameId);
    if (webhook && press.channelId) game.tokens.set(press.channelId, webhook);
    if (handle && mentionOf) {
      const others = game.mentions.filter((mention) => mention.handle.messageId !== handle.messageId);
      game.mentions = [...others, { turn: mentionOf, handle }];
    }
    let seen = -1;
    game.unsubscribe ??= gameChanges(this.#backend).subscribe(gameId, (version) => {
      if (version > seen) this.#checkSoon(game);
      seen = version;
    });
    await this.#check(game, press);
  }

  /** Starts the checks that are due, and lets go of games that it can do nothing more for. */
  sweep(): Promise<void>[] {
    const now = this.#now();
    return [...this.#watched.values()].flatMap((game) => {
      this.#dropExpired(game);
      if (game.dueAt !== null) return game.dueAt <= now ? this.#check(game) : [];
      if (game.tokens.size > 0 || game.mentions.length > 0) return [];
      game.unsubscribe?.();
      this.#watched.delete(game.id);
      return [];
    });
  }

  #featureOf(gameName: string): GameFeature | undefined {
    return this.#features.find(({ hosted }) => hosted.rules.name === gameName);
  }

  #watch(feature: GameFeature, id: string): Watched {
    const game = this.#watched.get(id) ?? { id, feature, tokens: new Map(), mentions: [], dueAt: null };
    this.#watched.set(id, game);
    return game;
  }

  #checkSoon(game: Watched): void {
    this.#checkBy(game, this.#now() + waitMs[game.tokens.size > 0 ? "withToken" : "without"]);
  }

  #checkBy({ feature, id }: Watched, time: number): void {
    const game = this.#watch(feature, id);
    game.dueAt = Math.min(game.dueAt ?? time, time);
  }

  #dropExpired(game: Watched): void {
    const now = this.#now();
    for (const [channelId, { expiresAt, mayFollowUp }] of game.tokens)
      if (expiresAt <= now || !mayFollowUp) game.tokens.delete(channelId);
    game.mentions = game.mentions.filter(({ handle }) => handle.expiresAt > now);
  }

  #check(game: Watched, press?: Reach["press"]): Promise<void> {
    game.dueAt = null;
    return this.#queue.run(game.id, async () => {
      const work = await this.#claims.run(press ? "pressed" : "due", () => this.#claim(game, press));
      if (work?.askAgainAt)
        this.#checkBy(game, work.askAgainAt + (game.tokens.size > 0 ? 0 : waitMs.without));
      await Promise.all([this.#removeOutdated(game, work), work && this.#post(game, work)]);
    });
  }

  #claim(game: Watched, press: Reach["press"]): Promise<MentionWork | null> {
    this.#dropExpired(game);
    const reach = { channelIds: [...game.tokens.keys()], press };
    return claimMention(this.#backend, game.feature.hosted, game.id, reach).catch(
      nullOn("gone", "damaged", "newer-format"),
    );
  }

  async #removeOutdated(game: Watched, work: MentionWork | null): Promise<void> {
    const outdated = game.mentions.filter(({ turn }) => turn !== work?.turn);
    game.mentions = game.mentions.filter((mention) => !outdated.includes(mention));
    const removals: Promise<unknown>[] = outdated.map(({ handle }) => handle.remove());
    const hasToken = outdated.some(({ handle }) => handle.messageId === work?.outdatedId);
    if (work?.outdatedId && work.channelId && work.mayPost && !hasToken && this.#rest)
      removals.push(this.#rest.delete(Routes.channelMessage(work.channelId, work.outdatedId)));
    await Promise.all(removals.map((removal) => removal.catch(nullIfOutOfReach)));
  }

  async #post(game: Watched, { mention, channelId }: MentionWork): Promise<void> {
    const shown = mention && game.feature.mentionScreen?.(mention);
    if (!mention || !shown || !channelId) return;
    const screen = { ...shown, ping: mention.userId };
    const handle = await game.tokens.get(channelId)?.followUp(screen, false);
    // Discord has shown it to the one who pressed, and to nobody else.
    if (handle?.isPrivate) return handle.remove();
    if (handle) game.mentions = [...game.mentions, { turn: mention.turn, handle }];
    const messageId = handle?.messageId ?? (await this.#postAsBot(channelId, screen));
    if (messageId) await notePosted(this.#backend, game.feature.hosted, mention, messageId);
  }

  async #postAsBot(channelId: string, screen: Screen): Promise<string | undefined> {
    // The nonce keeps the library's retry from posting it twice.
    const body = {
      ...payloadOf(screen, false).body,
      nonce: randomBytes(12).toString("hex"),
      enforce_nonce: true,
    };
    const posted = await this.#rest
      ?.post(Routes.channelMessages(channelId), { body })
      .catch(nullIfOutOfReach);
    return (posted as APIMessage | null | undefined)?.id;
  }
}

function nullIfOutOfReach(error: unknown): null {
  if (isGone(error) || isForbidden(error)) return null;
  throw error;
}
