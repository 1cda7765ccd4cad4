import { Failure } from "../../common/failure.ts";
import { fewestSeats } from "../../games/kasino/match.ts";
import { recordSchema } from "../../games/kasino/record.ts";
import { replay } from "../../games/kasino/replay.ts";
import { type CostlyMove, type MatchReview, reviewTurns } from "../../games/kasino/review/review.ts";
import { turnsOf } from "../../games/kasino/review/turns.ts";
import { cardsIn } from "../../games/kasino/round.ts";
import type { MatchRecord } from "../../games/kasino/types.ts";
import { sentences } from "../../i18n/index.ts";
import { answerLines, knownHandLine, noteTitle, playedLine } from "../../i18n/wording/kasino/review.ts";
import { chanceLines } from "../../render/kasino/chances-text.ts";
import { cardsText } from "../../render/kasino/text.ts";
import { bytesOf, type NumberedLine, readJsonLines, writeLine } from "../lines.ts";
import { describeFault } from "./narration.ts";

const say = sentences.en;

export async function reviewFile(
  file: string,
  { seat, json }: { seat: string; json?: boolean },
): Promise<void> {
  if (!/^[0-3]$/.test(seat)) throw new Failure(`--seat must be 0, 1, 2 or 3, and is "${seat}"`);
  let records = 0;
  for await (const record of readJsonLines(recordSchema, bytesOf(file))) {
    const review = reviewRecord(record, Number(seat));
    await writeLine(
      json ? jsonOf(review) : `Match on line ${record.line}, seat ${seat}\n${describe(review)}\n`,
    );
    records++;
  }
  if (records === 0) throw new Failure(`${file} holds no match record`);
}

function reviewRecord({ line, value }: NumberedLine<MatchRecord>, seat: number): MatchReview {
  const { seats = fewestSeats } = value;
  if (seat >= seats)
    throw new Failure(`line ${line}: there is no seat ${seat} in a match of ${seats}, as seats count from 0`);
  const result = replay(value);
  if ("fault" in result) throw new Failure(`line ${line}: ${describeFault(result.fault)}`);
  return reviewTurns(turnsOf(value, seat));
}

function jsonOf({ notes, chances }: MatchReview): string {
  const brief = notes.map(({ round, move, played, better: { play, take }, cost, flaw }) => {
    return { round, move, better: { play, take }, cost, played, reason: flaw };
  });
  return JSON.stringify({ notes: brief, chances }, (_, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(3)) : value,
  );
}

function describe({ notes, chances }: MatchReview): string {
  const words = say.kasinoReview;
  if (chances.length === 0) return words.noMoves;
  const plot = chanceLines(chances, words.round, say.format.percent);
  const found = notes.length === 0 ? [words.noMistakes] : notes.flatMap(describeNote);
  // The sentences are those of the chat, less their bold type.
  return [words.plot, ...plot, ...found].join("\n").replaceAll("**", "");
}

function describeNote(note: CostlyMove, place: number): string[] {
  const { table: words } = say.kasino;
  const lines = [
    `${words.table}: ${cardsText(note.view.table) || words.empty}`,
    `${words.hand}: ${cardsText(cardsIn(note.view.hand))}`,
    knownHandLine(note, say) ?? [],
    playedLine(note, say),
    ...answerLines(note, say),
  ];
  return [`${place + 1}. ${noteTitle(note, say)}`, ...lines.flat().map((line) => `   ${line}`)];
}
