import { startDrawn } from "./minesweeper.ts";
import type { Player, Services } from "./services.ts";

/** As `startDrawn`, with the mines in the game's log as well, so that it can be replayed. */
export async function startLogged(
  world: Services,
  player: Player,
  drawing: string,
  options = {},
  command = "start",
) {
  const board = await startDrawn(world, player, drawing, options, command);
  const { id, version } = await world.row(board);
  const move = JSON.stringify({ type: "lay", layout: (await world.state(board)).layout });
  await world.db
    .insertInto("moves")
    .values({ game_id: id, version, seat: null, move, played_at: world.now() })
    .execute();
  return board;
}
