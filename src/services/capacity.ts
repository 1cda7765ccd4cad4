import { isPostgres, poolSize } from "../storage/engine/postgres.ts";
import type { Backend } from "./actor.ts";

/** How many requests may start at once. Only PostgreSQL needs a limit, as a wait for its pool can time out. */
export function firstReadsAtOnce({ db }: Backend): number {
  return isPostgres(db) ? poolSize : Number.POSITIVE_INFINITY;
}
