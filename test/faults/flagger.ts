import { expect } from "vitest";
import { moveSchema } from "../../src/games/minesweeper/state.ts";
import type { Database } from "../../src/storage/database.ts";
import { readMoves } from "../../src/storage/games/archives.ts";
import { gamesOf } from "../../src/storage/games/index.ts";
import type { Answer, Shown, TestDiscord, TestUser } from "../support/discord.ts";

const side = 5;
export const mostFlags = 24;

/** The flagged cells of a text board, counted from 0. */
export function flagsOn({ text }: Shown): number[] {
  const rows = text.match(/^ *\d( \S){5}$/gm) ?? [];
  const cells = rows.flatMap((row) => row.trim().split(" ").slice(1));
  expect(cells, text).toHaveLength(side * side);
  return cells.flatMap((face, cell) => (face === "F" ? [cell] : []));
}

/** A player who only lays flags: the game never ends, and each move leaves one mark that can be counted. */
export class Flagger {
  readonly user: TestUser;
  readonly #discord: TestDiscord;
  readonly #board: Shown;

  private constructor(discord: TestDiscord, user: TestUser, board: Shown) {
    this.#discord = discord;
    this.user = user;
    this.#board = board;
  }

  static async start(discord: TestDiscord, user = discord.user(), options = {}): Promise<Flagger> {
    const size = { width: side, height: side, mines: mostFlags };
    const board = await user.command("minesweeper start", {
      ...size,
      board: "random",
      display: "text",
      ...options,
    });
    return new Flagger(discord, user, await user.press(board, "Flag"));
  }

  /** The message as it is now. */
  get board(): Shown {
    return this.#discord.latest(this.#board);
  }

  get shown(): number[] {
    return flagsOn(this.board);
  }

  /** Presses on the render from before any flag, where every cell's button lays one. */
  flag(cell: number): Promise<Answer> {
    return this.user.press(this.#board, this.#board.rows.flat()[cell]);
  }

  /** The same game on a new message, in another server. */
  async alsoIn(guild: string): Promise<Flagger> {
    const user = this.user.in({ guild });
    return new Flagger(this.#discord, user, await user.command("minesweeper resume"));
  }

  async gameId(db: Database): Promise<string> {
    const [game] = await gamesOf(db, this.user.id);
    if (!game) throw new Error(`${this.user.name} has no game in progress`);
    return game.id;
  }

  /** The cell of each move in the game's log, in order. */
  async saved(db: Database): Promise<number[]> {
    const moves = (await readMoves(db, await this.gameId(db))).map(({ move }) =>
      moveSchema.parse(JSON.parse(move)),
    );
    return moves.flatMap((move) => (move.type === "cells" ? move.actions.map(({ cell }) => cell) : []));
  }
}
