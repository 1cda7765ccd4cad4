import { breakMs } from "../../src/games/events/game.ts";
import { greedyPlay } from "../../src/games/kasino/computer/greedy.ts";
import { situationOf } from "../../src/games/kasino/computer/situation.ts";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import { type EventTerms, openEvent, startRound } from "../../src/services/events/organising.ts";
import { playRound, setPresence } from "../../src/services/events/playing.ts";
import { readEvent } from "../../src/services/events/reading.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { nextRound, play } from "../../src/services/kasino/playing.ts";
import { playTyped } from "../../src/services/minesweeper/playing.ts";
import { playerView } from "../../src/services/play/actions.ts";
import type { Player, Services } from "../support/services.ts";

/** An event that the first player has opened and the others have joined, and ways to play it. */
export async function eventOf(world: Services, players: readonly Player[], terms: Partial<EventTerms> = {}) {
  const [opener, ...others] = players;
  const { id } = await openEvent(await opener.actor(), { game: "minesweeper", ...terms }, {});
  for (const player of others) await setPresence(await player.actor(), id, "in");
  const read = async (by = opener) => readEvent(await by.actor(), id);
  const deal = async (player: Player, frontEnd: "chat" | "live" = "chat") =>
    (await playRound({ ...(await player.actor()), frontEnd }, id)).snapshot.id;

  /** Types the mines as flags, which wins, or opens one of them. An unaudited win is not held. */
  async function finish(player: Player, how: "win" | "held" | "lose", frontEnd: "chat" | "live" = "chat") {
    const game = await deal(player, frontEnd);
    const { rules, layout } = await world.state(game);
    const mines = layout.mines.map((cell: number) => cellName(rules.size, cell));
    if (how === "win") await world.rig(game, (state) => Object.assign(state.boards[0], { held: false }));
    return playTyped({ ...(await player.actor()), frontEnd }, game, how === "lose" ? mines[0] : `f ${mines}`);
  }

  return {
    id,
    read,
    deal,
    finish,
    start: async (round = 1) => startRound(await opener.actor(), id, round),
    /** `name points` for each row. */
    table: async (by = opener) => (await read(by)).standings.map(({ name, points }) => `${name} ${points}`),
    async afterBreak() {
      await world.sweep();
      world.advance(breakMs);
      await world.sweep();
    },
  };
}

/** Plays a match to its end for the people in it. */
export async function playMatch(id: string, people: readonly Player[]): Promise<void> {
  const actors = await Promise.all(people.map((person) => person.actor()));
  for (;;) {
    const all = await Promise.all(actors.map((actor) => playerView(actor, hosted, id)));
    if (all[0].view.ending) return;
    const at = all.findIndex(({ view }) => view.turn === view.seat || view.turn === null);
    const { view, version } = all[at];
    if (view.turn === null) await nextRound(actors[at], { id, seen: version });
    else await play(actors[at], { id, seen: version }, greedyPlay(situationOf(view)));
  }
}
