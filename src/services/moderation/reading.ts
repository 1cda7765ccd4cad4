import type { GameTypes } from "../../games/contract.ts";
import { isHidden } from "../../storage/leaderboards/hiding.ts";
import { type Period, periodAt } from "../../storage/leaderboards/lists.ts";
import { type LogEntry, readLog } from "../../storage/moderation/log.ts";
import { isNicknameOff } from "../../storage/moderation/nicknames.ts";
import {
  gameBehindRow,
  type ModeratedResult,
  readLatestResults,
  readModeratedResult,
  readSetAside,
} from "../../storage/moderation/results.ts";
import { readNames } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";
import type { GameSnapshot } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { readSnapshotOf } from "../play/others-games.ts";
import { moderatedResult, moderatedScope, moderatedServer } from "./access.ts";

// What a server's moderators can look at.

export type { LogEntry, ModeratedResult };

export const resultsOnPage = 25;
const entriesOnPage = 10;

export interface PlayerRecord {
  readonly userId: string;
  /** As Discord last showed it here. Null for someone who has finished no game here. */
  readonly name: string | null;
  readonly nickname: string | null;
  readonly isHidden: boolean;
  readonly isNicknameOff: boolean;
  readonly latest: readonly ModeratedResult[];
  /** The result that was asked for, unless it has gone. */
  readonly result: ModeratedResult | null;
}

export interface Paged<Item> {
  readonly items: readonly Item[];
  readonly page: number;
  readonly hasMore: boolean;
}

export async function readPlayerRecord(
  actor: Actor,
  userId: string,
  gameId?: string | null,
): Promise<PlayerRecord> {
  const [{ db }, guildId] = [actor.backend, moderatedServer(actor)];
  const scope = moderatedScope(actor);
  return {
    userId,
    ...(await readNames(db, userId, guildId)),
    isHidden: await isHidden(db, guildId, userId),
    isNicknameOff: await isNicknameOff(db, guildId, userId),
    latest: await readLatestResults(db, scope, userId, resultsOnPage),
    result: gameId ? await readModeratedResult(db, scope, userId, gameId) : null,
  };
}

/** A player's record, with the result that their row on one of the server's boards comes from. */
export async function readRow(
  actor: Actor,
  userId: string,
  board: string,
  period: Period,
): Promise<PlayerRecord> {
  const { db, today, games } = actor.backend;
  const names = games.map(({ rules }) => rules.name);
  const list = { scope: moderatedServer(actor), board, period: periodAt(period, today()) };
  return readPlayerRecord(actor, userId, await gameBehindRow(db, userId, list, names));
}

/** A page of the server's struck and held results. */
export async function readSetAsideResults(
  actor: Actor,
  page: number,
): Promise<Paged<ModeratedResult & Pick<PlayerRecord, "name">>> {
  const [{ db }, guildId] = [actor.backend, moderatedServer(actor)];
  const end = (page + 1) * resultsOnPage;
  const results = await readSetAside(db, moderatedScope(actor), end + 1);
  const items = [];
  for (const result of results.slice(end - resultsOnPage, end))
    items.push({ ...result, name: (await readNames(db, result.userId, guildId)).name });
  return { items, page, hasMore: results.length > end };
}

export async function readActions(
  actor: Actor,
  page: number,
): Promise<Paged<LogEntry & Pick<PlayerRecord, "result">>> {
  const [{ db }, guildId] = [actor.backend, moderatedServer(actor)];
  const entries = await readLog(db, guildId, page * entriesOnPage, entriesOnPage + 1);
  const items = [];
  for (const entry of entries.slice(0, entriesOnPage)) {
    const { userId, gameId } = entry;
    items.push({
      ...entry,
      result: userId && gameId ? await readModeratedResult(db, moderatedScope(actor), userId, gameId) : null,
    });
  }
  return { items, page, hasMore: entries.length > entriesOnPage };
}

/** A finished game as its player has it. What a game shows of that is for its own service to say. */
export async function readPlayedGame<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  { userId, gameId }: Pick<ModeratedResult, "userId" | "gameId">,
): Promise<GameSnapshot<T, Facts>> {
  await moderatedResult(actor, userId, gameId);
  return readSnapshotOf(actor, hosted, await actor.backend.host.load(hosted.rules, gameId), userId);
}
