import fc from "fast-check";
import type { Seat } from "../../../src/games/contract.ts";
import { legalPlays } from "../../../src/games/kasino/captures.ts";
import { type Card, fullDeck } from "../../../src/games/kasino/cards.ts";
import { kasino } from "../../../src/games/kasino/game.ts";
import {
  defaultRules,
  type HouseRules,
  houseRuleChoices,
  houseRuleNames,
  variants,
} from "../../../src/games/kasino/house-rules.ts";
import { type Match, playCard, startMatch } from "../../../src/games/kasino/match.ts";
import { cardsIn, faultIn } from "../../../src/games/kasino/round.ts";
import { cardsSchema, houseRulesSchema } from "../../../src/games/kasino/schemas.ts";
import type { KasinoState } from "../../../src/games/kasino/state.ts";
import type { CardPlay, KasinoMove, KasinoSetup } from "../../../src/games/kasino/types.ts";
import type { Random } from "../../../src/games/random.ts";

export function cards(text = ""): Card[] {
  return cardsSchema.parse(text.split(" ").filter(Boolean));
}

/** `KD 7S 6H` plays the king and takes the other two. */
export function playOf(text: string): CardPlay {
  const [play, ...take] = cards(text);
  if (!play) throw new Error("A play needs a card");
  return { play, take };
}

export interface Scene {
  readonly hands: readonly string[];
  readonly table: string;
  readonly piles?: readonly string[];
  readonly banked?: readonly number[];
  readonly sweeps?: readonly number[];
  readonly deal?: number;
  readonly rules?: Partial<HouseRules>;
}

/** A match in mid-deal, with seat 0 to play. */
export function matchAt({ hands, table, piles, banked, sweeps, deal = 2, rules }: Scene): Match {
  const seats = hands.length;
  const holdings = hands.map((hand, seat) => ({
    hand: cards(hand),
    pile: cards(piles?.[seat]),
    banked: banked?.[seat] ?? 0,
    sweeps: sweeps?.[seat] ?? 0,
  }));
  const length = deal * 4 * seats - holdings.flatMap(({ hand }) => hand).length;
  const filler = { seat: 0, play: "3C", take: [], deal, sweep: null, timedOut: false } as const;
  const history = Array.from({ length }, () => filler);
  const leader = (seats - (length % seats)) % seats;
  const round = { deck: fullDeck, leader, deal, holdings, table: cards(table), history };
  return { ...startMatch({ ...defaultRules, ...rules }, seats, leader, fullDeck), round };
}

export function after(scene: Scene, ...plays: readonly string[]): Match {
  return plays.map(playOf).reduce((match, play) => {
    const fault = faultIn(match.round, match.rules, play);
    if (fault) throw new Error(`Illegal play: ${JSON.stringify(fault)}`);
    return playCard(match, play);
  }, matchAt(scene));
}

export function begin(
  players: KasinoSetup["players"],
  more: Partial<KasinoSetup> = {},
  seed = "seed",
): KasinoState {
  const setup = { rules: defaultRules, players, turnSeconds: null, ...more };
  return kasino.start(setup, { seats: players.length, seed, at: 0 });
}

export function stateAt(
  scene: Scene,
  players: KasinoSetup["players"] = scene.hands.map(() => null),
): KasinoState {
  return { ...begin(players), match: matchAt(scene) };
}

export function moved(state: KasinoState, move: KasinoMove, seat: Seat | null, at = 0): KasinoState {
  const step = kasino.play(state, move, { seat, at });
  if ("refusal" in step) throw new Error(`Refused: ${JSON.stringify(step.refusal)}`);
  return step.state;
}

/** The computer's move if it is its turn, and otherwise some legal move by a person. */
export function advanced(state: KasinoState, random: Random): KasinoState {
  const autoMove = kasino.autoMove(state, null);
  if (autoMove)
    return moved(
      state,
      kasino.think(autoMove.question, () => false),
      autoMove.seat,
    );
  const [seat = 0] = kasino.actors(state);
  const { rules, hand, table, phase } = kasino.view(state, seat);
  if (phase === "between-rounds") return moved(state, { type: "next-round" }, seat);
  const plays = legalPlays(rules, cardsIn(hand), table, 3);
  const play = plays[random.below(plays.length)];
  if (!play) throw new Error("A seat with no cards was asked to play");
  return moved(state, { type: "play", ...play }, seat);
}

export function advancedUntil(
  state: KasinoState,
  random: Random,
  isThere: (state: KasinoState) => boolean,
): KasinoState {
  let current = state;
  while (!isThere(current)) current = advanced(current, random);
  return current;
}

const anyHouseRules: fc.Arbitrary<HouseRules> = fc
  .record(
    Object.fromEntries(
      houseRuleNames.map((name) => [name, fc.constantFrom<string>(...houseRuleChoices[name])]),
    ),
  )
  .map((rules) => houseRulesSchema.parse(rules));

/** Any rules, with a number of seats that suits them. */
export const anyTable: fc.Arbitrary<{ rules: HouseRules; seats: number; sides: number[] }> = fc
  .tuple(
    anyHouseRules,
    fc.constantFrom(...variants),
    fc.constantFrom(
      ...([
        [2, "none"],
        [3, "none"],
        [4, "none"],
        [4, "pairs"],
      ] as const),
    ),
    fc.shuffledSubarray([0, 0, 1, 1], { minLength: 4 }),
  )
  .map(([rules, variant, [seats, teams], sides]) => ({ rules: { ...rules, variant, teams }, seats, sides }));
