import type { GameTypes } from "../../games/contract.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor } from "../actor.ts";
import { type GameSnapshot, readSnapshot } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";

/** A game as another player has it. The caller has checked that the actor may see it. */
export async function readSnapshotOf<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
  userId: string,
): Promise<GameSnapshot<T, Facts>> {
  const { db } = actor.backend;
  const snapshot = await readSnapshot(db, { ...actor, userId }, hosted, game);
  // It may have been played elsewhere, under nicknames that this server does not show.
  const participants = [];
  for (const player of game.participants) {
    const name = player.userId && (await readShownName(db, player.userId, actor.guildId));
    participants.push({ ...player, name: name ?? "" });
  }
  return { ...snapshot, participants };
}
