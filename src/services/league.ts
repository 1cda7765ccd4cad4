import { daysInWeek, daysOfWeek, weekOf } from "../games/days.ts";
import { type LeagueRow, leagueTable } from "../games/league.ts";
import { Refusal } from "../refusal.ts";
import { readSolvedDays, readSolves, readVacated, type ServerDailies } from "../storage/dailies.ts";
import { isHidden } from "../storage/leaderboards/hiding.ts";
import { readShownName } from "../storage/statistics.ts";
import { letOthersIn } from "../storage/steps.ts";
import type { Actor, Backend } from "./actor.ts";
import { type Page, pageSize, type RankedEntry } from "./rankings.ts";

// The weekly league. Nothing of it is stored: it is worked out from the server's daily boards, which are kept.

export interface Leader {
  readonly userId: string;
  readonly name: string;
  readonly points: number;
}

export interface ChampionsPage extends Pick<Page, "page" | "pageCount"> {
  /** The latest first. */
  readonly champions: readonly (Leader & { readonly week: number })[];
}

/** It closes with the week, or an old board that is finished later could unseat a champion who has been named. */
async function readTable(
  { db, calendar }: Backend,
  server: ServerDailies,
  week: number,
): Promise<LeagueRow[]> {
  const days = daysOfWeek(week);
  const solves = await readSolves(db, server, days, calendar.startOf(week + daysInWeek));
  return leagueTable(solves, await readVacated(db, server, days));
}

/** Who heads a week's table. Once the week is over, that is its champion. */
export async function readLeader(
  backend: Backend,
  server: ServerDailies,
  week: number,
): Promise<Leader | null> {
  const [first] = await readTable(backend, server, week);
  if (!first) return null;
  const { userId, points } = first;
  return { userId, points, name: (await readShownName(backend.db, userId, server.guildId)) ?? "" };
}

function serverOf({ guildId }: Actor, game: string): ServerDailies {
  if (guildId === null) throw new Refusal({ code: "servers-only" });
  return { guildId, game };
}

/** One past the end gives the last page. */
function pageOf<Item>(
  items: readonly Item[],
  wanted: number,
): Pick<Page, "page" | "pageCount"> & { shown: Item[] } {
  const pageCount = Math.max(1, Math.ceil(items.length / pageSize));
  const page = Math.min(wanted, pageCount - 1);
  return { page, pageCount, shown: items.slice(page * pageSize, (page + 1) * pageSize) };
}

export async function readLeague(
  actor: Actor,
  game: string,
  week: number,
  wantedPage: number,
): Promise<Page> {
  const [{ db }, server] = [actor.backend, serverOf(actor, game)];
  const table = await readTable(actor.backend, server, week);
  const ranked = table.map(({ userId, points }, index) => ({ userId, value: points, rank: index + 1 }));
  const { shown, ...place } = pageOf(ranked, wantedPage);
  const entries: RankedEntry[] = [];
  for (const row of shown)
    entries.push({ ...row, name: await readShownName(db, row.userId, server.guildId) });
  const own =
    ranked.find(({ userId }) => userId === actor.userId) ??
    ((await isHidden(db, server.guildId, actor.userId)) ? "hidden" : null);
  return { ...place, playerCount: table.length, entries, own };
}

export async function readChampions(actor: Actor, game: string, wantedPage: number): Promise<ChampionsPage> {
  const [{ db, today }, server] = [actor.backend, serverOf(actor, game)];
  const days = await readSolvedDays(db, server, weekOf(today()) - 1);
  const { shown, ...place } = pageOf([...new Set(days.map(weekOf))], wantedPage);
  const champions = [];
  for (const week of shown) {
    await letOthersIn();
    const champion = await readLeader(actor.backend, server, week);
    if (champion) champions.push({ ...champion, week });
  }
  return { ...place, champions };
}
