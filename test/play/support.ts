import type { Card } from "../../src/games/kasino/cards.ts";
import { type Rules, usualRules } from "../../src/games/minesweeper/rules.ts";
import { hosted as kasino } from "../../src/services/kasino/hosted.ts";
import * as playing from "../../src/services/kasino/playing.ts";
import { arrangeTable, challenge, openTable } from "../../src/services/kasino/starting.ts";
import { hosted as minesweeper } from "../../src/services/minesweeper/hosted.ts";
import { playTyped, type Target } from "../../src/services/minesweeper/playing.ts";
import { openSharedBoard, startSolo } from "../../src/services/minesweeper/starting.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { beginLobby, joinLobby } from "../../src/services/play/lobbies.ts";
import { layoutOf } from "../games/minesweeper/support.ts";
import { type Player, type Services, startServices } from "../support/services.ts";

// Games set up through the services. Each helper resolves to the game's id.

export { kasino, minesweeper };

export const minute = 60_000;

export async function startWithPlayers() {
  const world = await startServices();
  const [ann, bob, cat] = ["Ann", "Bob", "Cat"].map((name) => world.user({ name }));
  return { world, ann, bob, cat };
}

async function drawn(
  world: Services,
  drawing: string,
  rules: Partial<Rules>,
  start: (rules: Rules) => Promise<string>,
) {
  const { size, mines } = layoutOf(drawing);
  const id = await start({ ...usualRules, ...rules, size });
  await world.rig(id, (state) => {
    state.layout = { mines, start: 0, noGuess: true };
  });
  return id;
}

export function soloBoard(world: Services, player: Player, drawing = ".*.*.", rules: Partial<Rules> = {}) {
  return drawn(
    world,
    drawing,
    rules,
    async (all) => (await startSolo(await player.actor(), all)).snapshot.id,
  );
}

export function teamBoard(world: Services, player: Player, drawing = ".*.*.") {
  return drawn(
    world,
    drawing,
    {},
    async (all) => (await openSharedBoard(await player.actor(), "coop", all)).id,
  );
}

/** It has begun, with every board face down and a minute on the clock. */
export async function race(opener: Player, ...others: Player[]): Promise<string> {
  const { id } = await openSharedBoard(await opener.actor(), "race", { ...usualRules, timeLimit: 60 });
  for (const other of others) await joinLobby(await other.actor(), minesweeper, id);
  await beginLobby(await opener.actor(), minesweeper, id);
  return id;
}

export async function typed(player: Player, moves: string, target: Target = {}) {
  return playTyped(await player.actor(), target, moves);
}

export function personOf({ id, name, bot }: Player) {
  return { userId: id, name, isBot: bot };
}

export async function duel(one: Player, other: Player): Promise<string> {
  const { id } = await challenge(await one.actor(), personOf(other));
  await joinLobby(await other.actor(), kasino, id);
  return id;
}

/** Two people and an easy computer. */
export async function tableOfThree(opener: Player, other: Player): Promise<string> {
  const { id } = await openTable(await opener.actor());
  await arrangeTable(await opener.actor(), id, { seats: 3 });
  await arrangeTable(await opener.actor(), id, { computers: "easy" });
  await joinLobby(await other.actor(), kasino, id);
  await beginLobby(await opener.actor(), kasino, id);
  return id;
}

export async function leaveMatch(player: Player, id: string) {
  const { version } = await playerView(await player.actor(), kasino, id);
  return playing.leave(await player.actor(), { id, seen: version });
}

/** Trails a card if it is the player's turn, and says whether it was. */
export async function trail(player: Player, id: string): Promise<boolean> {
  const { version, view } = await playerView(await player.actor(), kasino, id);
  if (view.turn === null || view.turn !== view.seat) return false;
  const play = view.hand.find((card) => card !== null) as Card;
  await playing.play(await player.actor(), { id, seen: version }, { play, take: [] });
  return true;
}
