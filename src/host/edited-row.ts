import type { Game, GameTypes } from "../games/contract.ts";
import { parseJsonObject } from "../storage/engine/json.ts";
import type { Metadata } from "../storage/games/metadata.ts";
import type { GameRow } from "../storage/games/tables.ts";
import type { ParsedGames } from "./parsed-games.ts";

/** A game's row with a draft's changes to it, and the values of its JSON columns. */
export class EditedRow<T extends GameTypes> {
  readonly saved: GameRow;
  readonly edits: Partial<GameRow> = {};
  readonly #parsed: ParsedGames;
  #setup: T["setup"];
  #state: T["state"] | null;
  #metadata: Metadata;

  /** Throws if what was saved does not fit the game's schemas. */
  constructor(game: Game<T>, saved: GameRow, parsed: ParsedGames) {
    const { id, setup, state, status, screens } = saved;
    const hasState = status !== "lobby" && status !== "closed";
    this.saved = saved;
    this.#parsed = parsed;
    this.#setup = parsed.parse(id, "setup", setup, (text) => game.setupSchema.parse(JSON.parse(text)));
    this.#state = hasState
      ? parsed.parse(id, "state", `${state}`, (text) => game.stateSchema.parse(JSON.parse(text)))
      : null;
    this.#metadata = parsed.parse(id, "screens", screens, parseJsonObject);
  }

  get version(): number {
    return this.edits.version ?? this.saved.version;
  }

  get status(): GameRow["status"] {
    return this.edits.status ?? this.saved.status;
  }

  get setup(): T["setup"] {
    return this.#setup;
  }

  /** Null in a lobby, and in a game that was closed. */
  get state(): T["state"] | null {
    return this.#state;
  }

  get metadata(): Metadata {
    return this.#metadata;
  }

  get hasEdits(): boolean {
    return Object.keys(this.edits).length > 0;
  }

  column<Name extends keyof GameRow>(name: Name): GameRow[Name] {
    const edited = this.edits[name];
    return edited === undefined ? this.saved[name] : edited;
  }

  /** Makes a new version. */
  advance(edits?: Partial<GameRow>): void {
    Object.assign(this.edits, edits).version = this.version + 1;
  }

  setSetup(setup: T["setup"]): void {
    this.#setup = setup;
    this.edits.setup = JSON.stringify(setup);
  }

  setState(state: T["state"] | null): void {
    this.#state = state;
    this.edits.state = state === null ? null : this.#parsed.stringify(this.saved.id, "state", state);
  }

  setMetadata(changes: Metadata): void {
    const metadata = { ...this.#metadata, ...changes };
    for (const name in changes) if (changes[name] === undefined) delete metadata[name];
    this.#metadata = metadata;
    const screens = this.#parsed.stringify(this.saved.id, "screens", metadata);
    if (screens !== this.column("screens")) this.edits.screens = screens;
  }
}
