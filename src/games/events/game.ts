import type { Game, MoveContext, SeatResult, Step } from "../contract.ts";
import { dayMs } from "../days.ts";
import { swissPairings } from "./pairings.ts";
import { hasTakenPart, noRulings, standingsOf } from "./standings.ts";
import {
  type EventMove,
  type EventRound,
  type EventSetup,
  type EventState,
  moveSchema,
  setupSchema,
  stateSchema,
} from "./state.ts";

// An event is a game that the host runs like any other: its seats are the players, and its moves are who comes and
// goes, and how the games of each round went.

export interface EventTypes {
  setup: EventSetup;
  state: EventState;
  move: EventMove;
  view: EventState;
  refusal: { readonly code: "not-allowed" };
  question: never;
}

export const breakMs = 30_000;
/** How long a round waits for a player to press Play. */
export const showUpMs = 2 * 60_000;
/** A deadline that is met later than this fell in an outage, and the players have probably gone. */
const outageMs = 5 * 60_000;

/** When the phase ends by itself. */
export function phaseEndsAt({ setup, phase, since, rounds }: EventState): number | null {
  if (phase === "finished" || phase === "called-off") return null;
  if (phase === "break") return since + breakMs;
  // Only the services can score a round, so after its limit it just marks time until they do.
  if (phase === "round") return since + (rounds.at(-1)?.timeUp ? breakMs : setup.roundMs);
  return (phase === "lobby" && setup.startsAt) || since + dayMs;
}

function withRound(state: EventState, change: (round: EventRound) => Partial<EventRound>): EventState {
  const round = state.rounds.at(-1) as EventRound;
  return { ...state, rounds: state.rounds.with(-1, { ...round, ...change(round) }) };
}

/** Nobody is to blame for a pause, so those who were away are waited for again after it. */
function paused(state: EventState, reason: EventState["reason"], at: number): EventState {
  const players = state.players.map((presence) => (presence === "away" ? "in" : presence));
  return { ...state, phase: "paused", since: at, reason, players };
}

function beginRound(state: EventState, at: number): EventState {
  const present = state.players.flatMap((presence, seat) => (presence === "in" ? [seat] : []));
  if (present.length === 0) return paused(state, "nobody-played", at);
  const pair = (): EventRound["pairings"] => {
    const ranked = standingsOf(state, noRulings).map(({ seat }) => seat);
    const inOrder = [...new Set([...ranked, ...present])].filter((seat) => present.includes(seat));
    return swissPairings(
      inOrder,
      state.rounds.flatMap(({ pairings }) => pairings),
    );
  };
  const pairings = state.setup.system === "swiss" ? pair() : [];
  const round = { startedAt: at, pairings, entries: [], isRollCalled: false };
  return { ...state, phase: "round", since: at, reason: undefined, rounds: [...state.rounds, round] };
}

/** A round that nobody played does not count, so an event never plays itself out unattended. */
function endRound(state: EventState, at: number): EventState {
  const { entries, timeUp } = state.rounds.at(-1) as EventRound;
  const isVoid = !entries.some(hasTakenPart);
  const rounds = isVoid ? state.rounds.slice(0, -1) : state.rounds;
  if (timeUp === "late") return paused({ ...state, rounds }, "outage", at);
  return isVoid ? paused({ ...state, rounds }, "nobody-played", at) : { ...state, phase: "break", since: at };
}

function timeOut(state: EventState, at: number): EventState {
  const { phase, setup } = state;
  const isLate = at - Number(phaseEndsAt(state)) > outageMs;
  if (phase === "round")
    return withRound({ ...state, since: at }, (round) => ({
      timeUp: isLate ? "late" : (round.timeUp ?? "on-time"),
    }));
  if (phase === "break" || (phase === "lobby" && setup.startsAt !== null))
    return isLate ? paused(state, "outage", at) : beginRound(state, at);
  return { ...state, phase: "called-off", since: at, reason: "expired" };
}

function playForHouse(state: EventState, move: EventMove, at: number): EventState | false {
  const { phase, players } = state;
  const isInRound = phase === "round";
  switch (move.type) {
    case "time-out":
      return timeOut(state, at);
    case "begin-round":
      return (phase === "lobby" || phase === "break") && beginRound(state, at);
    case "resume":
      return phase === "paused" && { ...state, phase: "break", since: at, reason: undefined };
    case "remove":
      return move.seat < players.length && { ...state, players: players.with(move.seat, "removed") };
    case "report":
      return isInRound && withRound(state, ({ entries }) => ({ entries: [...entries, ...move.entries] }));
    case "roll-call": {
      const after = players.map((was, seat) => (was === "in" && move.absent.includes(seat) ? "away" : was));
      return isInRound && withRound({ ...state, players: after }, () => ({ isRollCalled: true }));
    }
    case "end-round":
      return isInRound && endRound(state, at);
    case "finish": {
      const phase = move.places.length > 0 ? "finished" : "called-off";
      return { ...state, phase, since: at, reason: undefined, places: move.places };
    }
    default:
      return false;
  }
}

function play(
  state: EventState,
  move: EventMove,
  turn: MoveContext,
): Step<EventState, EventTypes["refusal"]> {
  const { seat, at } = turn;
  const next =
    phaseEndsAt(state) !== null &&
    (seat === null
      ? playForHouse(state, move, at)
      : move.type === "presence" &&
        state.players[seat] !== "removed" && {
          ...state,
          players: state.players.toSpliced(seat, 1, move.presence),
        });
  return next ? { state: next } : { refusal: { code: "not-allowed" } };
}

/** A result's score is the place. Playing alone earns none. */
function outcome(state: EventState): SeatResult[] | null {
  if (phaseEndsAt(state) !== null) return null;
  const unranked = { assisted: false, durationMs: null, streak: null, standings: [], ladder: null };
  return (state.places.length > 1 ? state.places : []).map(({ seat, place }) => ({
    ...unranked,
    seat,
    won: place === 1,
    category: "event",
    score: place,
  }));
}

export const eventRules: Game<EventTypes> = {
  name: "event",
  format: 1,
  setupSchema,
  stateSchema,
  moveSchema,
  start: (setup, { seats, at }) => ({
    setup,
    phase: "lobby",
    since: at,
    players: Array.from({ length: seats }, () => "in"),
    rounds: [],
    places: [],
  }),
  actors: (state) => (phaseEndsAt(state) === null ? [] : [...state.players.keys()]),
  play,
  view: (state) => state,
  outcome,
  achievements: [{ name: "champion", categories: ["event"] }],
  admitsLatecomers: () => true,
  deadline(state) {
    const at = phaseEndsAt(state);
    return at === null ? null : { at, move: { type: "time-out" } };
  },
};
