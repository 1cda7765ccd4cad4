import { cellName, pointOf } from "../../src/games/minesweeper/grid.ts";
import type { Client } from "../../src/playground/discord/client.ts";
import type { FirstResponse } from "../../src/playground/discord/interactions.ts";
import type { Arena } from "../load/arena.ts";
import type { Player } from "../load/crowd.ts";
import { denseOpener, latestGamesButton, peek, startGame, winGame } from "../load/players/minesweeper.ts";
import { type Click, isBusyNote, type Seat } from "../load/seat.ts";
import { sized } from "../size.ts";
import { repeated } from "./bounds.ts";

// One user each, who asks for as much slow work as the bot lets one user have in flight.

export type Hog = (arena: Arena) => Promise<Player[]>;

const atOnce = sized(4, 1);
const largest = { width: 30, height: 30, board: "random" };

/** `Seat.act` follows one deferred answer at a time, so this follows none. */
function asking({ client }: Seat, action: (client: Client) => Promise<FirstResponse>): Player {
  return async () => {
    const answer = await action(client);
    const isServed = answer.kind !== "failed" && !("message" in answer && isBusyNote(answer.message));
    return { outcome: isServed ? "changed" : "other", waitMs: 0 };
  };
}

function type(seat: Seat, moves: string): Promise<Click> {
  return seat.act((client) => client.command("minesweeper move", { moves }));
}

/** Presses on one message wait for each other, so each of them gets a finished game of its own. */
async function pressingResults(
  seat: Seat,
  button: string,
  finish: () => Promise<unknown>,
): Promise<Player[]> {
  const players: Player[] = [];
  while (players.length < atOnce) {
    await finish();
    players.push(asking(seat, await latestGamesButton(seat, button)));
  }
  return players;
}

/** Opens a lattice of numbers, the solver's worst case, and resolves to the name of a mine. */
async function tangle(seat: Seat, arena: Arena): Promise<string> {
  await startGame(seat, { ...largest, mines: 330 });
  const game = seat.find("ms.mode")?.split(":")[1] ?? "";
  await type(seat, "b2");
  const mines = (await peek(arena, game)).layout?.mines ?? [];
  const lattice = [...Array(largest.width * largest.height).keys()].filter((cell) => {
    const { column, row } = pointOf(largest, cell);
    return column % 2 === 1 && row % 2 === 1 && !mines.includes(cell);
  });
  await type(seat, lattice.map((cell) => cellName(largest, cell)).join(" "));
  return cellName(largest, mines[0] ?? 0);
}

export const hogs = {
  replays: (arena) => {
    const seat = arena.newSeat();
    return pressingResults(seat, "ms.replay", () => winGame(seat, arena));
  },
  "dense boards": async (arena) => [denseOpener(arena.newSeat(), { width: 30, height: 30, mines: 450 })],
  "tangled hints": async (arena) => {
    const seat = arena.newSeat();
    await tangle(seat, arena);
    return Array(atOnce).fill(asking(seat, (client) => client.command("minesweeper hint")));
  },
  "tangled reviews": (arena) => {
    const seat = arena.newSeat();
    return pressingResults(seat, "ms.review", async () => type(seat, await tangle(seat, arena)));
  },
  batches: async (arena) => {
    const seat = arena.newSeat();
    await startGame(seat, { ...largest, mines: 300, controls: "swift" });
    await type(seat, "t20");
    const moves = repeated("f a1 u a1");
    return Array(atOnce).fill(asking(seat, (client) => client.command("minesweeper move", { moves })));
  },
} satisfies Record<string, Hog>;
