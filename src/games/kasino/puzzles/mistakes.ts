import { roundNumber } from "../match.ts";
import { replay } from "../replay.ts";
import type { Flaw } from "../review/flaws.ts";
import { isSameMoment, type Moment } from "../review/turns.ts";
import { deckSize, isDealOver, type Round } from "../round.ts";
import type { MatchRecord } from "../types.ts";
import { lessonOf, type PuzzleKind } from "./kinds.ts";
import { largestTable } from "./rules.ts";
import { endingAfter, leadOf, onlyBest } from "./solver.ts";

/** The flaws that a puzzle can teach. A last deal has no sweeps to guard against, and no unseen cards. */
const lessons: Partial<Record<Flaw["code"], PuzzleKind>> = {
  "missed-sweep": "capture",
  "missed-points": "capture",
  "left-points": "point-cards",
  "likely-points": "point-cards",
  "missed-spades": "majority",
  "missed-cards": "majority",
  "likely-spades": "majority",
  "likely-cards": "majority",
  "lost-last-capture": "last-capture",
  "last-capture-odds": "last-capture",
};

/** The kind of puzzle that teaches what a review's note found wrong, if there is one. */
export function kindTeaching({ code }: Flaw): PuzzleKind | undefined {
  return lessons[code];
}

/** A lesson for each of these turns that gave points away in a last deal for two, noted in a review or not. */
export function lastDealMistakes(record: MatchRecord, turns: readonly Moment[]): PuzzleKind[] {
  const found: PuzzleKind[] = [];
  let before: Round | undefined;
  replay(record, (match) => {
    const played = match.round.history.at(-1);
    const moment = { round: roundNumber(match), move: match.round.history.length };
    if (before && played && isPuzzling(before) && turns.some((turn) => isSameMoment(turn, moment))) {
      const better = onlyBest(before);
      const [best, own] = better ? [endingAfter(before, better), endingAfter(before, played)] : [];
      if (best && own && leadOf(best) > leadOf(own)) found.push(lessonOf(best, own));
    }
    before = match.round;
  });
  return found;
}

function isPuzzling(round: Round): boolean {
  return (
    round.holdings.length === 2 &&
    deckSize(round) === 0 &&
    !isDealOver(round) &&
    round.table.length <= largestTable
  );
}
