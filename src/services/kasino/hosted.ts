import { z } from "zod";
import { type KasinoTypes, kasino } from "../../games/kasino/game.ts";
import { isRated } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { Refusal } from "../../refusal.ts";
import type { Database } from "../../storage/database.ts";
import { isPairAtLimit } from "../../storage/ratings.ts";
import { readResults } from "../../storage/results.ts";
import { sibling } from "../../workers/pool.ts";
import type { Actor } from "../actor.ts";
import type { Lobby, Session } from "../answers.ts";
import type { HostedGame, SharedTerms } from "../hosted-game.ts";

export interface KasinoFacts {
  /** `pair-limit`: it would be rated, but these two have had the day's rated matches. */
  readonly rating: "rated" | "unrated" | "pair-limit";
  /** The level of the computers that fill a lobby's free seats. */
  readonly computers: Level;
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

async function ratingOf(db: Database, actor: Actor, match: Saved): Promise<KasinoFacts["rating"]> {
  if (!isRated(match.setup)) return "unrated";
  const stored = match.status === "finished" ? (await readResults(db, match.id))[0] : undefined;
  if (stored) return stored.rating === "pair-limit" ? "pair-limit" : stored.rating ? "rated" : "unrated";
  const [one, other] = match.participants.map(({ userId }) => userId);
  return one && other && (await isPairAtLimit(db, actor.backend.calendar, actor.backend.now(), one, other))
    ? "pair-limit"
    : "rated";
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
  };
}

export const hosted: HostedGame<KasinoTypes, KasinoFacts> = {
  rules: kasino,
  modes: { solo: "own", table: "lobby" },
  shared: { seats: ({ players }) => players.length, beginsWhenFull: true, fillSeats, rematch },
  taskModule: sibling("tasks", import.meta.url),
  leavingMove: { type: "leave" },
  isOver: (view) => view.ending !== null,
  progress: ({ round, history }) => (round === 1 && history.length === 0 ? "fresh" : "under-way"),
  readFacts: async (db, actor, match) => ({
    rating: await ratingOf(db, actor, match),
    computers: computersOf(match),
  }),
};
