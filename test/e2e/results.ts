import {
  streakBoard as kasinoStreak,
  winsBoard as kasinoWins,
  ratingBoard,
} from "../../src/games/kasino/rankings.ts";
import type { Level } from "../../src/games/kasino/types.ts";
import {
  type RankedSize,
  scoreBoard,
  streakBoard,
  timeBoard,
  winsBoard,
} from "../../src/games/minesweeper/rankings.ts";
import type { Database } from "../../src/storage/database.ts";
import { finish, type Outcome, wednesday } from "../storage/support.ts";
import type { Shown, TestDiscord, TestUser } from "../support/discord.ts";
import { startServices } from "../support/services.ts";
import { startWorld } from "../support/world.ts";

interface RankedBot {
  readonly discord: TestDiscord;
  readonly db: Database;
  /** Stores a finished game as if it had been played where this user is. */
  record(where: TestUser, played: Played, finishedAt?: number): Promise<unknown>;
}

interface Played {
  readonly game: string;
  readonly outcomes: readonly Outcome[];
}

/** Names that Discord would read as a mention, italics, a heading and a link, and how they must be sent. */
export const hostileNames = {
  "@everyone": "\\@everyone",
  _a_: "\\_a\\_",
  "# b": "\\# b",
  "[x](http://a.b)": "\\[x\\]\\(http\\:\\/\\/a\\.b\\)",
};

/** The real bot on the stand-in, with its clock stopped on a Wednesday. */
export async function startRankedBot(): Promise<RankedBot> {
  const { discord, db } = await startWorld({ startAt: wednesday });
  return {
    discord,
    db,
    record: (where, { game, outcomes }, finishedAt = wednesday) =>
      finish(db, outcomes, { game, guildId: where.place.guildId, finishedAt }),
  };
}

/** The same with no socket. */
export async function startRankedServices() {
  const world = await startServices({ startAt: wednesday });
  const record = (where: { guildId: string | null }, { game, outcomes }: Played, finishedAt = wednesday) =>
    finish(world.db, outcomes, { game, guildId: where.guildId, finishedAt });
  return { world, db: world.db, record };
}

type Player = Pick<TestUser, "id" | "name">;

/** A solo win with the default board and controls. Its score is 1,000 less its seconds. */
export function sweep(
  player: Player,
  seconds: number,
  size: RankedSize = "small",
  changes: Partial<Outcome> = {},
): Played {
  const [durationMs, score] = [seconds * 1000, 1000 - seconds];
  const outcome: Outcome = {
    userId: player.id,
    name: player.name,
    category: size,
    durationMs,
    score,
    streak: { name: streakBoard(size, "no-guess"), grows: changes.won ?? true, ranked: true, day: null },
    standings: [
      { board: timeBoard(size, "no-guess", "classic"), keep: "lowest", value: durationMs, periodic: true },
      { board: scoreBoard, keep: "highest", value: score, periodic: true },
      { board: winsBoard(size), keep: "sum", value: 1, periodic: true },
    ],
    ...changes,
  };
  return { game: "minesweeper", outcomes: [outcome] };
}

export function beatComputer(player: Player, level: Level): Played {
  const outcome: Outcome = {
    userId: player.id,
    name: player.name,
    category: level,
    streak: { name: kasinoStreak(level), grows: true, ranked: true, day: null },
    standings: [{ board: kasinoWins(level), keep: "sum", value: 1, periodic: true }],
  };
  return { game: "kasino", outcomes: [outcome] };
}

export function beatFriend(winner: Player, loser: Player): Played {
  const outcomes = [winner, loser].map(({ id, name }) => ({
    userId: id,
    name,
    won: id === winner.id,
    category: "friends",
    ladder: ratingBoard,
  }));
  return { game: "kasino", outcomes };
}

/** A leaderboard's rows, without their places: `["Ann · 19.0 s"]`. */
export function rowsOf({ text }: Shown): string[] {
  const rows = text.matchAll(/^(?:🥇|🥈|🥉|\d+\\\.) (.+) · \*\*(.+)\*\*/gmu);
  return [...rows].map(([, name, value]) => `${name} · ${value}`);
}
