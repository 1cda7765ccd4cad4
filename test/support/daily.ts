import type { Backstage, ChatUser } from "./chat.ts";
import type { Shown } from "./discord.ts";
import { cellsOf, flagAll, type } from "./minesweeper.ts";

export async function solveDaily<Reply extends Shown>(world: Backstage, user: ChatUser<Reply>, ms = 60_000) {
  const board = await user.command("minesweeper daily", { display: "text" });
  world.advance(ms);
  return flagAll(world, user, board, "daily");
}

export async function loseDaily<Reply extends Shown>(world: Backstage, user: ChatUser<Reply>) {
  const board = await user.command("minesweeper daily", { display: "text" });
  return type(user, (await cellsOf(world, board)).mines[0], "daily");
}
