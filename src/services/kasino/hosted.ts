import { z } from "zod";
import { type KasinoTypes, kasino } from "../../games/kasino/game.ts";
import { isRated } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { Refusal } from "../../refusal.ts";
import type { Database } from "../../storage/database.ts";
import { isPairAtLimit } from "../../storage/ratings.ts";
import { type RecordedResult, readResults } from "../../storage/results.ts";
import { sibling } from "../../workers/pool.ts";
import type { Actor } from "../actor.ts";
import type { Lobby, Session } from "../answers.ts";
import { winsInYear } from "../head-to-head.ts";
import type { HostedGame, SharedTerms } from "../hosted-game.ts";
import { awaited } from "./awaited.ts";
import { leaveSide, preferSide } from "./pairs.ts";

export interface KasinoFacts {
  /** `pair-limit`: it would be rated, but these two have had the day's rated matches. */
  readonly rating: "rated" | "unrated" | "pair-limit";
  /** The level of the computers that fill a lobby's free seats. */
  readonly computers: Level;
  /** Once a match between people has ended: by seat, their wins against each other that year, this one included. */
  readonly runningScore: readonly (number | null)[] | null;
}

export type KasinoSession = Session<KasinoTypes, KasinoFacts>;
export type KasinoLobby = Lobby<KasinoTypes, KasinoFacts>;

type Saved = SavedGame<KasinoTypes>;

export function freeSeats(count: number): null[] {
  return new Array<null>(count).fill(null);
}

function computersOf({ notes }: Saved): Level {
  return z.enum(levels).safeParse(notes.fillers).data ?? "normal";
}

async function ratingOf(
  db: Database,
  actor: Actor,
  match: Saved,
  stored: RecordedResult | undefined,
): Promise<KasinoFacts["rating"]> {
  if (match.mode === "solo" || !isRated(match.setup)) return "unrated";
  if (stored) return stored.rating === "pair-limit" ? "pair-limit" : stored.rating ? "rated" : "unrated";
  const [one, other] = match.participants.map(({ userId }) => userId);
  return one && other && (await isPairAtLimit(db, actor.backend.calendar, actor.backend.now(), one, other))
    ? "pair-limit"
    : "rated";
}

async function runningScoreOf(
  db: Database,
  { backend }: Actor,
  { participants, setup }: Saved,
  stored: RecordedResult | undefined,
): Promise<KasinoFacts["runningScore"]> {
  const people = participants.filter(({ userId }) => userId !== null);
  const sides = new Set(people.map(({ seat }) => setup.sides?.[seat] ?? seat));
  if (!stored || sides.size < 2) return null;
  const userIds = people.flatMap(({ userId }) => userId ?? []);
  const meetings = { game: kasino.name, category: "friends", userIds, to: stored.finishedAt };
  const wins = await winsInYear(db, backend, meetings);
  return participants.map(({ userId }) => (userId === null ? null : (wins[userIds.indexOf(userId)] ?? 0)));
}

async function readFacts(db: Database, actor: Actor, match: Saved): Promise<KasinoFacts> {
  const [stored] =
    match.mode === "table" && match.status === "finished" ? await readResults(db, match.id) : [];
  return {
    rating: await ratingOf(db, actor, match, stored),
    computers: computersOf(match),
    runningScore: await runningScoreOf(db, actor, match, stored),
  };
}

function fillSeats(lobby: Draft<KasinoTypes>): void {
  const { setup, participants } = lobby;
  // One person against one computer is a solo match, which has its own slot and leaderboards.
  if (setup.players.length === 2) throw new Refusal({ code: "too-few-players" });
  const players = setup.players.map((_, seat) => (seat < participants.length ? null : computersOf(lobby)));
  lobby.arrange({ ...setup, players });
}

function rematch(finished: Saved, { userId }: Actor): SharedTerms<KasinoTypes> {
  const { mode, setup, participants } = finished;
  const seat = finished.seatOf(userId);
  if (seat === null) throw new Refusal({ code: "not-seated", mode });
  const other = setup.players.length === 2 ? participants[1 - seat] : undefined;
  return {
    mode,
    setup: { ...setup, players: freeSeats(setup.players.length) },
    invited: other?.userId ? { userId: other.userId, name: other.name } : undefined,
    notes: { fillers: computersOf(finished) },
    onSeated: (lobby, newSeat) => preferSide(lobby, newSeat, setup.sides?.[seat] ?? 0),
  };
}

export const hosted: HostedGame<KasinoTypes, KasinoFacts> = {
  rules: kasino,
  modes: { solo: "own", table: "lobby" },
  shared: {
    seats: ({ players }) => players.length,
    beginsWhenFull: true,
    fillSeats,
    onLeaving: leaveSide,
    awaited,
    rematch,
  },
  taskModule: sibling("tasks", import.meta.url),
  leavingMove: { type: "leave" },
  isOver: (view) => view.ending !== null,
  progress: ({ round, history }) => (round === 1 && history.length === 0 ? "fresh" : "under-way"),
  readFacts,
};
