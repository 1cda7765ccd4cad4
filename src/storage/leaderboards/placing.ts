import type { LeaderboardClaim } from "../../games/contract.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import { lockLead } from "../locks.ts";
import type { List, StandingRow } from "../result-tables.ts";
import { enqueue, together } from "../round-trips.ts";
import { changeStandings } from "./changes.ts";
import { allTime, globalScope, periodAt, periods, periodsToDrop } from "./lists.ts";
import { isAhead, listStart, standingsFrom } from "./segments.ts";

/** What a result does to a board, be it a game's own, a streak's or a ladder. */
export interface Claim extends Omit<LeaderboardClaim, "keep"> {
  readonly keep: LeaderboardClaim["keep"] | "latest";
  /** Whether it counts on every server that the player has played on, and not only on this one. */
  readonly roams: boolean;
}

interface Occasion {
  readonly guildId: string | null;
  readonly finishedAt: number;
}

export interface Entrant {
  readonly userId: string;
  /** Their display name where the game was played. */
  readonly name: string;
  readonly sequence: number;
  readonly claims: readonly Claim[];
}

/** An entrant, with what is stored about them. */
interface Placed extends Entrant {
  readonly servers: readonly string[];
  readonly hiddenIn: readonly string[];
  /** On the boards that the game's results claim. */
  readonly held: readonly StandingRow[];
}

interface Step {
  readonly claim: Claim;
  readonly from: StandingRow | undefined;
  readonly to: StandingRow;
}

/**
 * Puts a game's results on every list that they count for, under `lockPlayers`, in as many round trips
 * for fifty players as for one. Gives the ids of those who took an all-time lead on its server.
 */
export async function place(
  trx: Database,
  occasion: Occasion,
  entrants: readonly Entrant[],
): Promise<Set<string>> {
  const players = await joinServer(trx, occasion.guildId, await readPlaces(trx, entrants));
  const steps = players.flatMap((player) => stepsOf(player, occasion));
  const leads = await leadsAmong(trx, occasion.guildId, steps);
  const replaced = steps.flatMap(({ from }) => from ?? []);
  const expired = players.flatMap((player) => expiredOf(player, occasion));
  await changeStandings(trx, { removed: [...replaced, ...expired], added: steps.map(({ to }) => to) });
  return new Set(leads.map(({ to }) => to.user_id));
}

async function readPlaces(trx: Database, entrants: readonly Entrant[]): Promise<Placed[]> {
  const ids = entrants.map(({ userId }) => userId);
  const boards = [...new Set(entrants.flatMap(({ claims }) => claims.map(({ board }) => board)))];
  const standings = trx.selectFrom("standings").selectAll().where("user_id", "in", ids);
  const [members, hidden, held] = await together(trx, [
    trx.selectFrom("members").select(["user_id", "guild_id"]).where("user_id", "in", ids),
    trx.selectFrom("hidden_players").selectAll().where("user_id", "in", ids),
    boards.length > 0 ? standings.where("board", "in", boards) : standings.limit(0),
  ]);
  return entrants.map((entrant) => {
    const isTheirs = (row: { user_id: string }): boolean => row.user_id === entrant.userId;
    return {
      ...entrant,
      servers: members.filter(isTheirs).map((row) => row.guild_id),
      hiddenIn: hidden.filter(isTheirs).map((row) => row.scope),
      held: held.filter(isTheirs),
    };
  });
}

/** Makes members of those who are new to the server, and brings their streaks and ratings to its lists. */
async function joinServer(trx: Database, guildId: string | null, players: Placed[]): Promise<Placed[]> {
  // A member's name is kept current as they are seen, and the one on an old game's seat may be older.
  const newcomers = players.filter(({ servers }) => guildId !== null && !servers.includes(guildId));
  if (guildId === null || newcomers.length === 0) return players;
  const members = newcomers.map(({ userId, name }) => ({ user_id: userId, guild_id: guildId, name }));
  await enqueue(trx, trx.insertInto("members").values(members));
  const ids = members.map(({ user_id }) => user_id);
  const roaming = trx.selectFrom("standings").selectAll().where("user_id", "in", ids).where("roams", "=", 1);
  // The scope is tested here: in the query, it could tempt the planner into walking every global list.
  const global = (await roaming.execute()).filter(({ scope }) => scope === globalScope);
  const broughtBy = ({ userId, hiddenIn }: Placed): StandingRow[] =>
    global
      .filter((row) => row.user_id === userId)
      .map((row) => ({ ...row, scope: guildId, hidden: bit(hiddenIn.includes(guildId)) }));
  await changeStandings(trx, { added: newcomers.flatMap(broughtBy) });
  return players.map((player) =>
    newcomers.includes(player)
      ? { ...player, servers: [...player.servers, guildId], held: [...player.held, ...broughtBy(player)] }
      : player,
  );
}

function stepsOf({ userId, sequence, claims, servers, hiddenIn, held }: Placed, occasion: Occasion): Step[] {
  return claims.flatMap((claim) =>
    listsFor(claim, occasion, servers).flatMap((list) => {
      const from = held.find(
        (row) => row.scope === list.scope && row.board === list.board && row.period === list.period,
      );
      const value = nextValue(claim, from?.value);
      const to: StandingRow = {
        ...list,
        user_id: userId,
        value,
        sort_key: claim.keep === "lowest" ? value : -value,
        sequence,
        roams: bit(claim.roams),
        hidden: bit(hiddenIn.includes(list.scope)),
      };
      return value === from?.value ? [] : [{ claim, from, to }];
    }),
  );
}

function listsFor(claim: Claim, { guildId, finishedAt }: Occasion, servers: readonly string[]): List[] {
  const scopes = [globalScope, ...servers.filter((server) => claim.roams || server === guildId)];
  const spans = claim.periodic ? periods.map((period) => periodAt(period, finishedAt)) : [allTime];
  return scopes.flatMap((scope) => spans.map((period) => ({ scope, board: claim.board, period })));
}

function nextValue({ keep, value }: Claim, held: number | undefined): number {
  if (held === undefined || keep === "latest") return value;
  if (keep === "sum") return held + value;
  return keep === "lowest" ? Math.min(held, value) : Math.max(held, value);
}

/** The player's rows for weeks and months long gone, which nobody can see, and which must not pile up. */
function expiredOf({ claims, held }: Placed, { finishedAt }: Occasion): StandingRow[] {
  return claims.flatMap(({ board }) => {
    const rows = held.filter((row) => row.board === board);
    const dropped = periodsToDrop(
      rows.map(({ period }) => period),
      finishedAt,
    );
    return rows.filter(({ period }) => dropped.includes(period));
  });
}

/** Few results take a lead, so only those that seem to wait for the lock, and look again. */
async function leadsAmong(trx: Database, guildId: string | null, steps: readonly Step[]): Promise<Step[]> {
  const here = steps.filter(({ to }) => to.scope === guildId && to.period === allTime && !to.hidden);
  const likely = await aheadOfLeaders(trx, here);
  if (guildId === null || likely.length === 0) return [];
  await lockLead(trx, guildId);
  return aheadOfLeaders(trx, likely);
}

async function aheadOfLeaders(trx: Database, steps: readonly Step[]): Promise<Step[]> {
  const firstOn = (list: List) =>
    standingsFrom(trx, list, listStart).select(["user_id", "sort_key", "sequence"]).limit(1);
  const leaders = await together(
    trx,
    steps.map(({ to }) => firstOn(to)),
  );
  return steps.filter(({ claim: { keep }, to }, index) => {
    const leader = leaders[index]?.[0];
    // Beating one's own best is a new record, but adding to one's own lead is not.
    if (leader?.user_id === to.user_id && (keep === "sum" || keep === "latest")) return false;
    return !leader || isAhead(to, leader);
  });
}
