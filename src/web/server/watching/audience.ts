import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { nullIfUnreadable } from "../../../common/refusal.ts";
import { chunks } from "../../../games/lists.ts";
import { clamp } from "../../../games/numbers.ts";
import type { Actor } from "../../../services/actor.ts";
import { readLobbyOrView } from "../../../services/play/game-lists.ts";
import { stillOnTheirServers } from "../../../services/sign-in/index.ts";
import { isWatchable } from "../../../services/watching/access.ts";
import type { Update } from "../../protocol/messages.ts";
import type { ShownGame } from "../../protocol/shown.ts";
import type { LiveGame } from "../live-game.ts";
import { shownGame } from "../shown.ts";

/** For the player's own answer to get through the proxy before the crowd's updates do. */
const headStartMs = 10;
/** A broadcast is followed by a pause this many times as long. Moves that come meanwhile are sent as one. */
const restFactor = 5;
const restMs = { least: 20, most: 250 };
/** How many pages are sent to before the players' requests get a turn. */
const pagesInOneTurn = 25;

/** A page that follows a game in which its viewer has no seat. */
export interface Onlooker {
  readonly userId: string;
  readonly sessionHash: string;
  /** Sends it an update that is serialised already. */
  show(game: Pick<ShownGame, "version" | "onlookers">, update: Buffer): void;
  /** Has it read its own session and view. */
  catchUp(): void;
}

/**
 * The onlookers of one game in one channel. Their view is read and serialised once for all of them. Whenever that
 * view may not be right for a page, the page reads its own, so this class decides nothing about access.
 */
export class Audience {
  readonly onlookers = new Set<Onlooker>();
  readonly #anyone: Actor;
  readonly #live: LiveGame;
  readonly #gameId: string;
  #isBehind = false;
  #isSending = false;

  constructor(anyone: Actor, live: LiveGame, gameId: string) {
    this.#anyone = anyone;
    this.#live = live;
    this.#gameId = gameId;
  }

  gameChanged(): void {
    this.#isBehind = true;
    if (!this.#isSending) void this.#keepUp();
  }

  /** Hiding a player, or making their games private, changes no game, so no subscription tells of it. */
  async checkAccess(): Promise<void> {
    const { backend } = this.#anyone;
    const { hosted } = this.#live;
    const game = await backend.host.load(hosted.rules, this.#gameId).catch(nullIfUnreadable);
    if (game && !(await isWatchable(backend, hosted, game)))
      for (const onlooker of this.onlookers) onlooker.catchUp();
  }

  async #keepUp(): Promise<void> {
    this.#isSending = true;
    await sleep(headStartMs);
    while (this.#isBehind && this.onlookers.size > 0) {
      this.#isBehind = false;
      const start = performance.now();
      await this.#broadcast().catch(() => {
        // Each page meets the refusal or the fault for itself, and deals with it.
        for (const onlooker of this.onlookers) onlooker.catchUp();
      });
      const earnedMs = restFactor * (performance.now() - start);
      await sleep(clamp(earnedMs, restMs.least, restMs.most), null, { ref: false });
    }
    this.#isSending = false;
  }

  async #broadcast(): Promise<void> {
    const { backend } = this.#anyone;
    const pages = [...this.onlookers];
    const [game, sessions] = await Promise.all([
      readLobbyOrView(this.#anyone, this.#live.hosted, this.#gameId),
      stillOnTheirServers(
        backend,
        pages.map(({ sessionHash }) => sessionHash),
      ),
    ]);
    const shown = shownGame(this.#anyone, this.#live, game);
    const update: Update = { type: "update", now: backend.now(), shown, answers: [] };
    const bytes = Buffer.from(JSON.stringify(update));
    const players = new Set(game.participants.map(({ userId }) => userId));
    for (const some of chunks(pages, pagesInOneTurn)) {
      for (const page of some.filter((it) => this.onlookers.has(it))) {
        if (sessions.has(page.sessionHash) && !players.has(page.userId)) page.show(shown, bytes);
        else page.catchUp();
      }
      await nextTurn();
    }
  }
}
