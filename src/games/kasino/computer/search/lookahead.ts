import { seededRandom } from "../../../random.ts";
import { bestBy } from "../situation.ts";
import { noiseCount, type SampledPlayer, type SampledPlayers, swap } from "./beliefs.ts";
import { evaluate } from "./evaluation.ts";
import { type CardClass, cardsOf, classCount, withoutOne } from "./kinds.ts";
import { afterTrail, afterUsualPlay, type SearchLayout } from "./layout.ts";
import type { Model } from "./models.ts";
import { positionAfter, type SearchPosition } from "./position.ts";
import {
  type DealContext,
  type ObservedTurn,
  type Option,
  optionsOf,
  turnAt,
  utilityOf,
  valuesKept,
} from "./styles.ts";

/** The fewest guesses to plan against. With fewer, the plan would in effect see the others' cards. */
const fewestGuesses = 3;
/** A later play of one's own is not followed if its utility is this far below the best. */
const hopelessGap = 3;

const random = seededRandom("whims");
/** The Gumbel-max trick: adding this noise and taking the highest utility samples a play by its style's odds. */
const gumbelNoise = Float64Array.from({ length: noiseCount }, () => -Math.log(-Math.log(random.fraction())));
export const noNoise = -1;

interface Reply {
  readonly layout: SearchLayout;
  readonly alike: SampledPlayers[];
}

export interface SearchLeaf {
  readonly position: SearchPosition;
  readonly guess: SampledPlayers;
}

/** Searches to the end of a deal. */
export class Lookahead {
  /** The work done so far, counted in steps so that it is the same on every machine. */
  work = 0;
  /** By how many plays of the deal are left. */
  private readonly turns: readonly ObservedTurn[];

  constructor(
    private readonly outlook: DealContext,
    private readonly model: Model,
    private readonly playsInAll: number,
  ) {
    this.turns = Array.from({ length: playsInAll + 1 }, (_, playsLeft) => turnAt(outlook, playsLeft));
  }

  /** The chance of winning the match once the thinker has made their play, and keeps `hand`. */
  valueAfter(
    position: SearchPosition,
    layout: SearchLayout,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): number {
    return this.valueOf(positionAfter(position, 0, layout), 1, hand, guesses);
  }

  /** The end of the deal, if everybody plays in their style. */
  playOut(start: SearchPosition, players: readonly SampledPlayer[]): SearchPosition {
    let position = start;
    for (let played = 0; played < this.playsInAll; played++) {
      const player = played % players.length;
      position = positionAfter(
        position,
        player,
        this.choose(players[player] as SampledPlayer, position.layout, played),
      );
    }
    return position;
  }

  /** For each guess, the end of the deal that `valueAfter` reckons on. */
  endsAfter(
    position: SearchPosition,
    layout: SearchLayout,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): SearchLeaf[] {
    return this.endsOf(positionAfter(position, 0, layout), 1, hand, guesses);
  }

  private endsOf(
    position: SearchPosition,
    played: number,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): SearchLeaf[] {
    if (played === this.playsInAll) return guesses.map((guess) => ({ position, guess }));
    const player = played % this.outlook.players;
    const follow = (layout: SearchLayout, kept: readonly CardClass[], alike = guesses): SearchLeaf[] =>
      this.endsOf(positionAfter(position, player, layout), played + 1, kept, alike);
    if (player > 0)
      return this.repliesTo(position, played, guesses).flatMap(({ layout, alike }) =>
        follow(layout, hand, alike),
      );
    if (guesses.length < fewestGuesses) {
      const me = { hand: hand.slice(), style: this.model.expert, noiseOffset: noNoise };
      return follow(this.choose(me, position.layout, played), me.hand.slice(0, -1));
    }
    const { kind, after } = bestBy(optionsOf(hand, position.layout, this.outlook), (option) =>
      this.valueOf(
        positionAfter(position, 0, option.after),
        played + 1,
        withoutOne(hand, option.kind),
        guesses,
      ),
    );
    return follow(after, withoutOne(hand, kind));
  }

  private valueOf(
    position: SearchPosition,
    played: number,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): number {
    if (played === this.playsInAll) {
      this.work += 3;
      return evaluate(position, this.model.judgement, guesses[0] ?? []);
    }
    return played % this.outlook.players === 0
      ? this.ownTurn(position, played, hand, guesses)
      : this.othersTurn(position, played, hand, guesses);
  }

  private ownTurn(
    position: SearchPosition,
    played: number,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): number {
    if (guesses.length < fewestGuesses || hand.length === 1) {
      const me = { hand: hand.slice(), style: this.model.expert, noiseOffset: noNoise };
      const layout = this.choose(me, position.layout, played);
      me.hand.pop();
      return this.valueOf(positionAfter(position, 0, layout), played + 1, me.hand, guesses);
    }
    const { layout } = position;
    const turn = this.turns[this.playsInAll - played] as ObservedTurn;
    const options = optionsOf(hand, layout, this.outlook);
    const appeals = options.map(({ kind, after, kept }) =>
      utilityOf(this.model.expert, turn, layout, kind, after, kept),
    );
    const least = this.outlook.isLastDeal ? -Infinity : Math.max(...appeals) - hopelessGap;
    this.work += options.length;
    let best = -Infinity;
    for (let index = 0; index < options.length; index++) {
      const { kind, after } = options[index] as Option;
      if ((appeals[index] ?? 0) < least) continue;
      best = Math.max(
        best,
        this.valueOf(positionAfter(position, 0, after), played + 1, withoutOne(hand, kind), guesses),
      );
    }
    return best;
  }

  /** Guesses that reply alike stay together and share one answer, so a plan cannot depend on an unseen card. */
  private othersTurn(
    position: SearchPosition,
    played: number,
    hand: readonly CardClass[],
    guesses: readonly SampledPlayers[],
  ): number {
    const player = played % this.outlook.players;
    if (guesses.length === 1) {
      const layout = this.choose(guesses[0]?.[player - 1] as SampledPlayer, position.layout, played);
      return this.valueOf(positionAfter(position, player, layout), played + 1, hand, guesses);
    }
    let sum = 0;
    for (const { layout, alike } of this.repliesTo(position, played, guesses)) {
      sum += alike.length * this.valueOf(positionAfter(position, player, layout), played + 1, hand, alike);
    }
    return sum / guesses.length;
  }

  private repliesTo(position: SearchPosition, played: number, guesses: readonly SampledPlayers[]): Reply[] {
    const player = played % this.outlook.players;
    const replies: Reply[] = [];
    for (const guess of guesses) {
      const layout = this.choose(guess[player - 1] as SampledPlayer, position.layout, played);
      const reply = replyLike(replies, layout);
      if (reply) reply.alike.push(guess);
      else replies.push({ layout, alike: [guess] });
    }
    return replies;
  }

  /** Makes a player's choice, and moves the card behind those that they still hold. */
  private choose(
    { hand, style, noiseOffset }: SampledPlayer,
    before: SearchLayout,
    played: number,
  ): SearchLayout {
    const turn = this.turns[this.playsInAll - played] as ObservedTurn;
    const { held } = turn;
    const { isLaisto } = this.outlook;
    const tableCards = cardsOf(before.counts);
    this.work += held * (1 + ((tableCards * tableCards) >> 6));
    if (held === 1) return afterUsualPlay(before, hand[0] as CardClass, isLaisto);
    let best = before;
    let bestPlace = 0;
    let highest = -Infinity;
    for (let place = 0; place < held; place++) {
      const kind = hand[place] as CardClass;
      const kept = valuesKept(hand, held, place);
      for (let after = afterUsualPlay(before, kind, isLaisto); ; after = afterTrail(before, kind)) {
        const at = noiseOffset + 2 * (held * classCount + kind.id) + (after.won === 0 ? 0 : 1);
        const utility =
          utilityOf(style, turn, before, kind, after, kept) +
          (noiseOffset === noNoise ? 0 : (gumbelNoise[at & (noiseCount - 1)] ?? 0));
        if (utility > highest) {
          best = after;
          bestPlace = place;
          highest = utility;
        }
        if (after.won === 0 || isLaisto) break;
      }
    }
    swap(hand, bestPlace, held - 1);
    return best;
  }
}

function replyLike(replies: readonly Reply[], { low, high, won }: SearchLayout): Reply | undefined {
  for (const reply of replies) {
    if (reply.layout.low === low && reply.layout.high === high && reply.layout.won === won) return reply;
  }
  return undefined;
}
