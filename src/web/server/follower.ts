import type { GameChanges } from "../../services/changes.ts";
import type { LiveGame } from "./live-game.ts";

interface Followed {
  readonly live: LiveGame;
  readonly id: string;
  readonly unsubscribe: () => void;
  /** The versions that the page has been sent, and that the game is known to have. */
  shown: number;
  latest: number;
}

/** Knows which game a page shows, and whether the page is behind it. */
export class Follower {
  readonly #changes: GameChanges;
  readonly #onChange: () => void;
  #game: Followed | null = null;

  constructor(changes: GameChanges, onChange: () => void) {
    this.#changes = changes;
    this.#onChange = onChange;
  }

  /** The game, if it has moved on from what the page was sent. */
  get outdated(): Pick<Followed, "live" | "id"> | null {
    return this.#game && this.#game.latest > this.#game.shown ? this.#game : null;
  }

  async follow(live: LiveGame, id: string, version: number): Promise<void> {
    if (this.#game?.id === id) {
      this.#game.shown = version;
      return;
    }
    this.stop();
    const unsubscribe = this.#changes.subscribe(id, (latest) => {
      game.latest = Math.max(game.latest, latest);
      if (game.latest > game.shown) this.#onChange();
    });
    const game: Followed = { live, id, unsubscribe, shown: version, latest: version };
    this.#game = game;
    // It may have changed between being read and being subscribed to.
    await this.#changes.poll([id]);
  }

  stop(): void {
    this.#game?.unsubscribe();
    this.#game = null;
  }
}
