import { z } from "zod";
import { alwaysIn, type Calendar, type ZoneChange } from "../../games/calendar.ts";
import type { Database } from "../database.ts";
import { readText, writeText } from "../engine/meta.ts";

const key = "time-zones";
const changesSchema = z.array(z.object({ zone: z.string(), day: z.number(), at: z.number() }));

async function readChanges(db: Database): Promise<ZoneChange[] | null> {
  const text = await readText(db, key);
  return text === null ? null : changesSchema.parse(JSON.parse(text));
}

/** Moves the whole installation to a zone, if it is not there yet. */
export async function adoptTimeZone(
  db: Database,
  calendar: Calendar,
  zone: string,
  now: number,
): Promise<void> {
  const stored = await readChanges(db);
  const isNew = !stored && !(await db.selectFrom("games").select("id").limit(1).executeTakeFirst());
  calendar.changes = isNew ? alwaysIn(zone) : (stored ?? []);
  calendar.changes = calendar.changesFor(zone, now);
  const text = JSON.stringify(calendar.changes);
  if (text !== JSON.stringify(stored ?? [])) await writeText(db, key, text);
}

/** Processes that share a database must agree on the day, so all follow the one that started last. */
export async function followTimeZone(db: Database, calendar: Calendar): Promise<void> {
  calendar.changes = (await readChanges(db)) ?? [];
}
