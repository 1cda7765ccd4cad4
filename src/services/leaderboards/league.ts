import { Refusal } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import { weekOf } from "../../games/days.ts";
import { readSolvedDays, type ServerDailies } from "../../storage/leaderboards/dailies.ts";
import { isHidden } from "../../storage/leaderboards/hiding.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor, Backend } from "../actor.ts";
import { pageSize, type RankedEntry, type StandingsPage } from "./index.ts";
import { readFirstRow, readTable } from "./league-tables.ts";
import { readStep } from "./steps.ts";

// The weekly league. Nothing of it is stored: it is worked out from the server's daily boards, which are kept.

export interface Leader {
  readonly userId: string;
  readonly name: string;
  readonly points: number;
}

export interface ChampionsPage extends Pick<StandingsPage, "page" | "pageCount"> {
  /** The latest first. */
  readonly champions: readonly (Leader & { readonly week: number })[];
}

/** Who heads a week's table. Once the week is over, that is its champion. */
export async function readLeader(
  backend: Backend,
  server: ServerDailies,
  week: number,
): Promise<Leader | null> {
  const first = await readFirstRow(backend, server, week);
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
): Pick<StandingsPage, "page" | "pageCount"> & { shown: Item[] } {
  const pageCount = Math.max(1, Math.ceil(items.length / pageSize));
  const page = Math.min(wanted, pageCount - 1);
  return { page, pageCount, shown: items.slice(page * pageSize, (page + 1) * pageSize) };
}

export async function readLeague(
  actor: Actor,
  game: string,
  week: number,
  wantedPage: number,
): Promise<StandingsPage> {
  const [{ db }, server] = [actor.backend, serverOf(actor, game)];
  const table = await readTable(actor.backend, server, week);
  // Everyone who waited for the table gets it at the same moment, and their screens must not be drawn in one go.
  await yieldToEventLoop();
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
  const server = serverOf(actor, game);
  const closed = (await readLeagueWeeks(actor, game)).filter((week) => week < weekOf(actor.backend.today()));
  const { shown, ...place } = pageOf(closed, wantedPage);
  const champions = [];
  for (const week of shown) {
    const champion = await readLeader(actor.backend, server, week);
    if (champion) champions.push({ ...champion, week });
  }
  return { ...place, champions };
}

/** The weeks in which the actor's server's league has a row, the latest first. */
export async function readLeagueWeeks(actor: Actor, game: string): Promise<number[]> {
  const { db, today } = actor.backend;
  const days = await readStep(actor, () =>
    readSolvedDays(db, serverOf(actor, game), today(), { withRowsOnly: true }),
  );
  return [...new Set(days.map(weekOf))];
}
