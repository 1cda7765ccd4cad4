import { splitCapture } from "../../games/kasino/captures.ts";
import { type Card, cardName, handValue, pointsIn, tableValue } from "../../games/kasino/cards.ts";
import type { HouseRules } from "../../games/kasino/house-rules.ts";
import { currentSheet, type Match, phaseOf, roundNumber } from "../../games/kasino/match.ts";
import type { RecordFault } from "../../games/kasino/replay.ts";
import { cardsIn, type IllegalPlay, type Round } from "../../games/kasino/round.ts";
import type { Side } from "../../games/kasino/sides.ts";
import type { CardPlay, MatchEnding, PlayedCard, ScoreSheet, SheetColumn } from "../../games/kasino/types.ts";

const sweepNotes = { scored: " - a sweep", cancelled: " - a sweep, which cancels one" } as const;

/** The lines that tell what has just happened: a shuffle, or a play and what followed from it. */
export function describeStep(match: Match): string[] {
  const { round } = match;
  const played = round.history.at(-1);
  if (!played) return [`Round ${roundNumber(match)}: seat ${round.leader} leads`, ...describeDeal(round)];
  const sheet = phaseOf(match) === "playing" ? null : currentSheet(match);
  return [
    `    ${round.history.length}. ${describePlay(played)}`,
    ...(played.deal < round.deal ? describeDeal(round) : []),
    ...(sheet ? describeSheet(match.rules, sheet) : []),
  ];
}

export function describeEnding(
  rules: HouseRules,
  { winner, by }: MatchEnding,
  scores: readonly number[],
): string {
  const onPoints = rules.variant === "laisto" ? " with the fewest points" : "";
  return `${sideName(rules, winner)} wins${by === "forfeit" ? " by forfeit" : onPoints}. Scores: ${scores.join("–")}`;
}

function sideName({ teams }: HouseRules, side: Side): string {
  return teams === "pairs" ? `Side ${side} (seats ${side} and ${side + 2})` : `Seat ${side}`;
}

export function describeFault(fault: RecordFault): string {
  switch (fault.code) {
    case "illegal":
      return `round ${fault.round}, move ${fault.move} (${codeOf(fault.play)}) is illegal: ${describeIllegal(fault.why)}`;
    case "move-after-match":
      return `round ${fault.round}, move ${fault.move} is illegal: the match is already over`;
    case "move-after-round":
      return `round ${fault.round}, move ${fault.move} is illegal: every card of the round has been played`;
    case "round-after-match":
      return `round ${fault.round} begins after the match is over`;
    case "round-unfinished":
      return `round ${fault.round} stops before its last card, but another round follows`;
    case "match-unfinished":
      return `the record stops in round ${fault.round}, before the match is over`;
  }
}

function describeIllegal(why: IllegalPlay): string {
  if (why.code === "group-left") {
    const duty =
      why.take.length === 0 ? "must capture, and can take" : "must leave no group, and can still take";
    return `in laisto ${cardName(why.play)} ${duty} ${why.group.map(cardName).join(" + ")}`;
  }
  if (why.code !== "wrong-sum") {
    const cause =
      why.code === "not-in-hand" ? "is not in the player's hand" : "is not on the table to be taken";
    return `${cardName(why.card)} ${cause}`;
  }
  const values = splitCapture(why.play, why.take).rest.map(tableValue);
  const sum = values.reduce((total, value) => total + value, 0);
  const arithmetic = values.length > 1 ? `${values.join(" + ")} is ${sum}` : `${sum} is left over`;
  return `${arithmetic}, and ${cardName(why.play)} takes groups of ${handValue(why.play)}`;
}

/** A play as the record spells it, so that it can be searched for. */
function codeOf({ play, take }: CardPlay): string {
  return take.length === 0 ? `${play} trails` : `${play} takes ${take.join(" ")}`;
}

function describeDeal({ deal, holdings, table }: Round): string[] {
  const hands = holdings.map(({ hand }, seat) => `seat ${seat} gets ${names(cardsIn(hand))}`);
  return [`  Deal ${deal}: ${hands.join("; ")}; the table has ${names(table)}`];
}

function describePlay({ seat, play, take, sweep }: PlayedCard): string {
  if (take.length === 0) return `Seat ${seat} trails ${cardName(play)}`;
  const groups = splitCapture(play, take).groups.map((group) => group.map(cardName).join(" + "));
  return `Seat ${seat} plays ${cardName(play)} and takes ${groups.join(", ")}${sweep ? sweepNotes[sweep] : ""}`;
}

function describeSheet(rules: HouseRules, { leftovers, columns }: ScoreSheet): string[] {
  return [
    ...(leftovers ? [`  Seat ${leftovers.seat} captured last and takes ${names(leftovers.cards)}`] : []),
    ...columns.map((column, side) => describeColumn(column, sideName(rules, side))),
  ];
}

function describeColumn(column: SheetColumn, name: string): string {
  const parts = [
    `${column.before} before`,
    `${pointsIn(column.pointCards)} for point cards`,
    `${column.sweeps} for sweeps`,
    `${column.cardsPoints} for ${column.cards} cards`,
    `${column.spadesPoints} for ${column.spades} spades`,
  ];
  return `  ${name}: ${parts.join(" + ")} = ${column.total}`;
}

function names(cards: readonly Card[]): string {
  return cards.map(cardName).join(" ") || "nothing";
}
