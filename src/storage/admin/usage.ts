import { guestPrefix } from "../../common/guests.ts";
import { eventRules } from "../../games/events/game.ts";
import type { Database } from "../database.ts";

export interface Usage {
  /** Discord accounts that have taken a seat. Someone who was only challenged has not. */
  readonly players: number;
  /** Guests are erased when their visit ends, so these are the present ones. */
  readonly guests: number;
  /** Begun, each once however many played it. A lobby is not one yet. */
  readonly games: number;
  readonly gamesInProgress: number;
  readonly byGame: Readonly<Record<string, number>>;
  /** Their rounds' games are in `games`. */
  readonly events: number;
  /** Where a game has been begun. */
  readonly servers: number;
}

/** Of what began at `since` or later. It reads only the first migration's columns, so any version's database will do. */
export async function readUsage(db: Database, since = 0): Promise<Usage> {
  const begun = db
    .selectFrom("games")
    .where("status", "not in", ["lobby", "closed"])
    .where("started_at", ">=", since);
  const kinds = await begun
    .select(({ fn }) => [
      "game",
      fn.countAll().as("count"),
      fn.countAll().filterWhere("status", "=", "playing").as("playing"),
    ])
    .groupBy("game")
    .orderBy("game")
    .execute();
  const servers = await begun
    .select(({ fn }) => fn.count("guild_id").distinct().as("count"))
    .executeTakeFirstOrThrow();
  const seats = db
    .selectFrom("seats")
    .select("seat")
    .where("invited", "=", 0)
    .where("joined_at", ">=", since);
  const people = await db
    .selectFrom("players")
    // Deleting one's data empties the name at once, and the seats bit by bit.
    .where("name", "!=", "")
    .where((eb) => eb.exists(seats.where("user_id", "=", eb.ref("players.id"))))
    .select(({ fn }) => [
      fn.countAll().as("count"),
      fn.countAll().filterWhere("id", "like", `${guestPrefix}%`).as("guests"),
    ])
    .executeTakeFirstOrThrow();

  const games = kinds.filter(({ game }) => game !== eventRules.name);
  return {
    players: Number(people.count) - Number(people.guests),
    guests: Number(people.guests),
    games: games.reduce((sum, { count }) => sum + Number(count), 0),
    gamesInProgress: games.reduce((sum, { playing }) => sum + Number(playing), 0),
    byGame: Object.fromEntries(games.map(({ game, count }) => [game, Number(count)])),
    events: Number(kinds.find(({ game }) => game === eventRules.name)?.count ?? 0),
    servers: Number(servers.count),
  };
}
