import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { parseJsonObject } from "./json.ts";
import { lookup } from "./lookup.ts";

export interface Person {
  readonly userId: string;
  /** As Discord shows it in the place where they play. */
  readonly name: string;
}

export interface Player {
  readonly nickname: string | null;
  readonly appearsGlobally: boolean;
  /** Sections by name. Whoever owns a section parses it. */
  readonly preferences: Readonly<Record<string, unknown>>;
}

const findPlayer = lookup((db, userId: string) =>
  db.selectFrom("players").select(["nickname", "appears_globally", "preferences"]).where("id", "=", userId),
);

/** Someone who has never played has no row, and reading makes none. */
export async function readPlayer(db: Database, userId: string): Promise<Player> {
  const [row] = await findPlayer(db, userId);
  return {
    nickname: row?.nickname ?? null,
    appearsGlobally: row?.appears_globally === 1,
    preferences: parseJsonObject(row?.preferences ?? "{}"),
  };
}

export async function rememberPerson(db: Database, { userId, name }: Person): Promise<void> {
  await db
    .insertInto("players")
    .values({ id: userId, name })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }))
    .execute();
}

export function changePlayer(
  db: Database,
  person: Person,
  change: (player: Player) => Partial<Player>,
): Promise<Player> {
  return db.transaction().execute(async (trx) => {
    // Writing first locks the row, so two changes at once cannot undo each other.
    await rememberPerson(trx, person);
    const before = await readPlayer(trx, person.userId);
    const after = { ...before, ...change(before) };
    await trx
      .updateTable("players")
      .set({
        nickname: after.nickname,
        appears_globally: bit(after.appearsGlobally),
        preferences: JSON.stringify(after.preferences),
      })
      .where("id", "=", person.userId)
      .execute();
    return after;
  });
}
