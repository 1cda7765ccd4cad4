import type { Generated, PuzzleRules, Solution } from "../../puzzles.ts";
import { type Random, shuffled } from "../../random.ts";
import { legalPlays, usualWeight } from "../captures.ts";
import { fullDeck } from "../cards.ts";
import { kasino } from "../game.ts";
import { type Match, playCard, startMatch } from "../match.ts";
import { cardsIn, deckSize, type Round, seatToPlay } from "../round.ts";
import { roundSchema } from "../schemas.ts";
import type { CardPlay, KasinoView } from "../types.ts";
import { viewOf } from "../view.ts";
import { gradeOf, grades, isSamePlay, type KasinoGrade, lessonOf } from "./kinds.ts";
import { endingAfter, leadOf, onlyBest, playsIn, puzzleRules, type SolvedLine } from "./solver.ts";

export interface KasinoPuzzle {
  grade: KasinoGrade;
  /** The player has the seat whose turn it is. An answer is a place in `playsIn`. */
  position: Round;
  /** With an ending for each answer. */
  solution: Solution & { readonly endings: readonly SolvedLine[] };
}

/** The range of legal plays: with fewer, guessing would do too well, and more would not fit on buttons. */
const plays = { fewest: 3, most: 12 };
export const largestTable = 6;

function capturedWeight({ play, take }: CardPlay): number {
  return take.length === 0 ? 0 : [play, ...take].reduce((sum, card) => sum + usualWeight(card), 0);
}

/** The play that captures the most, or the first of several such. */
function richest(choices: readonly CardPlay[]): CardPlay {
  return choices.reduce((best, play) => (capturedWeight(play) > capturedWeight(best) ? play : best));
}

function handOf(round: Round): ReturnType<typeof cardsIn> {
  return cardsIn(round.holdings[seatToPlay(round)]?.hand ?? []);
}

/** Mostly the richest capture, so that the piles and the table are like those of a real round. */
function playOn(match: Match, random: Random): Match {
  const choices = shuffled(legalPlays(puzzleRules, handOf(match.round), match.round.table, 1), random);
  return playCard(match, richest(random.below(4) === 0 ? choices.slice(0, 1) : choices));
}

function solve(round: Round): KasinoPuzzle["solution"] {
  const endings = playsIn(round).map((play) => endingAfter(round, play));
  const best = Math.max(...endings.map(leadOf));
  return { endings, right: endings.flatMap((ending, answer) => (leadOf(ending) === best ? [answer] : [])) };
}

function asPuzzle(position: Round): Generated<KasinoPuzzle>[] {
  if (position.table.length > largestTable) return [];
  const choices = playsIn(position);
  if (choices.length < plays.fewest || choices.length > plays.most) return [];
  const [best, tempting] = [onlyBest(position), richest(choices)];
  if (best === null || tempting.take.length === 0) return [];
  const kind = isSamePlay(best, tempting)
    ? "capture"
    : lessonOf(endingAfter(position, best), endingAfter(position, tempting));
  return [{ position, grade: gradeOf(kind, handOf(position).length) }];
}

/** Plays a round, and looks at both seats' turns with that many cards left. */
function search({ cards }: KasinoGrade, random: Random): Generated<KasinoPuzzle>[] {
  let match = startMatch(puzzleRules, 2, 0, shuffled(fullDeck, random));
  while (deckSize(match.round) > 0 || handOf(match.round).length > cards) match = playOn(match, random);
  return [match, playOn(match, random)].flatMap(({ round }) => asPuzzle(round));
}

export const kasinoPuzzles: PuzzleRules<KasinoPuzzle> = {
  game: kasino.name,
  grades,
  positionSchema: roundSchema,
  search,
  answers: (round) => [...playsIn(round).keys()],
  solve,
};

/** The position as a match would show it to the player. */
export function viewOfPuzzle(round: Round): KasinoView {
  const player = { computer: null, hasLeft: false, assisted: false, missedTurns: 0 };
  const match = { ...startMatch(puzzleRules, 2, round.leader, round.deck), round };
  const state = { seed: "", players: [player, player], match, turnSeconds: null, startedAt: 0, movedAt: 0 };
  return viewOf(state, seatToPlay(round));
}
