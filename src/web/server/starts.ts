import type { GameTypes } from "../../games/contract.ts";
import { listGames } from "../../services/play/game-lists.ts";
import type { Metadata } from "../../services/play/game-snapshot.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import { startedBy } from "../../services/play/idempotency.ts";
import type { Handled, PageActor } from "./live-game.ts";

/**
 * Starts a game, unless this very request did before a disconnection: then `repeated` is the answer, with that game.
 * `start` must have the metadata that it is given saved with the game.
 */
export async function startOnce<T extends GameTypes, Value>(
  actor: PageActor,
  hosted: HostedGame<T>,
  repeated: Value,
  start: (options: { readonly metadata: Metadata }) => Promise<Handled<Value>>,
): Promise<Handled<Value>> {
  const key = `${actor.requestId.tab}/${actor.requestId.n}`;
  const made = (await listGames(actor, hosted)).mine.find((game) => startedBy.of(game) === key);
  return made ? { value: repeated, show: made } : start({ metadata: startedBy.entry(key) });
}
