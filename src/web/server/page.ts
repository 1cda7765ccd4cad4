import type { Logger } from "pino";
import type { Backpressure } from "../../common/backpressure.ts";
import { isRefusal, nullOn, Refusal } from "../../common/refusal.ts";
import { explain } from "../../i18n/wording/errors.ts";
import { sentencesFor } from "../../i18n/wording/language.ts";
import type { Backend } from "../../services/actor.ts";
import { saveOutcomeOf } from "../../services/faults.ts";
import { readLobbyOrView } from "../../services/play/game-lists.ts";
import type { SharedGame } from "../../services/play/lobbies.ts";
import { addPendingRequest } from "../../services/play/pending-requests.ts";
import { type SignedIn, signedIn } from "../../services/sign-in/index.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import type { Refused, RpcResponse, Update } from "../protocol/messages.ts";
import type { Allowances } from "./allowances.ts";
import { Follower } from "./follower.ts";
import type { Limits } from "./limits.ts";
import type { LiveGame } from "./live-game.ts";
import type { Routed } from "./router.ts";
import { shownGame } from "./shown.ts";
import type { Audiences } from "./watching/index.ts";

/** The most requests in one commit: few enough that other players are not held up. */
const largestBatch = 50;

export interface PageParts {
  readonly backend: Backend;
  readonly logger: Logger;
  readonly limits: Limits;
  readonly backpressure: Backpressure;
  readonly allowances: Allowances;
  readonly audiences: Audiences;
  now(): number;
}

/** Whose page it is. */
interface Owner {
  readonly userId: string;
  readonly sessionHash: string;
  readonly tab: string;
}

interface Received extends Routed {
  readonly tab: string;
  readonly arrivedAt: number;
  done(): void;
}

/** The code to close with when a page cannot be served. It sends its requests again either way. */
export function closeCodeFor(error: unknown): number {
  return saveOutcomeOf(error) || isRefusal(error, "busy") ? closeCodes.noDatabase : closeCodes.tryAgain;
}

interface Socket {
  send(update: Update | Buffer): void;
  close(code: number): void;
}

/** A page that has signed in. Its requests are answered in order, and between them it is told of changes. */
export class PageSession {
  readonly sessionHash: string;
  readonly #userId: string;
  readonly #tab: string;
  readonly #parts: PageParts;
  readonly #socket: Socket;
  readonly #follower: Follower;
  /** Requests stay at the head of this queue while they are being served. */
  readonly #unanswered: Received[] = [];
  #working: Promise<void> | null = null;
  #isClosed = false;

  constructor(parts: PageParts, socket: Socket, { userId, sessionHash, tab }: Owner) {
    this.#userId = userId;
    this.sessionHash = sessionHash;
    this.#tab = tab;
    this.#parts = parts;
    this.#socket = socket;
    this.#follower = new Follower(parts.backend, parts.audiences, {
      sessionHash,
      isBusy: () => this.#working !== null,
      wake: () => this.#wake(),
      send: socket.send,
    });
  }

  get unanswered(): number {
    return this.#unanswered.length;
  }

  receive(request: Routed): void {
    const { n, tab = this.#tab, input } = request;
    // With the input, so that no other move can claim the time of one that the database turned away.
    const key = `${tab}/${n}/${JSON.stringify(input)}`;
    const { arrivedAt, done } = addPendingRequest(this.#parts.backend, this.#userId, key);
    this.#unanswered.push({ arrivedAt, done, ...request, tab });
    this.#wake();
  }

  tellOnlookers(): void {
    this.#follower.tellOnlookers();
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
        const [next] = this.#unanswered;
        const mayBeFree = next?.route.isClick || this.unanswered === 1;
        const serve = (): Promise<void> => this.#serve();
        await (next ? this.#parts.allowances.run(this.#userId, mayBeFree, serve) : serve());
      } while (this.unanswered > 0 || this.#follower.outdated);
    } catch (error) {
      // The page comes back and sends the rest again. Their numbers tell which were saved.
      const level = isRefusal(error, "busy") ? "debug" : "error";
      this.#parts.logger[level]({ err: error }, "A page could not be served");
      this.#end(closeCodeFor(error));
    }
    this.#working = null;
  }

  async #serve(): Promise<void> {
    // The session is read for every batch, as any process may have ended it or changed the settings.
    const actor = await this.#readSession();
    if (!actor) this.#end(closeCodes.signedOut);
    else await (this.unanswered > 0 ? this.#answerNext(actor) : this.#catchUp(actor));
  }

  #readSession(): Promise<SignedIn | null> {
    const { backend, backpressure, limits } = this.#parts;
    const read = (): Promise<SignedIn | null> => signedIn(backend, this.sessionHash);
    return backpressure
      .start(this.#userId, read, { patienceMs: limits.firstReadMs })
      .catch((error: unknown) => {
        // A page that has gone cannot send its last click again.
        if (isRefusal(error, "busy") && this.#isClosed && this.unanswered > 0)
          return backpressure.start(this.#userId, read);
        throw error;
      });
  }

  #end(code: number): void {
    const dropped = this.#unanswered.splice(0);
    // After any other close they stay pending, and so keep their time of arrival when they are sent again.
    if (code === closeCodes.signedOut) for (const { done } of dropped) done();
    this.#follower.stop();
    this.#socket.close(code);
  }

  #nextBatch(): readonly [Received, ...Received[]] {
    const [first, ...later] = this.#unanswered.slice(0, largestBatch) as [Received, ...Received[]];
    const other = later.findIndex(
      ({ route, tab, input }) =>
        route !== first.route || tab !== first.tab || !route.belongTogether(first.input, input),
    );
    return [first, ...(other < 0 ? later : later.slice(0, other))];
  }

  async #answerNext(actor: SignedIn): Promise<void> {
    const batch = this.#nextBatch();
    const { live, route, tab, arrivedAt } = batch[0];
    const requestId = { tab, n: Math.max(...batch.map(({ n }) => n)) };
    const outcome = await route
      .run(Object.assign(actor, { requestId, arrivedAt }), batch)
      .catch((error: unknown) => ({ refused: this.#refusal(error, actor, live) }));
    for (const { done } of batch) done();
    const game = "refused" in outcome ? undefined : outcome.show;
    if (game !== undefined) await this.#follow(actor, live, game);
    this.#unanswered.splice(0, batch.length);
    const answers = batch.map(
      ({ n }, place): RpcResponse =>
        "refused" in outcome ? { n, ...outcome } : { n, value: outcome.value[place] },
    );
    const shown = game ? shownGame(actor, live, game) : undefined;
    this.#socket.send({ type: "update", now: this.#parts.now(), shown, answers });
  }

  async #catchUp(actor: SignedIn): Promise<void> {
    const { outdated } = this.#follower;
    if (!outdated) return;
    const { live, id } = outdated;
    const game = await readLobbyOrView(actor, live.hosted, id).catch(
      nullOn("gone", "damaged", "not-seated", "server-lapsed"),
    );
    await this.#follow(actor, live, game);
    const shown = game && shownGame(actor, live, game);
    this.#socket.send({ type: "update", now: this.#parts.now(), shown, answers: [] });
  }

  async #follow(actor: SignedIn, live: LiveGame, game: SharedGame | null): Promise<void> {
    if (game && !this.#isClosed) await this.#follower.follow(actor, live, game);
    else this.#follower.stop();
  }

  /** A fault of the database is thrown on, as the request may well work when it is sent again. */
  #refusal(error: unknown, actor: SignedIn, live: LiveGame): Refused {
    if (saveOutcomeOf(error)) throw error;
    const say = sentencesFor(actor, actor.locale);
    const own = error instanceof Refusal ? live.explain?.(error, say) : null;
    const reason = error instanceof Refusal ? error.reason : { code: "failed" };
    return { reason, text: own ?? explain(error, say, this.#parts.logger).sentence };
  }
}
