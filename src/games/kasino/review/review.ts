import { type Advice, reasonFor } from "../advice.ts";
import type { Card } from "../cards.ts";
import { areAlike, playsToCompare } from "../computer/search/candidates.ts";
import { isEveryCardKnown } from "../computer/search/defence.ts";
import { situationOf, unseenCards } from "../computer/situation.ts";
import type { CardPlay } from "../types.ts";
import { type Effort, type Estimate, estimate, leadOf } from "./estimates.ts";
import { type Flaw, flawIn } from "./flaws.ts";
import { isSameMoment, type Moment, type PastTurn } from "./turns.ts";

/** The chance of winning the match once a move was made. */
export interface Chance extends Moment {
  readonly chance: number;
}

export interface CostlyMove extends PastTurn, Chance {
  readonly better: Advice;
  /** The chance of winning that the move gave away. */
  readonly cost: number;
  readonly flaw: Flaw;
  /** In the last deal of two, a player who has counted the cards knows it. Otherwise empty. */
  readonly otherHand: readonly Card[];
}

export interface MatchReview {
  /** For each turn, in order. */
  readonly chances: readonly Chance[];
  /** The costliest first. */
  readonly notes: readonly CostlyMove[];
}

/** How a second try compares with the move that was played. `best` is as good as the note's answer. */
export interface MoveQuality {
  readonly code: "best" | "better" | "no-better" | "worse" | "same-move";
  /** Of winning, after the new move. */
  readonly chance: number;
}

export const mostNotes = 3;
/** Every turn gets a quick look. The likeliest mistakes then get a close one, against new guesses. */
const quickLook: Effort = { trials: 1, work: 12_000 };
const closeLook: Effort = { trials: 8, work: 20_000 };
const mostSuspects = 8;
const mostRivals = 3;
/** A move is a mistake if it gave this much away even after allowing for noise. */
const leastCost = 0.012;
/** Two moves closer than this are as good as each other. */
const leastDifference = 0.01;

interface Glance {
  readonly turn: PastTurn;
  readonly chance: number;
  /** The plays that seemed better, and by how much the best of them did. */
  readonly rivals: readonly CardPlay[];
  readonly suspicion: number;
}

/** Each turn is judged from its view alone, so no hidden card and no later event changes its note. */
export function reviewTurns(turns: readonly PastTurn[]): MatchReview {
  const glances = turns.map(glanceAt);
  const notes = glances
    .filter(({ suspicion }) => suspicion >= leastCost / 2)
    .sort((a, b) => b.suspicion - a.suspicion)
    .slice(0, mostSuspects)
    .flatMap((glance) => noteOn(glance) ?? [])
    .sort((a, b) => b.cost - a.cost)
    .slice(0, mostNotes)
    .map((note) => ({ ...note, flaw: flawIn(situationOf(note.view), note.played, note.better) }));
  const chances = glances.map(({ turn, chance }) => ({
    round: turn.round,
    move: turn.move,
    chance: notes.find((note) => isSameMoment(note, turn))?.chance ?? chance,
  }));
  return { chances, notes };
}

function glanceAt(turn: PastTurn): Glance {
  const situation = situationOf(turn.view);
  const others = playsToCompare(situation).filter((play) => !areAlike(play, turn.played));
  const [played, ...rest] = estimate(situation, [turn.played, ...others], quickLook) as [
    Estimate,
    ...Estimate[],
  ];
  const rivals = rest.filter((rival) => leadOf(rival, played).size > 0).sort((a, b) => b.chance - a.chance);
  return {
    turn,
    chance: played.chance,
    rivals: rivals.slice(0, mostRivals).map(({ play }) => play),
    suspicion: (rivals[0] ?? played).chance - played.chance,
  };
}

function noteOn({ turn, rivals }: Glance): Omit<CostlyMove, "flaw"> | null {
  const { view, played } = turn;
  const situation = situationOf(view);
  const [own, ...rest] = estimate(situation, [played, ...rivals], closeLook) as [Estimate, ...Estimate[]];
  const [best] = rest.filter((rival) => isAhead(rival, own, leastCost)).sort((a, b) => b.chance - a.chance);
  if (!best) return null;
  return {
    ...turn,
    chance: own.chance,
    better: { ...best.play, reason: reasonFor(best.play, situation, played) },
    cost: best.chance - own.chance,
    otherHand: isEveryCardKnown(situation) ? unseenCards(situation) : [],
  };
}

function isAhead(one: Estimate, other: Estimate, margin: number): boolean {
  const { size, noise } = leadOf(one, other);
  return size - noise >= margin;
}

/** Judges another legal play in a noted turn, against the very guesses that the note came from. */
export function judgeTry({ view, played, better }: CostlyMove, tried: CardPlay): MoveQuality {
  const estimates = estimate(situationOf(view), [played, better, tried], closeLook);
  const [old, best, fresh] = estimates as [Estimate, Estimate, Estimate];
  const { chance } = fresh;
  if (areAlike(tried, played)) return { code: "same-move", chance };
  if (best.chance - chance < leastDifference) return { code: "best", chance };
  if (Math.abs(chance - old.chance) < Math.max(leastDifference, leadOf(fresh, old).noise))
    return { code: "no-better", chance };
  return { code: chance > old.chance ? "better" : "worse", chance };
}
