import { isPostgres, poolSize } from "../storage/engines/postgres.ts";
import type { Backend } from "./actor.ts";

/** How many of a crowd may start on the database together. Only in a pool can a wait run out half-way. */
export function firstReadsAtOnce({ db }: Backend): number {
  return isPostgres(db) ? poolSize : Number.POSITIVE_INFINITY;
}
