import { expect } from "vitest";
import type { GameSnapshot } from "../../../src/services/play/game-snapshot.ts";
import type { Player, Services } from "../../support/services.ts";

// What should be true, worked out from the raw tables and from what each player has done. It asks no service.

type Json = ReturnType<typeof JSON.parse>;

export interface Stored {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly status: string;
  readonly version: number;
  readonly setup: Json;
  readonly state: Json;
  /** User ids, by seat. */
  readonly seats: readonly (string | null)[];
}

export function boardIn({ mode, state, seats }: Stored, player: Player): Json {
  return state.boards[mode === "race" ? seats.indexOf(player.id) : 0];
}

/** A match that someone has yet to come to. */
export function isGathering({ status, state }: Stored): boolean {
  return status === "playing" && state.players.some(({ away }) => away === "from-start");
}

export function hasLeft({ state, seats }: Stored, player: Player): boolean {
  return state.players[seats.indexOf(player.id)].hasLeft;
}

/** Null if the game gives them no result. */
export function shouldHaveWon(game: Stored, player: Player): boolean | null {
  const { state, mode, seats, status } = game;
  const seat = seats.indexOf(player.id);
  if (status !== "finished" || seat < 0) return null;
  if (game.game === "kasino") return state.match.ending.winner === seat && !hasLeft(game, player);
  const board = boardIn(game, player);
  const tookPart =
    mode === "coop"
      ? state.credits.some((credit: Json) => credit.seat === seat)
      : mode !== "race" || board.startedAt !== null;
  if (!state.layout || !tookPart) return null;
  const time = ({ ending, startedAt }: Json) => (ending.how === "won" ? ending.at - startedAt : Infinity);
  return board.ending.how === "won" && state.boards.every((other: Json) => time(other) >= time(board));
}

export class Model {
  games: Stored[] = [];
  /** What has happened at least once, so that a run which tried too little can be told. */
  readonly met = new Set<string>();
  readonly #world: Services;
  readonly #lastBoard = new Map<string, { id: string; sawEnd: boolean }>();

  constructor(world: Services) {
    this.#world = world;
  }

  /** Reads the tables again, and gives the ids of the games that are new or have a new version. */
  async refresh(): Promise<string[]> {
    const { db } = this.#world;
    const rows = await db.selectFrom("games").select(["id", "version"]).execute();
    const changed = rows.filter(
      ({ id, version }) => this.games.find((old) => old.id === id)?.version !== version,
    );
    for (const { id } of changed) {
      const row = await this.#world.row(id);
      const seats = await db
        .selectFrom("seats")
        .select("user_id")
        .where("game_id", "=", id)
        .where("invited", "=", 0)
        .orderBy("seat")
        .execute();
      const game = {
        ...row,
        setup: JSON.parse(row.setup),
        state: JSON.parse(`${row.state}`),
        seats: seats.map((seat) => seat.user_id),
      };
      const place = this.games.findIndex((old) => old.id === id);
      this.games[place < 0 ? this.games.length : place] = game;
      if (game.status === "finished") this.met.add(`finished ${game.game} ${game.mode}`);
    }
    return changed.map(({ id }) => id);
  }

  /** Nothing delivers notices here, so every table in play must have one waiting, and nobody's own game any. */
  async checkNotices(): Promise<void> {
    const rows = await this.#world.db.selectFrom("notices").selectAll().execute();
    for (const { id, mode, status, seats } of this.games) {
      const kinds = rows.filter((row) => row.subject === id && row.due_at !== null).map(({ kind }) => kind);
      if (mode === "solo" || mode === "daily") expect(kinds, "A private game is not announced").toEqual([]);
      else if (mode !== "coop" && status === "playing" && seats.length > 1)
        expect(kinds, "Whoever a game waits for is told").toContain(
          mode === "race" ? "minesweeper/start" : "kasino/turn",
        );
    }
  }

  game(id: string): Stored {
    return this.games.find((game) => game.id === id) as Stored;
  }

  /** The board that the player's next typed move is for, unless they know that it is over. */
  boardMeantBy(player: Player): Stored | null {
    const last = this.#lastBoard.get(player.id);
    return last && !last.sawEnd ? this.game(last.id) : null;
  }

  /** Checks an answer against the tables, and notes that the player has seen it. */
  async shown(player: Player, session: GameSnapshot<Json>): Promise<void> {
    const game = this.game(session.id);
    const won = shouldHaveWon(game, player);
    expect(
      [session.version, session.status, session.ownResult?.won ?? null],
      "An answer says what is stored",
    ).toEqual([game.version, game.status, won]);
    if (game.game === "kasino") {
      const isOut = game.status === "playing" && hasLeft(game, player);
      const { hand } = game.state.match.round.holdings[game.seats.indexOf(player.id)];
      expect(session.view.hand, "An answer says what is stored").toEqual(
        isOut || isGathering(game) ? [] : hand,
      );
    } else {
      const { faces, ending } = boardIn(game, player);
      expect(session.view.board.leftAs ?? session.view.board.faces, "An answer says what is stored").toBe(
        session.view.isSealed ? ending.lastChance : faces,
      );
      this.#lastBoard.set(player.id, { id: game.id, sawEnd: ending !== null });
    }
    if (game.status !== "finished" || game.mode === "coop") return;
    const { text } = await player.control(
      { id: "", private: true },
      `${game.game === "kasino" ? "ks" : "ms"}.show:${game.id}`,
    );
    expect(text.includes("Victory"), "A screen says what is stored").toBe(won === true);
    this.met.add(`${won ? "won" : "lost"} ${game.game}`);
  }
}
