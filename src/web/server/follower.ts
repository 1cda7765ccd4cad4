import type { Actor, Backend } from "../../services/actor.ts";
import { gameChanges } from "../../services/play/changes.ts";
import type { SharedGame } from "../../services/play/lobbies.ts";
import type { Update } from "../protocol/messages.ts";
import type { LiveGame } from "./live-game.ts";
import type { Audiences, Membership } from "./watching/index.ts";

interface Followed {
  readonly live: LiveGame;
  readonly id: string;
  readonly unsubscribe: () => void;
  /** The versions that the page has been sent, and that the game is known to have. */
  shown: number;
  latest: number;
  /** The number of onlookers that the page has been sent. */
  onlookers: number;
  /** Set while the viewer has no seat, and so gets the game's changes from its audience. */
  audience: Membership | null;
  /** The page has to read the game for itself, audience or not. */
  mustRead: boolean;
}

interface FollowingPage {
  readonly sessionHash: string;
  /** Whether it is serving a request, whose answer an update must not overtake. */
  isBusy(): boolean;
  wake(): void;
  send(update: Update | Buffer): void;
}

/** Knows which game a page shows, and whether the page is behind it. */
export class Follower {
  readonly #backend: Backend;
  readonly #audiences: Audiences;
  readonly #page: FollowingPage;
  #game: Followed | null = null;

  constructor(backend: Backend, audiences: Audiences, page: FollowingPage) {
    this.#backend = backend;
    this.#audiences = audiences;
    this.#page = page;
  }

  /** The game, if the page has to read it again. */
  get outdated(): Pick<Followed, "live" | "id"> | null {
    const game = this.#game;
    return game && (game.mustRead || (!game.audience && game.latest > game.shown)) ? game : null;
  }

  /** Notes that the page is being sent this game. */
  async follow(
    actor: Actor,
    live: LiveGame,
    { id, version, participants, onlookers }: SharedGame,
  ): Promise<void> {
    const isNew = this.#game?.id !== id;
    const game = (!isNew && this.#game) || this.#subscribe(live, id, version);
    Object.assign(game, { shown: version, onlookers, mustRead: false });
    if (participants.some(({ userId }) => userId === actor.userId)) {
      game.audience?.leave();
      game.audience = null;
    } else game.audience ??= this.#joinAudience(actor, game);
    // It may have changed between being read and being subscribed to.
    if (isNew) await gameChanges(this.#backend).poll([id]);
    else if (game.latest > game.shown) game.audience?.gameChanged();
  }

  stop(): void {
    this.#game?.unsubscribe();
    this.#game?.audience?.leave();
    this.#game = null;
  }

  /** Sends the number of onlookers, if it has changed. */
  tellOnlookers(): void {
    const game = this.#game;
    if (!game || this.#page.isBusy()) return;
    const onlookers = this.#backend.onlookers.of(game.id);
    if (onlookers === game.onlookers) return;
    game.onlookers = onlookers;
    this.#page.send({ type: "update", now: this.#backend.now(), onlookers, answers: [] });
  }

  #subscribe(live: LiveGame, id: string, version: number): Followed {
    this.stop();
    const onChange = (latest: number): void => {
      game.latest = Math.max(game.latest, latest);
      if (game.latest <= game.shown) return;
      if (game.audience) game.audience.gameChanged();
      else this.#page.wake();
    };
    const unsubscribe = gameChanges(this.#backend).subscribe(id, onChange, () => this.#readAgain(game));
    const game: Followed = {
      live,
      id,
      unsubscribe,
      shown: version,
      latest: version,
      onlookers: 0,
      audience: null,
      mustRead: false,
    };
    this.#game = game;
    return game;
  }

  #readAgain(game: Followed): void {
    game.mustRead = true;
    this.#page.wake();
  }

  #joinAudience(actor: Actor, game: Followed): Membership {
    return this.#audiences.join(actor, game.live, game.id, {
      userId: actor.userId,
      sessionHash: this.#page.sessionHash,
      catchUp: () => this.#readAgain(game),
      show: ({ version, onlookers }, update) => {
        if (version <= game.shown) return;
        if (this.#page.isBusy()) return this.#readAgain(game);
        Object.assign(game, { shown: version, onlookers });
        this.#page.send(update);
      },
    });
  }
}
