import { sql } from "kysely";
import { dayOfBoard } from "../../games/days.ts";
import { isMarkerBoard } from "../../games/marker-boards.ts";
import { nameKey } from "../../names.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { underLeadLock } from "../engine/locks.ts";
import { batchQueries, enqueue, prefetch } from "../engine/round-trips.ts";
import { reclaimRestrictions, secretQuery } from "../privacy/hashed-ids.ts";
import { changeStandings } from "./changes.ts";
import { type Claim, standingFor } from "./claims.ts";
import { dailiesToBring, type Totals, totalsToBring } from "./joining.ts";
import {
  allTime,
  currentPeriods,
  globalScope,
  isAhead,
  periodAt,
  periodsToDrop,
  visibleStandings,
} from "./lists.ts";
import { removeResetMembers } from "./resets.ts";
import { lastReset } from "./result-status.ts";
import { serverStreaksOf } from "./server-streaks.ts";
import { ratingOn, struckMatchesOf } from "./struck-ratings.ts";
import type { List, StandingRow } from "./tables.ts";

interface Context {
  readonly guildId: string | null;
  /** The day on which the game finished. */
  readonly day: number;
}

export interface Entrant {
  readonly userId: string;
  /** Their display name where the game was played. */
  readonly name: string;
  readonly sequence: number;
  readonly claims: readonly Claim[];
  /** The length of their streak on each server where a ruling has changed it. */
  readonly streakOn?: ReadonlyMap<string, number>;
}

/** An entrant, with what is stored about them. `stored` has the boards that the game claims, and their streaks and ratings. */
interface Placed extends Entrant, Totals {
  readonly servers: readonly string[];
  readonly hiddenIn: readonly string[];
  /** Empty unless they are new to the server. */
  readonly dailies: readonly StandingRow[];
}

interface Lead {
  readonly userId: string;
  readonly claim: Claim;
}

/** A change to one player's row on one list. */
interface Step {
  readonly claim: Claim;
  readonly from: StandingRow | undefined;
  readonly to: StandingRow;
}

/**
 * Puts a game's results on every list that they count for, under `lockPlayers`, in as many round trips
 * for fifty players as for one. Gives the all-time leads that they took on its server.
 */
export async function place(trx: Database, context: Context, entrants: readonly Entrant[]): Promise<Lead[]> {
  const { guildId } = context;
  const boards = [...new Set(entrants.flatMap(({ claims }) => claims.map(({ board }) => board)))];
  const pickLeads = await askLeaders(trx, guildId, boards);
  const players = await admitNewcomers(trx, context, await readPlaces(trx, context, entrants, boards));
  const steps = players.flatMap((player) => stepsOf(player, context));
  let leads = await pickLeads(steps);
  // Few results take a lead. Only one that appears to do so waits for the lock, and then checks again.
  if (guildId !== null && leads.length > 0) {
    const candidates = leads;
    const contested = candidates.map(({ to }) => to.board);
    leads = await underLeadLock(trx, guildId, async () =>
      (await askLeaders(trx, guildId, contested))(candidates),
    );
  }
  const replaced = steps.flatMap(({ from }) => from ?? []);
  const expired = players.flatMap((player) => expiredOf(player, context));
  await changeStandings(trx, { removed: [...replaced, ...expired], added: steps.map(({ to }) => to) });
  return leads.map(({ claim, to }) => ({ userId: to.user_id, claim }));
}

async function readPlaces(
  trx: Database,
  context: Context,
  entrants: readonly Entrant[],
  boards: readonly string[],
): Promise<Placed[]> {
  const { guildId, day } = context;
  const ids = entrants.map(({ userId }) => userId);
  const standings = trx.selectFrom("standings").selectAll().where("user_id", "in", ids);
  const reset = guildId === null ? sql<number>`0` : lastReset(guildId);
  const [[secret], members, hiding, struck, serverStreaks, stored, dailies = []] = await batchQueries(trx, [
    secretQuery(trx),
    trx
      .selectFrom("members")
      .select(["user_id", "guild_id", "joined_after", reset.as("reset")])
      .where("user_id", "in", ids),
    trx.selectFrom("hidden_players").selectAll().where("user_id", "in", ids),
    struckMatchesOf(trx, ids),
    serverStreaksOf(trx, ids),
    standings.where((eb) => eb.or([eb("roams", "=", 1), ...boards.map((board) => eb("board", "=", board))])),
    ...(guildId === null ? [] : [dailiesToBring(trx, ids, guildId, day)]),
  ]);
  // A reset that is under way would take this result away with their old rows, so it takes those first.
  if (guildId !== null && members.some((it) => it.guild_id === guildId && it.joined_after < it.reset)) {
    await removeResetMembers(trx, guildId, ids);
    return readPlaces(trx, context, entrants, boards);
  }
  // Whoever has deleted their data is a member nowhere when they come back.
  const strangers = ids.filter((id) => !members.some(({ user_id }) => user_id === id));
  const hidden = [...hiding, ...(await reclaimRestrictions(trx, strangers, secret))];
  return entrants.map((entrant) => {
    const isTheirs = (row: { user_id: string }): boolean => row.user_id === entrant.userId;
    return {
      ...entrant,
      servers: members.filter(isTheirs).map((row) => row.guild_id),
      hiddenIn: hidden.filter(isTheirs).map((row) => row.scope),
      stored: stored.filter(isTheirs),
      dailies: dailies.filter(isTheirs),
      struck: struck.filter(isTheirs),
      serverStreaks: serverStreaks.filter(isTheirs),
    };
  });
}

/** Makes members of those who are new to the server, and brings their streaks, ratings and dailies to its lists. */
async function admitNewcomers(trx: Database, { guildId }: Context, players: Placed[]): Promise<Placed[]> {
  // A member's name is kept current as they are seen, and the one on an old game's seat may be older.
  const newcomers = players.filter(({ servers }) => guildId !== null && !servers.includes(guildId));
  if (guildId === null || newcomers.length === 0) return players;
  const members = newcomers.map(({ userId, name }) => ({
    user_id: userId,
    guild_id: guildId,
    name,
    name_key: nameKey(name),
    joined_after: lastReset(guildId),
  }));
  await enqueue(trx, trx.insertInto("members").values(members));
  const brought: StandingRow[] = [];
  for (const player of newcomers) {
    const rows = [
      ...(await totalsToBring(trx, { userId: player.userId, guildId }, player)),
      ...player.dailies,
    ];
    const hidden = bit(player.hiddenIn.includes(guildId));
    brought.push(...rows.map((row) => ({ ...row, scope: guildId, hidden })));
  }
  await changeStandings(trx, { added: brought });
  return players.map((player) => ({
    ...player,
    servers: [...new Set([...player.servers, guildId])],
    stored: [...player.stored, ...brought.filter((row) => row.user_id === player.userId)],
  }));
}

function stepsOf(
  { userId, sequence, claims, servers, hiddenIn, stored, struck, streakOn }: Placed,
  context: Context,
): Step[] {
  return claims.flatMap((claim) =>
    listsFor(claim, context, servers).flatMap((list) => {
      const from = stored.find(
        (row) => row.scope === list.scope && row.board === list.board && row.period === list.period,
      );
      const ruledStreak = claim.keep === "streak" ? streakOn?.get(list.scope) : undefined;
      const counted = ruledStreak ?? ratingOn(struck, list.scope, claim.board, claim.value);
      const value = nextValue({ ...claim, value: counted }, from?.value);
      const hidden = bit(hiddenIn.includes(list.scope));
      const to = standingFor(claim, { ...list, user_id: userId, value, sequence, hidden });
      return value === from?.value ? [] : [{ claim, from, to }];
    }),
  );
}

function listsFor(claim: Claim, { guildId, day }: Context, servers: readonly string[]): List[] {
  const isEverywhere = claim.countsOnAllServers || dayOfBoard(claim.board) !== null;
  const scopes = [globalScope, ...servers.filter((server) => isEverywhere || server === guildId)];
  const spans = claim.periodic ? currentPeriods.map((period) => periodAt(period, day)) : [allTime];
  return scopes.flatMap((scope) => spans.map((period) => ({ scope, board: claim.board, period })));
}

function nextValue({ keep, value }: Claim, stored: number | undefined): number {
  if (stored === undefined || keep === "rating") return value;
  if (keep === "sum") return stored + value;
  return keep === "lowest" ? Math.min(stored, value) : Math.max(stored, value);
}

/** The player's rows for weeks and months long gone, which nobody can see, and which must not pile up. */
function expiredOf({ claims, stored }: Placed, { day }: Context): StandingRow[] {
  return claims.flatMap(({ board }) => {
    const rows = stored.filter((row) => row.board === board);
    const periods = rows.map(({ period }) => period);
    const dropped = periodsToDrop(periods, day);
    return rows.filter(({ period }) => dropped.includes(period));
  });
}

/** Asks who heads a server's all-time lists. The function that it returns picks the steps that overtake them. */
async function askLeaders(
  trx: Database,
  guildId: string | null,
  boards: readonly string[],
): Promise<(steps: readonly Step[]) => Promise<Step[]>> {
  if (guildId === null) return async () => [];
  const asked = new Map<string, () => Promise<StandingRow[]>>();
  for (const board of boards) {
    const inOrder = visibleStandings(trx, { scope: guildId, board, period: allTime });
    asked.set(board, await prefetch(trx, inOrder.selectAll().limit(1)));
  }
  return async (steps) => {
    const leads: Step[] = [];
    const onServer = steps.filter(({ to }) => to.scope === guildId && to.period === allTime);
    for (const step of onServer.filter(({ to }) => !isMarkerBoard(to.board))) {
      const leader = (await asked.get(step.to.board)?.())?.[0];
      if (takesLead(step, leader)) leads.push(step);
    }
    return leads;
  };
}

function takesLead({ claim: { keep }, to }: Step, leader: StandingRow | undefined): boolean {
  // Beating one's own best is a new record, but adding to one's own lead is not.
  if (to.hidden || (leader?.user_id === to.user_id && (keep === "sum" || keep === "rating"))) return false;
  return !leader || isAhead(to, leader);
}
