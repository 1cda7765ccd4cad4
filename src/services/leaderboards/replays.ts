import type { GameTypes } from "../../games/contract.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { findRow } from "../../storage/leaderboards/overview.ts";
import { gameBehindRow } from "../../storage/moderation/results.ts";
import { readProfile } from "../../storage/preferences/profiles.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor } from "../actor.ts";
import { isRoundOpen } from "../events/round-games.ts";
import { loadIfThere } from "../play/access.ts";
import type { GameSnapshot } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { readSnapshotOf } from "../play/others-games.ts";
import { isPrivateGame } from "../play/private-games.ts";
import { type ListWanted, storedList } from "./index.ts";

// Who may watch the game behind a leaderboard's row.

type Reason = "gone" | "private" | "spoils";

export class ReplayWithheld extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(`The replay is withheld: ${reason}`);
    this.reason = reason;
  }
}

/** A row that the actor can see, and the game that made it. For a count or a streak, that is its latest game. */
export interface RowResult {
  readonly userId: string;
  readonly name: string;
  readonly value: number;
  readonly gameId: string;
}

export async function readRowResult(actor: Actor, wanted: ListWanted, sequence: number): Promise<RowResult> {
  const { db, games } = actor.backend;
  const list = storedList(actor, wanted);
  const row = await findRow(db, list, sequence);
  const names = games.map(({ rules }) => rules.name);
  const gameId = row && (await gameBehindRow(db, row.userId, list, names));
  if (!row || !gameId) throw new ReplayWithheld("gone");
  const isNamed = wanted.scope === "server" || (await readProfile(db, row.userId)).appearsGlobally;
  if (!isNamed && row.userId !== actor.userId) throw new ReplayWithheld("private");
  return { ...row, gameId, name: (await readShownName(db, row.userId, actor.guildId)) ?? "" };
}

async function isWithheld(
  actor: Actor,
  hosted: HostedGame,
  game: SavedGame,
  userId: string,
): Promise<boolean> {
  const { backend } = actor;
  if (game.guildId === null) return true;
  // A table is public on its own server. Elsewhere it would show people who are on no board there.
  if (game.participants.length > 1) return game.guildId !== actor.guildId;
  return isPrivateGame(backend, hosted, game, await readProfile(backend.db, userId));
}

/** A row's game as its player has it. Each game's own service decides whether showing it would spoil a board. */
export async function readRowGame<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  { userId, gameId }: RowResult,
): Promise<GameSnapshot<T, Facts>> {
  const game = await loadIfThere(actor, hosted, gameId);
  if (game?.status !== "finished") throw new ReplayWithheld("gone");
  if (isRoundOpen(game, actor.backend.now())) throw new ReplayWithheld("spoils");
  const tookPart = game.seatOf(actor.userId) !== null;
  if (!tookPart && (await isWithheld(actor, hosted, game, userId))) throw new ReplayWithheld("private");
  return readSnapshotOf(actor, hosted, game, userId);
}
