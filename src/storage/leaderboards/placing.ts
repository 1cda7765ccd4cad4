import type { LeaderboardClaim } from "../../games/contract.ts";
import { dayOfBoard } from "../../games/days.ts";
import { isMarks } from "../../games/marks.ts";
import { nameKey } from "../../names.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import { underLeadLock } from "../locks.ts";
import { reclaimMarks, secretQuery } from "../marks.ts";
import type { List, StandingRow } from "../result-tables.ts";
import { enqueue, prefetch, together } from "../round-trips.ts";
import { changeStandings } from "./changes.ts";
import { dailiesToBring } from "./joining.ts";
import { allTime, currentPeriods, globalScope, periodAt, periodsToDrop } from "./lists.ts";
import { type PreparedReturn, withoutStruck } from "./returning.ts";
import { isAhead, listStart, standingsFrom } from "./segments.ts";
import { type Excess, readExcess, type Struck, struckOf } from "./strikes.ts";

/** What a result does to a board, be it a game's own, a streak's or a ladder. */
export interface Claim extends Omit<LeaderboardClaim, "keep"> {
  readonly keep: LeaderboardClaim["keep"] | "latest";
  /** Whether it counts on every server that the player has played on, and not only on this one. */
  readonly roams: boolean;
}

interface Occasion {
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
  readonly prepared?: PreparedReturn | undefined;
}

/** An entrant, with what is stored about them. */
interface Placed extends Entrant {
  readonly servers: readonly string[];
  readonly hiddenIn: readonly string[];
  /** On the boards that the game's results claim, and on all that roam. */
  readonly stored: readonly StandingRow[];
  /** Empty unless they are new to the server. */
  readonly dailies: readonly StandingRow[];
  readonly struck: readonly Struck[];
}

interface Step {
  readonly claim: Claim;
  readonly from: StandingRow | undefined;
  readonly to: StandingRow;
}

/**
 * Puts a game's results on every list that they count for, under `lockPlayers`, in as many round trips
 * for fifty players as for one. Gives the ids of those who took an all-time lead on its server.
 * Its transaction belongs in `withReturns`.
 */
export async function place(
  trx: Database,
  occasion: Occasion,
  entrants: readonly Entrant[],
): Promise<Set<string>> {
  const { guildId } = occasion;
  const boards = [...new Set(entrants.flatMap(({ claims }) => claims.map(({ board }) => board)))];
  const firstLook = await askLeaders(trx, guildId, boards);
  const players = await admitNewcomers(trx, occasion, await readPlaces(trx, occasion, entrants, boards));
  const excess = await readExcess(
    trx,
    players.flatMap(({ struck }) => struck),
    (userId, board) =>
      players.find((it) => it.userId === userId)?.claims.find((it) => it.board === board)?.value,
  );
  const steps = players.flatMap((player) => stepsOf(player, occasion, excess));
  let leads = await firstLook(steps);
  // Few results take a lead, so only those that seem to wait for the lock, and look again.
  if (guildId !== null && leads.length > 0) {
    const seeming = leads;
    const contested = seeming.map(({ to }) => to.board);
    leads = await underLeadLock(trx, guildId, async () =>
      (await askLeaders(trx, guildId, contested))(seeming),
    );
  }
  const replaced = steps.flatMap(({ from }) => from ?? []);
  const expired = players.flatMap((player) => expiredOf(player, occasion));
  await changeStandings(trx, { removed: [...replaced, ...expired], added: steps.map(({ to }) => to) });
  return new Set(leads.map(({ to }) => to.user_id));
}

async function readPlaces(
  trx: Database,
  { guildId, day }: Occasion,
  entrants: readonly Entrant[],
  boards: readonly string[],
): Promise<Placed[]> {
  const ids = entrants.map(({ userId }) => userId);
  const standings = trx.selectFrom("standings").selectAll().where("user_id", "in", ids);
  const [[secret], members, marks, struck, stored, dailies = []] = await together(trx, [
    secretQuery(trx),
    trx.selectFrom("members").select(["user_id", "guild_id"]).where("user_id", "in", ids),
    trx.selectFrom("hidden_players").selectAll().where("user_id", "in", ids),
    struckOf(trx, ids),
    standings.where((eb) => eb.or([eb("roams", "=", 1), ...boards.map((board) => eb("board", "=", board))])),
    ...(guildId === null ? [] : [dailiesToBring(trx, ids, guildId, day)]),
  ]);
  // Whoever has deleted their data is a member nowhere when they come back.
  const strangers = ids.filter((id) => !members.some(({ user_id }) => user_id === id));
  const hidden = [...marks, ...(await reclaimMarks(trx, strangers, secret))];
  return entrants.map((entrant) => {
    const isTheirs = (row: { user_id: string }): boolean => row.user_id === entrant.userId;
    return {
      ...entrant,
      servers: members.filter(isTheirs).map((row) => row.guild_id),
      hiddenIn: hidden.filter(isTheirs).map((row) => row.scope),
      stored: stored.filter(isTheirs),
      dailies: dailies.filter(isTheirs),
      struck: struck.filter(isTheirs),
    };
  });
}

/** Makes members of those who are new to the server, and brings their streaks, ratings and dailies to its lists. */
async function admitNewcomers(
  trx: Database,
  { guildId, day }: Occasion,
  players: Placed[],
): Promise<Placed[]> {
  // A member's name is kept current as they are seen, and the one on an old game's seat may be older.
  const newcomers = players.filter(({ servers }) => guildId !== null && !servers.includes(guildId));
  if (guildId === null || newcomers.length === 0) return players;
  const members = newcomers.map(({ userId, name }) => ({
    user_id: userId,
    guild_id: guildId,
    name,
    name_key: nameKey(name),
  }));
  await enqueue(trx, trx.insertInto("members").values(members));
  const brought = new Map<string, readonly StandingRow[]>();
  for (const { userId, name, stored, dailies, hiddenIn, struck, prepared } of newcomers) {
    const rows = [...stored.filter(({ roams, scope }) => roams && scope === globalScope), ...dailies].map(
      (row) => ({ ...row, scope: guildId, hidden: bit(hiddenIn.includes(guildId)) }),
    );
    brought.set(userId, await withoutStruck(trx, { userId, guildId, name, day }, rows, struck, prepared));
  }
  await changeStandings(trx, { added: [...brought.values()].flat() });
  return players.map((player) => {
    const rows = brought.get(player.userId);
    return rows
      ? { ...player, servers: [...player.servers, guildId], stored: [...player.stored, ...rows] }
      : player;
  });
}

function stepsOf(
  { userId, sequence, claims, servers, hiddenIn, stored }: Placed,
  occasion: Occasion,
  excess: readonly Excess[],
): Step[] {
  return claims.flatMap((claim) =>
    listsFor(claim, occasion, servers).flatMap((list) => {
      const from = stored.find(
        (row) => row.scope === list.scope && row.board === list.board && row.period === list.period,
      );
      const counted = excess
        .filter((it) => it.user_id === userId && it.scope === list.scope && it.board === list.board)
        .reduce((left, it) => left - it.value, claim.value);
      const value = nextValue({ ...claim, value: counted }, from?.value);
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

function listsFor(claim: Claim, { guildId, day }: Occasion, servers: readonly string[]): List[] {
  const isEverywhere = claim.roams || dayOfBoard(claim.board) !== null;
  const scopes = [globalScope, ...servers.filter((server) => isEverywhere || server === guildId)];
  const spans = claim.periodic ? currentPeriods.map((period) => periodAt(period, day)) : [allTime];
  return scopes.flatMap((scope) => spans.map((period) => ({ scope, board: claim.board, period })));
}

function nextValue({ keep, value }: Claim, stored: number | undefined): number {
  if (stored === undefined || keep === "latest") return value;
  if (keep === "sum") return stored + value;
  return keep === "lowest" ? Math.min(stored, value) : Math.max(stored, value);
}

/** The player's rows for weeks and months long gone, which nobody can see, and which must not pile up. */
function expiredOf({ claims, stored }: Placed, { day }: Occasion): StandingRow[] {
  return claims.flatMap(({ board }) => {
    const rows = stored.filter((row) => row.board === board);
    const dropped = periodsToDrop(
      rows.map(({ period }) => period),
      day,
    );
    return rows.filter(({ period }) => dropped.includes(period));
  });
}

/** Asks who heads a server's all-time lists. What it gives picks the steps that go ahead of them. */
async function askLeaders(
  trx: Database,
  guildId: string | null,
  boards: readonly string[],
): Promise<(steps: readonly Step[]) => Promise<Step[]>> {
  if (guildId === null) return async () => [];
  const asked = new Map<string, () => Promise<StandingRow[]>>();
  for (const board of boards) {
    const inOrder = standingsFrom(trx, { scope: guildId, board, period: allTime }, listStart);
    asked.set(board, await prefetch(trx, inOrder.selectAll().limit(1)));
  }
  return async (steps) => {
    const leads: Step[] = [];
    for (const step of steps.filter(
      ({ to }) => to.scope === guildId && to.period === allTime && !isMarks(to.board),
    )) {
      const leader = (await asked.get(step.to.board)?.())?.[0];
      if (takesLead(step, leader)) leads.push(step);
    }
    return leads;
  };
}

function takesLead({ claim: { keep }, to }: Step, leader: StandingRow | undefined): boolean {
  // Beating one's own best is a new record, but adding to one's own lead is not.
  if (to.hidden || (leader?.user_id === to.user_id && (keep === "sum" || keep === "latest"))) return false;
  return !leader || isAhead(to, leader);
}
