import { createHash } from "node:crypto";
import type { AutoMove, Deadline, Game, Opening, Seat } from "../contract.ts";
import { dayMs } from "../days.ts";
import { seededRandom } from "../random.ts";
import { achievements } from "./achievements.ts";
import { choosePlay } from "./computer/levels.ts";
import { situationOf } from "./computer/situation.ts";
import { roundNumber, startMatch } from "./match.ts";
import { applyMove, moverFor, shuffleFor } from "./moves.ts";
import { outcomeOf } from "./outcome.ts";
import { moveSchema, setupSchema, stateSchema } from "./schemas.ts";
import { seatingFor } from "./sides.ts";
import {
  isPresent,
  type KasinoState,
  placeOf,
  type SeatState,
  turnEndsAt,
  turnOf,
  waitEndsAt,
} from "./state.ts";
import type { KasinoMove, KasinoSetup, KasinoView, Level, RuleRefusal } from "./types.ts";
import { viewOf } from "./view.ts";

interface KasinoQuestion {
  readonly view: KasinoView;
  readonly level: Level;
  readonly seed: string;
}

export interface KasinoTypes {
  setup: KasinoSetup;
  state: KasinoState;
  move: KasinoMove;
  view: KasinoView;
  refusal: RuleRefusal;
  question: KasinoQuestion;
}

/** On a table up to this size, looking one move ahead takes well under a millisecond. */
const quickTable = 12;

export const kasino: Game<KasinoTypes> = {
  name: "kasino",
  format: 1,
  setupSchema,
  stateSchema,
  moveSchema,
  lobbyMs: dayMs,
  start,
  actors,
  play: applyMove,
  view: viewOf,
  achievements,
  outcome: outcomeOf,
  // Giving up is a loss from the first deal on, or a poor hand could be thrown in for free.
  isUnderWay: () => true,
  hasLeft: (state, seat) => state.players[seat]?.hasLeft ?? false,
  deadline,
  timing: { movedAt: (state) => state.movedAt, setBack: { type: "clock-set-back" }, startsClock: () => true },
  autoMove: (state, next) => (next === null ? computerTurn(state) : null),
  think: ({ view, level, seed }, outOfTime) => ({
    type: "play",
    ...choosePlay(level, situationOf(view), seed, outOfTime),
  }),
};

function start(setup: KasinoSetup, { seed, at }: Opening): KasinoState {
  const players = setup.players.map(
    (computer, seat): SeatState => ({
      computer,
      hasLeft: false,
      assisted: false,
      missedTurns: 0,
      ...(computer === null && setup.away?.includes(seat) && { away: "from-start" }),
    }),
  );
  const people = seatsOfPeople(players);
  const leader = people[seededRandom(`${seed}/leader`).below(people.length)] ?? 0;
  const seated = setup.rules.teams === "pairs" && setup.sides ? { seating: seatingFor(setup.sides) } : {};
  const match = startMatch(setup.rules, players.length, placeOf(seated, leader), shuffleFor(seed, 1));
  return { seed, players, ...seated, match, turnSeconds: setup.turnSeconds, startedAt: at, movedAt: at };
}

function seatsOfPeople(players: readonly SeatState[]): Seat[] {
  return players.flatMap((player, seat) => (isPresent(player) ? [seat] : []));
}

function actors(state: KasinoState): Seat[] {
  if (state.match.ending) return [];
  const turn = turnOf(state);
  return turn === null ? seatsOfPeople(state.players) : [turn];
}

function deadline(state: KasinoState): Deadline<KasinoMove> | null {
  const waitsUntil = waitEndsAt(state);
  if (waitsUntil !== null) return { at: waitsUntil, move: { type: "time-out" }, callsOff: true };
  const at = turnEndsAt(state);
  return at === null ? null : { at, move: { type: "time-out" } };
}

function computerTurn(state: KasinoState): AutoMove<KasinoQuestion> | null {
  const turn = turnOf(state);
  const level = turn === null ? null : state.players[turn]?.computer;
  if (turn === null || !level) return null;
  // Hashed, because the match's own seed would give the shuffles away.
  const seed = createHash("sha256")
    .update(`${state.seed}/computer/${roundNumber(state.match)}/${state.match.round.history.length}`)
    .digest("hex");
  const view = viewOf(state, turn);
  return {
    seat: moverFor(state, turn),
    question: { view, level, seed },
    quick: level !== "hard" && view.table.length <= quickTable,
  };
}
