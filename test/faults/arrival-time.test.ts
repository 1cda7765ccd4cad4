import { expect, test } from "vitest";
import { until } from "../support/discord.ts";
import { handOf } from "../support/kasino.ts";
import { startDrawn, type } from "../support/minesweeper.ts";
import { gameIdOf, noon, startWorld, type World } from "../support/world.ts";
import { stall } from "./bot.ts";

/** Sends a move `ms` before its game's deadline, and lets the sweep run while it waits for the database. */
async function sendBeforeDeadline(world: World, game, ms: number, send: () => Promise<unknown>) {
  await world.app.dispatcher.idle();
  const { deadline_at } = await world.row(game);
  world.advance(Number(deadline_at) - ms - world.app.backend.now());
  const release = stall(world, gameIdOf(game));
  const answered = send();
  await until(() => world.app.dispatcher.backpressure.inFlight === 1);
  world.advance(5000);
  await world.app.sweep();
  release();
  await answered;
}

test.each([
  [1000, "won"],
  [0, "time-out"],
])("a typed win that arrives %i ms before the limit, and waits, has %s", async (ms, how) => {
  const world = await startWorld();
  const ann = world.user();
  const board = await startDrawn(world, ann, ".*.", { "time-limit": 60 });
  await type(ann, "a1");
  await sendBeforeDeadline(world, board, ms, () => type(ann, "c1"));
  expect((await world.state(board)).boards[0].ending).toMatchObject({ how, at: noon + 60_000 - ms });
});

test.each([
  [1000, 0],
  [0, 1],
])("a card that is pressed %i ms before the limit, and waits, misses %i turns", async (ms, missedTurns) => {
  const world = await startWorld();
  const [ann, bob] = [world.user(), world.user()];
  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  await world.rig(table, ({ match }) => Object.assign(match.round, { leader: 0, table: [] }));
  const pressed = await ann.press(table, "My hand");
  const hand = await until(() => world.discord.followUps(pressed)[0]);
  await sendBeforeDeadline(world, table, ms, () => ann.press(hand, handOf(hand)[0]));
  const { players, match } = await world.state(table);
  expect([players[0].missedTurns, match.round.history.length]).toEqual([missedTurns, 1]);
});
