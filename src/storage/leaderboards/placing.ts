import type { LeaderboardClaim } from "../../games/contract.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import type { List, StandingRow } from "../result-tables.ts";
import { allTime, globalScope, periodAt, periods, periodsToDrop } from "./lists.ts";
import { addStanding, listStart, removeStanding, standingsFrom } from "./segments.ts";

/** What a result does to a board, be it a game's own, a streak's or a ladder. */
export interface Claim extends Omit<LeaderboardClaim, "keep"> {
  readonly keep: LeaderboardClaim["keep"] | "latest";
  /** Whether it counts on every server that the player has played on, and not only on this one. */
  readonly roams: boolean;
}

interface Entrant {
  readonly userId: string;
  /** Their display name where the game was played. */
  readonly name: string;
  readonly guildId: string | null;
  readonly finishedAt: number;
  readonly sequence: number;
}

/** Puts one result on every list that it counts for. True if it set the all-time lead on its server. */
export async function place(trx: Database, entrant: Entrant, claims: readonly Claim[]): Promise<boolean> {
  const hiddenIn = await hiddenScopes(trx, entrant.userId);
  const servers = await joinServer(trx, entrant, hiddenIn);
  let tookLead = false;
  for (const claim of claims) {
    const held = await currentStandings(trx, entrant, claim.board);
    for (const list of listsFor(claim, entrant, servers)) {
      const old = held.find((row) => row.scope === list.scope && row.period === list.period);
      const value = nextValue(claim, old?.value);
      if (value === old?.value) continue;
      const row = standingRow(list, claim, entrant, value, hiddenIn);
      if (row.scope === entrant.guildId && row.period === allTime) tookLead ||= await leads(trx, row, claim);
      if (old) await removeStanding(trx, old);
      await addStanding(trx, row);
    }
  }
  return tookLead;
}

function listsFor(claim: Claim, { guildId, finishedAt }: Entrant, servers: readonly string[]): List[] {
  const scopes = [globalScope, ...servers.filter((server) => claim.roams || server === guildId)];
  const spans = claim.periodic ? periods.map((period) => periodAt(period, finishedAt)) : [allTime];
  return scopes.flatMap((scope) => spans.map((period) => ({ scope, board: claim.board, period })));
}

function nextValue({ keep, value }: Claim, held: number | undefined): number {
  if (held === undefined || keep === "latest") return value;
  if (keep === "sum") return held + value;
  return keep === "lowest" ? Math.min(held, value) : Math.max(held, value);
}

function standingRow(
  list: List,
  claim: Claim,
  entrant: Entrant,
  value: number,
  hiddenIn: ReadonlySet<string>,
): StandingRow {
  return {
    ...list,
    user_id: entrant.userId,
    value,
    sort_key: claim.keep === "lowest" ? value : -value,
    sequence: entrant.sequence,
    roams: bit(claim.roams),
    hidden: bit(hiddenIn.has(list.scope)),
  };
}

async function leads(trx: Database, row: StandingRow, { keep }: Claim): Promise<boolean> {
  if (row.hidden) return false;
  const leader = await standingsFrom(trx, row, listStart)
    .select(["user_id", "sort_key"])
    .limit(1)
    .executeTakeFirst();
  if (!leader) return true;
  // Beating one's own best is a new record, but adding to one's own lead is not.
  if (leader.user_id === row.user_id && (keep === "sum" || keep === "latest")) return false;
  return row.sort_key < leader.sort_key;
}

/** Drops the player's rows for weeks and months long gone, which nobody can see, so that they never pile up. */
async function currentStandings(trx: Database, entrant: Entrant, board: string): Promise<StandingRow[]> {
  const rows = await trx
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "=", entrant.userId)
    .where("board", "=", board)
    .execute();
  const held = rows.map((row) => row.period);
  const dropped = periodsToDrop(held, entrant.finishedAt);
  const current: StandingRow[] = [];
  for (const row of rows) {
    if (dropped.includes(row.period)) await removeStanding(trx, row);
    else current.push(row);
  }
  return current;
}

async function hiddenScopes(trx: Database, userId: string): Promise<Set<string>> {
  const rows = await trx.selectFrom("hidden_players").select("scope").where("user_id", "=", userId).execute();
  return new Set(rows.map((row) => row.scope));
}

/** Notes that the player has played on this server, and returns all the servers that they have played on. */
async function joinServer(trx: Database, entrant: Entrant, hiddenIn: ReadonlySet<string>): Promise<string[]> {
  const { userId, guildId, name } = entrant;
  const memberships = await trx.selectFrom("members").selectAll().where("user_id", "=", userId).execute();
  const servers = memberships.map((member) => member.guild_id);
  const member = memberships.find((row) => row.guild_id === guildId);
  // A member's name is kept current as they are seen, and the one on an old game's seat may be older.
  if (guildId === null || member) return servers;
  await trx.insertInto("members").values({ user_id: userId, guild_id: guildId, name }).execute();
  for (const row of await roamingStandings(trx, userId)) {
    await addStanding(trx, { ...row, scope: guildId, hidden: bit(hiddenIn.has(guildId)) });
  }
  return [...servers, guildId];
}

async function roamingStandings(trx: Database, userId: string): Promise<StandingRow[]> {
  // The scope is tested here: in the query, it could tempt the planner into walking every global list.
  const rows = await trx
    .selectFrom("standings")
    .selectAll()
    .where("user_id", "=", userId)
    .where("roams", "=", 1)
    .execute();
  return rows.filter((row) => row.scope === globalScope);
}
