import type { MoveContext, Seat, Step } from "../contract.ts";
import { seededRandom, shuffled } from "../random.ts";
import { type Card, fullDeck } from "./cards.ts";
import { greedyPlay } from "./computer/greedy.ts";
import { situationOf } from "./computer/situation.ts";
import { fewestSeats, forfeitTo, phaseOf, playCard, roundNumber, startNextRound, totalsOf } from "./match.ts";
import { faultIn } from "./round.ts";
import { bestSides } from "./scoring.ts";
import {
  isPresent,
  type KasinoState,
  missedTurnsToForfeit,
  type SeatState,
  sideOf,
  turnEndsAt,
  turnOf,
} from "./state.ts";
import type { CardPlay, KasinoMove, RuleRefusal } from "./types.ts";
import { viewOf } from "./view.ts";

type KasinoStep = Step<KasinoState, RuleRefusal>;

const notYourTurn: KasinoStep = { refusal: { code: "not-your-turn" } };
const betweenRounds: KasinoStep = { refusal: { code: "between-rounds" } };

export function shuffleFor(seed: string, round: number): Card[] {
  return shuffled(fullDeck, seededRandom(`${seed}/round/${round}`));
}

/** The house moves for a seat whose person has left, so that they cannot go on playing its cards. */
export function moverFor(state: KasinoState, seat: Seat): Seat | null {
  return state.players[seat]?.hasLeft ? null : seat;
}

export function applyMove(state: KasinoState, move: KasinoMove, { seat, at }: MoveContext): KasinoStep {
  const phase = phaseOf(state.match);
  if (phase === "finished") return { refusal: { code: "finished" } };
  if (seat !== null && state.players[seat]?.hasLeft) return { refusal: { code: "has-left" } };
  if (move.type === "play") return playFor(state, move, { seat, at });
  if (move.type === "clock-set-back") {
    const movedAt = Math.min(state.movedAt, at);
    return seat === null ? { state: { ...state, movedAt, timeInDoubt: true } } : notYourTurn;
  }
  if (move.type === "time-out")
    return seat === null && turnEndsAt(state) !== null ? { state: afterTimeOut(state, at) } : notYourTurn;
  if (move.type === "stop") return seat === null ? { state: afterStop(state, at) } : notYourTurn;
  if (seat === null || !isPresent(state.players[seat])) return notYourTurn;
  switch (move.type) {
    case "next-round":
      return phase === "playing" ? { refusal: { code: "round-not-over" } } : { state: nextRound(state, at) };
    case "back":
      return state.players[seat]?.away ? { state: afterReturn(state, seat, move.away, at) } : notYourTurn;
    case "hint":
      return phase === "playing" ? { state: withPlayer(state, seat, { assisted: true }) } : betweenRounds;
    case "leave":
      return { state: afterLeaving(state, seat, at) };
  }
}

function playFor(state: KasinoState, play: CardPlay, { seat, at }: MoveContext): KasinoStep {
  const turn = turnOf(state);
  if (turn === null) return betweenRounds;
  if (seat !== moverFor(state, turn)) return notYourTurn;
  const refusal = faultIn(state.match.round, state.match.rules, play);
  if (refusal) return { refusal };
  const match = playCard(state.match, play);
  // A seat that the computer has taken over keeps its count, which tells how its person went.
  const moved = seat === null ? state : withPlayer(state, turn, { missedTurns: 0 });
  return { state: { ...moved, match, movedAt: at } };
}

function nextRound(state: KasinoState, at: number): KasinoState {
  const deck = shuffleFor(state.seed, roundNumber(state.match) + 1);
  return { ...state, match: startNextRound(state.match, deck), movedAt: at };
}

function notAway({ away: _, ...player }: SeatState): SeatState {
  return player;
}

/** Those who have `gone` in the meantime are waited for in turn. The first turn gets its whole time from now. */
function afterReturn(state: KasinoState, back: Seat, gone: readonly Seat[], at: number): KasinoState {
  const players = state.players.map((player, seat): SeatState => {
    if (seat === back) return notAway(player);
    return gone.includes(seat) && isPresent(player) ? { ...player, away: "from-start" } : player;
  });
  return { ...state, players, movedAt: at };
}

function afterTimeOut(state: KasinoState, at: number): KasinoState {
  const turn = turnOf(state);
  if (turn === null) return nextRound(state, at);
  const missedTurns = (state.players[turn]?.missedTurns ?? 0) + 1;
  const warned = withPlayer(state, turn, { missedTurns });
  if (missedTurns === missedTurnsToForfeit) return afterLeaving(warned, turn, at);
  const play = greedyPlay(situationOf(viewOf(state, turn)));
  return { ...warned, match: playCard(state.match, play, true), movedAt: at };
}

/** The leader wins. A tie goes against the side that the match was waiting for. */
function afterStop(state: KasinoState, at: number): KasinoState {
  const leaders = bestSides(totalsOf(state.match), state.match.rules);
  const winner = leaders.find((side) => side !== sideOf(state, turnOf(state) ?? 0)) ?? leaders[0] ?? 0;
  return { ...state, match: forfeitTo(state.match, winner), movedAt: at };
}

function afterLeaving(state: KasinoState, seat: Seat, at: number): KasinoState {
  const isReplaced = state.players.length > fewestSeats;
  const players = state.players.map((player, other) => (other === seat ? notAway(player) : player));
  // Leaving may start a clock that stood still, which must not have run out already.
  const movedAt = state.players[seat]?.away ? at : state.movedAt;
  const left = withPlayer({ ...state, players, movedAt }, seat, {
    hasLeft: true,
    computer: isReplaced ? "normal" : null,
  });
  if (isReplaced && left.players.some(isPresent)) return left;
  const [winner = 0] = bestSides(totalsOf(state.match), state.match.rules, sideOf(state, seat));
  return { ...left, match: forfeitTo(state.match, winner), movedAt: at };
}

function withPlayer(state: KasinoState, seat: Seat, change: Partial<SeatState>): KasinoState {
  const players = state.players.map((player, other) => (other === seat ? { ...player, ...change } : player));
  return { ...state, players };
}
