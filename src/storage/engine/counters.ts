import type { Database } from "../database.ts";

/** Adds to a counter, which starts from 0, and returns its new value. */
export async function increaseCounter(db: Database, name: string, step = 1): Promise<number> {
  const { value } = await db
    .insertInto("counters")
    .values({ name, value: step })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet((eb) => ({ value: eb("counters.value", "+", step) })),
    )
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}
