import type { Seat } from "../../contract.ts";
import { replay } from "../replay.ts";
import { deckSize, isDealOver, type Round, seatToPlay } from "../round.ts";
import type { MatchRecord } from "../types.ts";
import { type Kind, lessonOf } from "./kinds.ts";
import { largestTable } from "./rules.ts";
import { endingAfter, leadOf, onlyBest } from "./solver.ts";

/** A lesson for each play in a last deal that gave points away. Only the standard game for two has any. */
export function mistakesIn(record: MatchRecord, seat: Seat): Kind[] {
  const lessons: Kind[] = [];
  let before: Round | undefined;
  replay(record, ({ round, rules }) => {
    const played = round.history.at(-1);
    if (before && played && rules.variant === "standard" && isPuzzling(before, seat)) {
      const better = onlyBest(before);
      const [best, own] = better ? [endingAfter(before, better), endingAfter(before, played)] : [];
      if (best && own && leadOf(best) > leadOf(own)) lessons.push(lessonOf(best, own));
    }
    before = round;
  });
  return lessons;
}

function isPuzzling(round: Round, seat: Seat): boolean {
  return (
    round.holdings.length === 2 &&
    deckSize(round) === 0 &&
    !isDealOver(round) &&
    seatToPlay(round) === seat &&
    round.table.length <= largestTable
  );
}
