import type { Calendar } from "../../games/calendar.ts";
import { firstSkill, type Skill, skillAfter } from "../../games/skill.ts";
import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";

/** So that two friends cannot trade wins up the ladder. */
export const ratedMatchesPerPair = 5;

/** Makes a newcomer's skill read as 1,000. */
const pointsPerSkill = 40;

export const firstRating = points(firstSkill);

export type RatingChange = { readonly before: number; readonly after: number } | "pair-limit";

interface Contestant {
  readonly userId: string;
  readonly won: boolean;
  readonly ladder: string | null;
}

/** Rates a match between two people on one ladder, and returns the changes by user id. */
export async function rateMatch(
  trx: Database,
  contestants: readonly Contestant[],
  calendar: Calendar,
  finishedAt: number,
): Promise<Map<string, RatingChange>> {
  const [one, other, ...more] = contestants;
  if (!one?.ladder || other?.ladder !== one.ladder || more.length > 0) return new Map();
  if (await isPairAtLimit(trx, calendar, finishedAt, one.userId, other.userId)) {
    return new Map(contestants.map(({ userId }) => [userId, "pair-limit"]));
  }
  const oneBefore = await readSkill(trx, one.userId, one.ladder);
  const otherBefore = await readSkill(trx, other.userId, one.ladder);
  const score = one.won === other.won ? 0.5 : Number(one.won);
  const oneAfter = skillAfter(oneBefore, otherBefore, score);
  const otherAfter = skillAfter(otherBefore, oneBefore, 1 - score);
  await saveSkill(trx, one.userId, one.ladder, oneAfter);
  await saveSkill(trx, other.userId, one.ladder, otherAfter);
  return new Map([
    [one.userId, { before: points(oneBefore), after: points(oneAfter) }],
    [other.userId, { before: points(otherBefore), after: points(otherAfter) }],
  ]);
}

/** Rates a win or a loss against something whose own rating is known, and stays. */
export async function rateAgainst(
  trx: Database,
  { userId, won, ladder }: Contestant & { readonly ladder: string },
  difficulty: number,
): Promise<{ before: number; after: number }> {
  const before = await readSkill(trx, userId, ladder);
  const obstacle = { mu: difficulty / pointsPerSkill, sigma: 1 };
  const after = skillAfter(before, obstacle, Number(won));
  await saveSkill(trx, userId, ladder, after);
  return { before: points(before), after: points(after) };
}

/** The player's rating on each ladder that they have one on. */
export async function readRatings(db: Database, userId: string): Promise<Map<string, number>> {
  const rows = await db.selectFrom("ratings").selectAll().where("user_id", "=", userId).execute();
  return new Map(rows.map((row) => [row.ladder, points(row)]));
}

/** The mean alone: with openskill's cautious `ordinal`, a loss can raise a rating. */
function points(skill: Skill): number {
  return Math.round(skill.mu * pointsPerSkill);
}

async function readSkill(trx: Database, userId: string, ladder: string): Promise<Skill> {
  const skill = await trx
    .selectFrom("ratings")
    .select(["mu", "sigma"])
    .where("user_id", "=", userId)
    .where("ladder", "=", ladder)
    .executeTakeFirst();
  return skill ?? firstSkill;
}

async function saveSkill(trx: Database, userId: string, ladder: string, { mu, sigma }: Skill): Promise<void> {
  const save = trx
    .insertInto("ratings")
    .values({ user_id: userId, ladder, mu, sigma })
    .onConflict((conflict) => conflict.columns(["user_id", "ladder"]).doUpdateSet({ mu, sigma }));
  await enqueue(trx, save);
}

/** Whether two players have had all their rated matches of the day. */
export async function isPairAtLimit(
  db: Database,
  calendar: Calendar,
  now: number,
  oneId: string,
  otherId: string,
): Promise<boolean> {
  const day = calendar.dayOf(now);
  const { count } = await db
    .selectFrom("results as one")
    .innerJoin("results as other", "other.game_id", "one.game_id")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("one.user_id", "=", oneId)
    .where("other.user_id", "=", otherId)
    .where("one.finished_at", ">=", calendar.startOf(day))
    .where("one.finished_at", "<", calendar.startOf(day + 1))
    .where("one.rating_after", "is not", null)
    .executeTakeFirstOrThrow();
  return count >= ratedMatchesPerPair;
}
