import { type MinesweeperState, stateSchema } from "../../src/games/minesweeper/state.ts";
import type { Database } from "../../src/storage/database.ts";
import { provenBatch } from "./minesweeper.ts";

/** Sends a command, and gives the text of its answer. */
type Send = (command: string, options: Record<string, string>) => Promise<string>;

/** Wins ranked games by typing what each screen proves. The database tells them which move will be the last. */
export class Winner {
  /** How many times they have read "Victory". */
  victories = 0;

  constructor(
    readonly id: string,
    readonly db: Database,
    readonly send: Send,
  ) {}

  /** Plays up to the last move, and gives the step that makes it and says whether it was shown as a win. */
  async prepare(): Promise<() => Promise<boolean>> {
    await this.send("minesweeper start", { size: "small", display: "text" });
    for (let moves = "e5"; ; ) {
      const shown = await this.send("minesweeper move", { moves });
      if (shown.includes("Victory")) {
        this.victories++;
        return this.prepare();
      }
      const next = provenBatch(await this.#state(shown));
      if (next.wins) return () => this.#finish(next.moves);
      moves = next.moves;
    }
  }

  async #state(shown: string): Promise<MinesweeperState> {
    const game = await this.db
      .selectFrom("seats")
      .innerJoin("games", "games.id", "seats.game_id")
      .select("state")
      .where((eb) => eb.and({ user_id: this.id, playing: 1 }))
      .executeTakeFirst();
    if (!game) throw new Error(`No board was opened:\n${shown}`);
    return stateSchema.parse(JSON.parse(`${game.state}`));
  }

  async #finish(moves: string): Promise<boolean> {
    const isShown = (await this.send("minesweeper move", { moves })).includes("Victory");
    if (isShown) this.victories++;
    return isShown;
  }

  async win(): Promise<boolean> {
    return (await this.prepare())();
  }
}
