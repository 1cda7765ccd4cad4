import type { Achievement } from "../achievements.ts";
import type { Seat } from "../contract.ts";
import { fullDeck, pointsIn } from "./cards.ts";
import { areDefaultRules } from "./house-rules.ts";
import { type Match, recordOf, totalsOf } from "./match.ts";
import { replay } from "./replay.ts";
import { type KasinoState, placeOf, sideOf } from "./state.ts";
import { levels, type PlayedCard } from "./types.ts";

type Test = (state: KasinoState, seat: Seat) => boolean;

const sweepsInRound = 3;
const cardsInCapture = 7;
const pointsBehind = 6;

/** A cache: several achievements need the same rounds, and replaying a match takes milliseconds. */
const replayed = new WeakMap<Match, Match[]>();

/** The match as each of its rounds ended. */
function roundEnds(match: Match): Match[] {
  const ends = replayed.get(match) ?? [];
  if (ends.length === 0) {
    replay(recordOf(match), (step) => {
      ends[step.earlierRounds.length] = step;
    });
    replayed.set(match, ends);
  }
  return ends;
}

/** A win that was played out, under the default rules. */
function fairWin(test: Test = () => true): Test {
  return (state, seat) =>
    state.match.ending?.by === "points" && areDefaultRules(state.match.rules) && test(state, seat);
}

/** Something done in one round of the standard game, by someone who stayed to the end. */
function inARound(test: (end: Match, own: readonly PlayedCard[], side: number) => boolean): Test {
  return (state, seat) => {
    const { match, players } = state;
    if (match.rules.variant !== "standard" || !areDefaultRules(match.rules) || players[seat]?.hasLeft)
      return false;
    const isOwn = (played: PlayedCard): boolean => played.seat === placeOf(state, seat) && !played.timedOut;
    return roundEnds(match).some((end) => test(end, end.round.history.filter(isOwn), sideOf(state, seat)));
  };
}

const sweptThrice = inARound((_, own) => own.filter(({ sweep }) => sweep !== null).length >= sweepsInRound);
const tookMany = inARound((_, own) => own.some(({ take }) => take.length >= cardsInCapture));
const tookEveryPoint = inARound(
  ({ round }, _, side) => pointsIn(round.holdings[side]?.pile ?? []) === pointsIn(fullDeck),
);
const wasFarBehind = inARound(
  (end, _, side) => Math.max(...totalsOf(end)) - (totalsOf(end)[side] ?? 0) >= pointsBehind,
);

function beatAPerson(state: KasinoState, seat: Seat): boolean {
  return state.players.some(
    ({ computer }, other) => computer === null && sideOf(state, other) !== sideOf(state, seat),
  );
}

const standard = [...levels, "friends"];

export const achievements = [
  { name: "normal", categories: ["normal"], isShownBy: fairWin() },
  { name: "hard", categories: ["hard"], isShownBy: fairWin() },
  { name: "hard-streak", categories: ["hard"], streak: 3 },
  { name: "hard-laisto", categories: ["laisto-hard"], isShownBy: fairWin() },
  { name: "sweeps", categories: standard, evenInDefeat: true, isShownBy: sweptThrice },
  { name: "haul", categories: standard, evenInDefeat: true, isShownBy: tookMany },
  { name: "point-cards", categories: standard, evenInDefeat: true, isShownBy: tookEveryPoint },
  { name: "comeback", categories: standard, isShownBy: fairWin(wasFarBehind) },
  { name: "friend", categories: ["friends"], isShownBy: fairWin(beatAPerson) },
  {
    name: "pairs",
    categories: ["friends"],
    isShownBy: fairWin(({ match }) => match.rules.teams === "pairs"),
  },
] as const satisfies readonly Achievement<KasinoState>[];

export type KasinoAchievement = (typeof achievements)[number]["name"];
