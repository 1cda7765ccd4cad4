import { present } from "../../games/lists.ts";
import { readPastGames } from "../../storage/history/index.ts";
import { isHidden } from "../../storage/leaderboards/hiding.ts";
import { type Period, periodAt, periods, scopeOf } from "../../storage/leaderboards/lists.ts";
import { haveRows, type OwnPlace, readBestPlace, readWinners } from "../../storage/leaderboards/overview.ts";
import { ratedMatchesPerPair } from "../../storage/leaderboards/ratings.ts";
import {
  type RankedEntry,
  readPage,
  type StandingsPage,
  topAcross,
} from "../../storage/leaderboards/standings.ts";
import type { List } from "../../storage/leaderboards/tables.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor } from "../actor.ts";
import { newest } from "../history/index.ts";
import { readStep } from "./steps.ts";

export type { Period, RankedEntry, StandingsPage };
export { periods, ratedMatchesPerPair };

export const scopes = ["server", "global"] as const;
export type Scope = (typeof scopes)[number];

export const pageSize = 10;

export interface ListWanted {
  readonly board: string;
  readonly scope: Scope;
  readonly period: Period;
}

export function readLeaderboard(
  { backend, userId, guildId }: Actor,
  { scope, ...wanted }: ListWanted & { readonly page: number },
): Promise<StandingsPage> {
  const where = { guildId: scope === "server" ? guildId : null, shownIn: guildId, today: backend.today() };
  return readPage(backend.db, { ...wanted, ...where, pageSize, userId });
}

function scopeFor({ guildId }: Actor, scope: Scope): string {
  return scopeOf(scope === "server" ? guildId : null);
}

export function storedList(actor: Actor, { board, scope, period }: ListWanted): List {
  return { board, scope: scopeFor(actor, scope), period: periodAt(period, actor.backend.today()) };
}

/** For each list, whether it has a row. */
export function readHaveRows(actor: Actor, lists: readonly ListWanted[]): Promise<boolean[]> {
  return haveRows(
    actor.backend.db,
    lists.map((list) => storedList(actor, list)),
  );
}

interface Leaders {
  readonly entries: readonly (RankedEntry & { readonly board: string })[];
  readonly own: OwnPlace | null;
}

/** The all-time leaders of boards whose values compare, on this server or outside one among everyone. */
export function readLeaders(actor: Actor, boards: readonly string[], count: number): Promise<Leaders> {
  const { backend, userId, guildId } = actor;
  return readStep(actor, async () => ({
    entries: await topAcross(backend.db, boards, guildId, count),
    own: await readBestPlace(backend.db, userId, scopeOf(guildId), boards),
  }));
}

/** The names of some who have won one of these games on this server, ranked or not. */
export async function readWinnerNames(
  { backend: { db }, guildId }: Actor,
  games: readonly string[],
): Promise<string[]> {
  const ids = guildId === null ? [] : await readWinners(db, guildId, games, pageSize);
  return present(await Promise.all(ids.map((id) => readShownName(db, id, guildId))));
}

export async function isHiddenHere({ backend, guildId, userId }: Actor): Promise<boolean> {
  return isHidden(backend.db, guildId, userId);
}

const latestLookedAt = 20;

/** The categories of the actor's latest results in a game, the latest first. */
export async function categoriesPlayed(actor: Actor, game: string): Promise<string[]> {
  const latest = await readPastGames(actor.backend.db, actor, [game], newest, latestLookedAt);
  return latest.map(({ category }) => category);
}
