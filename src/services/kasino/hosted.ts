import { z } from "zod";
import { isGuest } from "../../common/guests.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import { isGathering, withHandOnceGathered } from "../../games/kasino/absence.ts";
import { type KasinoTypes, kasino } from "../../games/kasino/game.ts";
import { isSolo, modeOf, modeRules } from "../../games/kasino/modes.ts";
import { isRated } from "../../games/kasino/rankings.ts";
import { type KasinoView, type Level, levels } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import { readPastGames } from "../../storage/history/index.ts";
import { isPairAtLimit } from "../../storage/leaderboards/ratings.ts";
import { type RecordedResult, readResults } from "../../storage/leaderboards/results.ts";
import { sibling } from "../../workers/pool.ts";
import type { Actor } from "../actor.ts";
import type { GameSnapshot, Lobby, Permission } from "../play/game-snapshot.ts";
import { type HostedGame, type SharedTerms, seatingsOf } from "../play/hosted-game.ts";
import { winsInYear } from "../stats/head-to-head.ts";
import { awaited } from "./awaited.ts";
import { eventRounds } from "./event-rounds.ts";
import { leaveSide, preferSide } from "./pairs.ts";
import { changeSoloState, soloStateIn } from "./screen-state.ts";

export interface KasinoFacts {
  /** Only against the computer. The first hint makes the match assisted. */
  readonly mayHint: Permission;
  /** The match is the first that the actor has finished. */
  readonly isFirst: boolean;
  /** `pair-limit`: it would be rated, but these two have had the day's rated matches. */
  readonly rating: "rated" | "unrated" | "pair-limit";
  /** The level of the computers that fill a lobby's free seats. */
  readonly computers: Level;
  /** Once a match between people has ended: by seat, their wins against each other that year, this one included. */
  readonly runningScore: readonly (number | null)[] | null;
}

export type KasinoSnapshot = GameSnapshot<KasinoTypes, KasinoFacts>;
export type KasinoLobby = Lobby<KasinoTypes, KasinoFacts>;

type Saved = SavedGame<KasinoTypes>;

export function freeSeats(count: number): null[] {
  return new Array<null>(count).fill(null);
}

/** The level of the computers that fill a table's free seats. */
export const fillerLevel = gameMetadata("fillers", z.enum(levels));

/** The opener has set the turn limit themselves, so it holds for a guest too. */
export const hasChosenLimit = gameMetadata("limitChosen", z.boolean());

function onGuestSeated(lobby: Draft<KasinoTypes>): void {
  if (!hasChosenLimit.of(lobby)) lobby.arrange({ ...lobby.setup, turnSeconds: null });
}

/** A guest cannot be mentioned, so without a clock there is no reason to ask whether they are there. */
function onAway(lobby: Draft<KasinoTypes>, seats: readonly Seat[]): void {
  const { setup, participants } = lobby;
  const away = seats.filter(
    (seat) => setup.turnSeconds !== null || !isGuest(participants[seat]?.userId ?? null),
  );
  lobby.arrange({ ...setup, away });
}

function computersOf(game: Saved): Level {
  return fillerLevel.of(game) ?? "normal";
}

async function ratingOf(
  db: Database,
  actor: Actor,
  match: Saved,
  stored: RecordedResult | undefined,
): Promise<KasinoFacts["rating"]> {
  const hasGuest = match.participants.some(({ userId }) => isGuest(userId));
  if (hasGuest || !modeOf(match).mayBeRated || !isRated(match.setup)) return "unrated";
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

async function isFirstResult(db: Database, actor: Actor, { id }: Saved): Promise<boolean> {
  const [first] = await readPastGames(db, actor, [kasino.name], { towards: "newer", from: -1 }, 1);
  return first?.id === id;
}

async function readFacts(
  db: Database,
  actor: Actor,
  match: Saved,
  own: RecordedResult | null,
  view?: KasinoView,
): Promise<KasinoFacts> {
  const [stored] = !isSolo(match) && match.status === "finished" ? await readResults(db, match.id) : [];
  const hint = view?.seats[0]?.assisted ? "free" : "confirm";
  return {
    mayHint: isSolo(match) && view?.seat === 0 && !view.ending ? hint : null,
    isFirst: own !== null && (await isFirstResult(db, actor, match)),
    rating: await ratingOf(db, actor, match, stored),
    computers: computersOf(match),
    runningScore: await runningScoreOf(db, actor, match, stored),
  };
}

function fillSeats(lobby: Draft<KasinoTypes>): void {
  const { setup, participants } = lobby;
  const players = setup.players.map((_, seat) => (seat < participants.length ? null : computersOf(lobby)));
  lobby.arrange({ ...setup, players });
}

function rematch(finished: Saved, { userId }: Actor): SharedTerms<KasinoTypes> {
  const { mode, setup, participants } = finished;
  const seat = finished.seatOf(userId);
  if (seat === null) throw new Refusal({ code: "not-seated", mode });
  const other = setup.players.length === 2 ? participants[1 - seat] : undefined;
  return {
    mode: "table",
    setup: { ...setup, players: freeSeats(setup.players.length), away: undefined },
    invited: other?.userId ? { userId: other.userId, name: other.name } : undefined,
    metadata: {
      ...fillerLevel.entry(computersOf(finished)),
      ...hasChosenLimit.entry(hasChosenLimit.of(finished)),
    },
    onSeated(lobby, newSeat) {
      const oldSeat = finished.seatOf(`${lobby.participants[newSeat]?.userId}`);
      preferSide(lobby, newSeat, setup.sides?.[oldSeat ?? seat] ?? 0);
    },
  };
}

export const hosted: HostedGame<KasinoTypes, KasinoFacts> = {
  rules: kasino,
  modes: seatingsOf(modeRules),
  shared: {
    seats: ({ players }) => players.length,
    beginsWhenFull: true,
    fillSeats,
    onLeaving: leaveSide,
    onGuestSeated,
    onAway,
    stayed: ({ seats }, seat) => !seats[seat]?.hasLeft,
    isCalledOffByLeaving: (view) => view.seats.length === 2 && isGathering(view),
    awaited,
    rematch,
  },
  events: eventRounds,
  taskModule: sibling("tasks", import.meta.url),
  onReplacedInChat: (old) => changeSoloState(old, { isReplaced: true }),
  leavingMove: { type: "leave" },
  isOver: (view) => view.ending !== null,
  // The record holds every hand, and the deck.
  conceal: (view) => withHandOnceGathered(view.seat === null ? { ...view, record: null } : view),
  options: { of: ({ metadata }) => soloStateIn(metadata), change: changeSoloState },
  progress: ({ round, history }) => (round === 1 && history.length === 0 ? "fresh" : "under-way"),
  readFacts,
};
