import type { GameTypes } from "../../games/contract.ts";
import { listGames } from "../../services/game-lists.ts";
import type { HostedGame } from "../../services/hosted-game.ts";
import type { Handled, PageActor } from "./live-game.ts";

/**
 * Starts a game, unless this very request did before a cut: then `repeated` is the answer, with that game.
 * `start` must have the notes that it is given saved with the game.
 */
export async function startOnce<T extends GameTypes, Value>(
  actor: PageActor,
  hosted: HostedGame<T>,
  repeated: Value,
  start: (options: { readonly ui: { readonly startedBy: string } }) => Promise<Handled<Value>>,
): Promise<Handled<Value>> {
  const startedBy = `${actor.numbered.tab}/${actor.numbered.n}`;
  const made = (await listGames(actor, hosted)).mine.find(({ ui }) => ui.startedBy === startedBy);
  return made ? { value: repeated, show: made } : start({ ui: { startedBy } });
}
