import { cellName } from "../../src/games/minesweeper/grid.ts";
import { stateSchema } from "../../src/games/minesweeper/state.ts";
import type { Database } from "../../src/storage/database.ts";

/** Sends a command, and gives the text of its answer. */
type Send = (command: string, options: Record<string, string>) => Promise<string>;

/** Wins ranked games by typing, from wherever their game stands. They look the mines up in the database. */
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
    const opened = await this.send("minesweeper move", { moves: "e5" });
    if (opened.includes("Victory")) this.victories++;
    const game = await this.db
      .selectFrom("seats")
      .innerJoin("games", "games.id", "seats.game_id")
      .select("state")
      .where((eb) => eb.and({ user_id: this.id, playing: 1 }))
      .executeTakeFirst();
    const state = game && stateSchema.parse(JSON.parse(`${game.state}`));
    if (!state?.layout) {
      if (opened.includes("Victory")) return this.prepare();
      throw new Error(`No board was opened:\n${opened}`);
    }
    const moves = `f ${state.layout.mines.map((mine) => cellName(state.rules.size, mine)).join(" ")}`;
    return async () => {
      const isShown = (await this.send("minesweeper move", { moves })).includes("Victory");
      if (isShown) this.victories++;
      return isShown;
    };
  }

  async win(): Promise<boolean> {
    return (await this.prepare())();
  }
}
