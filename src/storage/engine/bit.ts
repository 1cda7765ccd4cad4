import { type RawBuilder, type SqlBool, sql } from "kysely";

/** SQLite has no booleans, so both engines store them as numbers. */
export type Bit = 0 | 1;

export function bit(truth: boolean): Bit {
  return truth ? 1 : 0;
}

/** A condition as a value that can be selected. PostgreSQL would otherwise give a boolean. */
export function asBit(condition: RawBuilder<SqlBool>): RawBuilder<Bit> {
  return sql`case when ${condition} then 1 else 0 end`;
}
