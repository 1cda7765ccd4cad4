import { setImmediate as endOfTurn } from "node:timers/promises";
import type { Logger } from "pino";
import { explain } from "../../commands/boundary.ts";
import { sentencesFor } from "../../commands/preferences.ts";
import { isRefusal, nullOn, Refusal } from "../../refusal.ts";
import type { Backend } from "../../services/actor.ts";
import { gameChanges } from "../../services/changes.ts";
import { fateOf } from "../../services/faults.ts";
import { lookAt } from "../../services/game-lists.ts";
import type { SharedGame } from "../../services/lobbies.ts";
import { type SignedIn, signedIn } from "../../services/sign-ins.ts";
import type { WaitingLine } from "../../waiting-line.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import type { Answer, Refused, Update } from "../protocol/messages.ts";
import { Follower } from "./follower.ts";
import type { Limits } from "./limits.ts";
import type { LiveGame } from "./live-game.ts";
import type { Routed } from "./router.ts";
import { shownGame } from "./shown.ts";

/** Small enough that one commit holds nobody else up. */
const largestBatch = 50;

let gathering: Promise<void> | null = null;

/**
 * Resolves for all the pages that one turn of the event loop has heard from, together. They then take each
 * step one after another, which costs less than each going the whole way alone.
 */
function gathered(): Promise<void> {
  gathering ??= endOfTurn().then(() => {
    gathering = null;
  });
  return gathering;
}

export interface PageParts {
  readonly backend: Backend;
  readonly logger: Logger;
  readonly limits: Limits;
  /** Shared by all pages, so that a crowd waits here and not half-way through its requests. */
  readonly firstReads: WaitingLine;
  now(): number;
}

interface Line {
  send(update: Update): void;
  close(code: number): void;
}

/** A page that has signed in. Its requests are answered in order, and between them it is told of changes. */
export class Page {
  readonly sessionHash: string;
  readonly #tab: string;
  readonly #parts: PageParts;
  readonly #line: Line;
  readonly #follower: Follower;
  /** Those at its head stay in it while they are being served. */
  readonly #unanswered: Routed[] = [];
  #working: Promise<void> | null = null;
  #isClosed = false;

  constructor(parts: PageParts, line: Line, sessionHash: string, tab: string) {
    this.sessionHash = sessionHash;
    this.#tab = tab;
    this.#parts = parts;
    this.#line = line;
    this.#follower = new Follower(gameChanges(parts.backend), () => this.#wake());
  }

  get unanswered(): number {
    return this.#unanswered.length;
  }

  receive(request: Routed): void {
    this.#unanswered.push(request);
    this.#wake();
  }

  /** Whatever has arrived is still played, as its player may have closed the tab on their last click. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#follower.stop();
    await this.#working;
  }

  #wake(): void {
    this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    try {
      do {
        // Before every batch: SQLite never yields, so a backlog would hold up the whole process.
        await gathered();
        // Anew each time: the session may have ended, or the settings changed, in any process.
        const actor = await this.#readSession();
        if (!actor) this.#end(closeCodes.signedOut);
        else await (this.unanswered > 0 ? this.#answerNext(actor) : this.#catchUp(actor));
      } while (this.unanswered > 0 || this.#follower.outdated);
    } catch (error) {
      // The page comes back and sends the rest again. Their numbers tell which were saved.
      const level = isRefusal(error, "busy") ? "debug" : "error";
      this.#parts.logger[level]({ err: error }, "A page could not be served");
      this.#end(closeCodes.tryAgain);
    }
    this.#working = null;
  }

  #readSession(): Promise<SignedIn | null> {
    const { backend, firstReads, limits } = this.#parts;
    const read = (): Promise<SignedIn | null> => signedIn(backend, this.sessionHash);
    return firstReads.run(read, limits.firstReadMs).catch((error: unknown) => {
      // A page that has gone cannot send its last click again.
      if (isRefusal(error, "busy") && this.#isClosed && this.unanswered > 0) return firstReads.run(read);
      throw error;
    });
  }

  #end(code: number): void {
    this.#unanswered.length = 0;
    this.#follower.stop();
    this.#line.close(code);
  }

  #nextBatch(): readonly [Routed, ...Routed[]] {
    const [first, ...later] = this.#unanswered.slice(0, largestBatch) as [Routed, ...Routed[]];
    const other = later.findIndex(
      ({ route, input }) => route !== first.route || !route.belongTogether(first.input, input),
    );
    return [first, ...(other < 0 ? later : later.slice(0, other))];
  }

  async #answerNext(actor: SignedIn): Promise<void> {
    const batch = this.#nextBatch();
    const { live, route } = batch[0];
    const numbered = { tab: this.#tab, n: Math.max(...batch.map(({ n }) => n)) };
    const outcome = await route
      .run(Object.assign(actor, { numbered }), batch)
      .catch((error: unknown) => ({ refused: this.#refusal(error, actor, live) }));
    const game = "refused" in outcome ? undefined : outcome.show;
    if (game !== undefined) await this.#follow(live, game);
    this.#unanswered.splice(0, batch.length);
    const answers = batch.map(
      ({ n }, place): Answer =>
        "refused" in outcome ? { n, ...outcome } : { n, value: outcome.value[place] },
    );
    const shown = game ? shownGame(actor, live, game) : undefined;
    this.#line.send({ type: "update", now: this.#parts.now(), shown, answers });
  }

  async #catchUp(actor: SignedIn): Promise<void> {
    const { outdated } = this.#follower;
    if (!outdated) return;
    const { live, id } = outdated;
    const game = await lookAt(actor, live.hosted, id).catch(nullOn("gone", "damaged", "not-seated"));
    await this.#follow(live, game);
    const shown = game && shownGame(actor, live, game);
    if (shown) this.#line.send({ type: "update", now: this.#parts.now(), shown, answers: [] });
  }

  async #follow(live: LiveGame, game: SharedGame | null): Promise<void> {
    if (game && !this.#isClosed) await this.#follower.follow(live, game.id, game.version);
    else this.#follower.stop();
  }

  /** A fault of the database is thrown on, as the request may well work when it is sent again. */
  #refusal(error: unknown, actor: SignedIn, live: LiveGame): Refused {
    if (fateOf(error)) throw error;
    const say = sentencesFor(actor, actor.locale);
    const own = error instanceof Refusal ? live.explain?.(error, say) : null;
    const reason = error instanceof Refusal ? error.reason : { code: "failed" };
    return { reason, text: own ?? explain(error, say, this.#parts.logger).sentence };
  }
}
