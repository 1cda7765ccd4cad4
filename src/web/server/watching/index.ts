import { setImmediate as nextTurn } from "node:timers/promises";
import type { Actor } from "../../../services/actor.ts";
import { anyoneIn } from "../../../services/watching/anyone.ts";
import type { LiveGame } from "../live-game.ts";
import { Audience, type Onlooker } from "./audience.ts";

export interface Membership {
  gameChanged(): void;
  leave(): void;
}

/** Every audience of this process. */
export class Audiences {
  readonly #all = new Map<string, { readonly gameId: string; readonly audience: Audience }>();

  /** The actor must have been let in to watch the game. */
  join(actor: Actor, live: LiveGame, gameId: string, onlooker: Onlooker): Membership {
    const key = `${gameId}/${actor.guildId}/${actor.channelId}`;
    const audience = this.#all.get(key)?.audience ?? new Audience(anyoneIn(actor), live, gameId);
    this.#all.set(key, { gameId, audience });
    audience.onlookers.add(onlooker);
    return {
      gameChanged: () => audience.gameChanged(),
      leave: () => {
        if (audience.onlookers.delete(onlooker) && audience.onlookers.size === 0) this.#all.delete(key);
      },
    };
  }

  async checkAccess(): Promise<void> {
    for (const { audience } of [...this.#all.values()]) {
      await audience.checkAccess();
      await nextTurn();
    }
  }

  /** By game. Someone with several tabs counts once. */
  counts(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { gameId, audience } of this.#all.values()) {
      const people = new Set([...audience.onlookers].map(({ userId }) => userId));
      counts.set(gameId, (counts.get(gameId) ?? 0) + people.size);
    }
    return counts;
  }
}
