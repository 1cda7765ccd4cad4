import type { SampledPlayers } from "../../src/games/kasino/computer/search/beliefs.ts";
import { Endgame } from "../../src/games/kasino/computer/search/endgame.ts";
import { logOddsOf } from "../../src/games/kasino/computer/search/evaluation.ts";
import { type EvaluationWeights, zeroWeights } from "../../src/games/kasino/computer/search/judgement.ts";
import { classOf } from "../../src/games/kasino/computer/search/kinds.ts";
import { layoutOf } from "../../src/games/kasino/computer/search/layout.ts";
import { Lookahead, noNoise } from "../../src/games/kasino/computer/search/lookahead.ts";
import { type Model, named } from "../../src/games/kasino/computer/search/models.ts";
import { positionOf, type SearchPosition } from "../../src/games/kasino/computer/search/position.ts";
import { dealContextOf } from "../../src/games/kasino/computer/search/styles.ts";
import {
  playersIn,
  playsLeftIn,
  type Situation,
  unseenCards,
} from "../../src/games/kasino/computer/situation.ts";
import { handSize } from "../../src/games/kasino/round.ts";
import { type Random, shuffled } from "../../src/games/random.ts";
import { chancesFrom, improved, unitsOf } from "./logit.ts";

/** Each step carries what is known about one deal further back from the end of a match. */
const steps = 24;
const ridge = 0.01;
const dealsPlayed = 32;
const dealsSolved = 8;
const units = unitsOf(zeroWeights);

/** Each side's chance of winning after one way that a deal can go. */
type Prospect = (judgement: EvaluationWeights) => readonly number[];

/**
 * The weights by which a position before a deal is worth the mean of those after it. Many deals are played from
 * each one, which is far less noisy than a match's result. `openings` are leaders' situations in a new deal.
 */
export function fitJudgement(openings: readonly Situation[], model: Model, random: Random): number[] {
  const examples = openings.map((situation) => {
    const position = beforeDeal(situation);
    const strengths = units.map((unit) => logOddsOf(position, unit));
    const features = position.piles.map((_, side) => strengths.map((each) => each[side]));
    return { features, prospects: prospectsOf(situation, model, random) };
  });
  let weights = Object.values(model.judgement);
  for (let step = 0; step < steps; step++) {
    const judgement = named(zeroWeights, weights);
    const choices = examples.map(({ features, prospects }) => {
      const chances = prospects.map((prospect) => prospect(judgement));
      return {
        features,
        shares: features.map(
          (_, side) => chances.reduce((sum, each) => sum + each[side], 0) / chances.length,
        ),
      };
    });
    weights = improved(weights, choices, ridge);
  }
  return weights;
}

function beforeDeal(situation: Situation): SearchPosition {
  const { history, deckSize } = situation;
  if (history.length > 0)
    return positionOf({ ...situation, hand: [], deckSize: deckSize + playsLeftIn(situation) });
  // As the end of a round in which nothing was scored.
  const position = positionOf({ ...situation, deckSize: 0, stakes: { cards: 0, spades: 0 } });
  return { ...position, terms: { ...position.terms, leader: position.terms.players - 1 } };
}

function prospectsOf(situation: Situation, model: Model, random: Random): Prospect[] {
  const isNewRound = situation.history.length === 0;
  const undealt = { ...situation, hand: [], table: isNewRound ? [] : situation.table };
  const [start, outlook, cards] = [positionOf(undealt), dealContextOf(undealt), unseenCards(undealt)];
  const lookahead = new Lookahead(outlook, model, playsLeftIn(situation));
  const isSolved = outlook.isLastDeal && outlook.players === 2;
  return Array.from({ length: isSolved ? dealsSolved : dealsPlayed }, (): Prospect => {
    const deck = shuffled(cards, random);
    const imagine = (): SampledPlayers[number] => ({
      hand: deck.splice(0, handSize).map(classOf),
      style: model.expert,
      noiseOffset: noNoise,
    });
    const layout = isNewRound ? layoutOf(deck.slice(0, handSize)) : start.layout;
    const laid = isNewRound ? [imagine()] : [];
    const players = playersIn(situation).map(imagine);
    if (isSolved) {
      const value = new Endgame(model.judgement, outlook.isLaisto, Infinity).valueOf(
        start,
        players[0].hand,
        players[1].hand,
      );
      return () => [value, 1 - value];
    }
    const [end, dealt] = [lookahead.playOut({ ...start, layout }, players), [...laid, ...players]];
    return (judgement) => chancesFrom(logOddsOf(end, judgement, dealt));
  });
}
