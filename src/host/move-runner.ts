import type {
  AutoMove,
  Deadline,
  Fingerprint,
  Game,
  GameTypes,
  MoveContext,
  Seat,
  SeatResult,
} from "../games/contract.ts";
import type { Database } from "../storage/database.ts";
import type { MoveRow } from "../storage/games/tables.ts";
import type { SeatFingerprint } from "../storage/moderation/fingerprints.ts";
import type { Workers } from "../workers/pool.ts";
import { auditWin, copiedFrom } from "./audit.ts";
import { workOut } from "./auto-move.ts";
import { type BootTime, savedBootTime, skewMs } from "./clock.ts";
import type { EditedRow } from "./edited-row.ts";

export interface RunnerParts {
  readonly db: Database;
  readonly workers: Workers;
  readonly bootTime?: (() => BootTime) | undefined;
  now(): number;
}

/** Plays moves on a draft's hidden state by the game's rules, and collects what those have to save. */
export class MoveRunner<T extends GameTypes> {
  results: readonly SeatResult[] | null = null;
  readonly moves: MoveRow[] = [];
  readonly fingerprints: SeatFingerprint[] = [];
  readonly #game: Game<T>;
  readonly #parts: RunnerParts;
  readonly #row: EditedRow<T>;

  constructor(game: Game<T>, parts: RunnerParts, row: EditedRow<T>) {
    this.#game = game;
    this.#parts = parts;
    this.#row = row;
  }

  start(seats: number): void {
    const at = this.#parts.now();
    this.#row.advance({ status: "playing", started_at: at });
    this.#saveBootTime();
    this.#setState(this.#game.start(this.#row.setup, { seats, seed: this.#row.saved.seed, at }));
  }

  /** Plays a move, or gives the refusal of the rules. A timed game is first told if the clock has been set back. */
  apply(move: T["move"], turn: MoveContext): T["refusal"] | null {
    const { timing } = this.#game;
    if (!timing) return this.#record(move, turn);
    const now = this.#parts.now();
    const jumpMs = this.#clockJumpMs();
    const wasSetBack = (jumpMs ?? 0) < -skewMs || timing.movedAt(this.#row.state) > now + skewMs;
    if (wasSetBack) this.#record(timing.setBack, { seat: null, at: now });
    if (wasSetBack || jumpMs === null) this.#saveBootTime();
    // The last move may have arrived later than this one, or been dated by a machine that is a little ahead.
    return this.#record(move, { ...turn, at: Math.max(turn.at, timing.movedAt(this.#row.state)) });
  }

  applyOrThrow(move: T["move"], turn: MoveContext): void {
    const refusal = this.apply(move, turn);
    if (refusal) throw new Error(`${this.#game.name} refused a move of its own: ${refusal.code}`);
  }

  async playDeadline({ move, afterLeap }: Deadline<T["move"]>, now: number): Promise<void> {
    const wasCutShort = (this.#clockJumpMs() ?? 0) > skewMs;
    // Played now, not when it fell due: after downtime, the next turn gets its whole time.
    this.applyOrThrow((wasCutShort && afterLeap) || move, { seat: null, at: now });
    await this.playAutoMoves(null);
  }

  /** Tells a timed game if its last move is dated in the future, and says whether it was. */
  noteClockSetBack(now: number): boolean {
    const { timing } = this.#game;
    if (!timing || timing.movedAt(this.#row.state) <= now + skewMs) return false;
    this.#record(timing.setBack, { seat: null, at: now });
    return true;
  }

  keepFingerprints(seat: Seat): void {
    this.#addFingerprints(seat, this.#game.audit?.copyCheck?.fingerprints(this.#row.state, seat));
  }

  /** Before the commit, so that a held win is never on a board and no verdict can be lost. */
  async audit(seat: Seat, userId: string): Promise<void> {
    if (!this.#game.audit?.isDue(this.#row.state, seat)) return;
    const win = { row: this.#row.saved, state: this.#row.state, seat, userId, unsavedMoves: this.moves };
    const { hold, original } = await auditWin(this.#parts, this.#game, win);
    if (original) this.#row.setMetadata(copiedFrom(seat).entry(original));
    if (hold) this.#record(hold, { seat: null, at: this.moves.at(-1)?.played_at ?? this.#parts.now() });
  }

  /** The worker pool queues the thinking under the player who caused it, or else under the game. */
  async playAutoMoves(next: T["move"] | null, causedBy?: string | null): Promise<void> {
    const due = (): AutoMove<T["question"]> | null => this.#game.autoMove?.(this.#row.state, next) ?? null;
    for (let auto = due(); auto; auto = due()) {
      const move = await workOut(this.#parts.workers, this.#game, auto, causedBy ?? this.#row.saved.id);
      this.applyOrThrow(move, { seat: auto.seat, at: this.#parts.now() });
    }
  }

  #addFingerprints(seat: Seat, fingerprints: readonly Fingerprint[] = []): void {
    this.fingerprints.push(...fingerprints.map((fingerprint) => ({ ...fingerprint, seat })));
  }

  /** Plays a move by the rules and logs it, or gives their refusal. */
  #record(move: T["move"], turn: MoveContext): T["refusal"] | null {
    const step = this.#game.play(this.#row.state, move, turn);
    if ("refusal" in step) return step.refusal;
    const { seat } = turn;
    if (seat !== null)
      this.#addFingerprints(
        seat,
        this.#game.audit?.copyCheck?.newFingerprints(this.#row.state, step.state, seat),
      );
    this.#row.advance();
    this.#setState(step.state);
    const [game_id, { version }] = [this.#row.saved.id, this.#row];
    this.moves.push({ game_id, version, seat, move: JSON.stringify(move), played_at: turn.at });
    return null;
  }

  #setState(state: T["state"]): void {
    this.#row.setState(state);
    this.results = this.#game.outcome(state);
    this.#row.edits.deadline_at = this.#game.deadline?.(state)?.at ?? null;
    if (!this.results) return;
    this.#row.edits.status = "finished";
    this.#row.setMetadata(savedBootTime.entry(undefined));
  }

  #saveBootTime(): void {
    if (this.#game.timing) this.#row.setMetadata(savedBootTime.entry(this.#parts.bootTime?.()));
  }

  /** How far the clock has jumped ahead (or back, if negative). Null if the game was timed on another machine. */
  #clockJumpMs(): number | null {
    const [saved, current] = [savedBootTime.of(this.#row), this.#parts.bootTime?.()];
    return current && saved?.machine === current.machine ? current.at - saved.at : null;
  }
}
