import { recordOf } from "../../src/games/kasino/match.ts";
import { mostNotes, reviewTurns } from "../../src/games/kasino/review/review.ts";
import { turnsOf } from "../../src/games/kasino/review/turns.ts";
import { mean } from "../../src/games/numbers.ts";
import { target } from "../figures.ts";
import { sized } from "../size.ts";
import { type Contestant, playerAt, playMatch, type Table, tableOf } from "./referee.ts";

const limitMs = 3000;
const matchesPerTable = sized(4, 1);
/** For a whole match of the hard player's own moves. */
const mostOwnNotes = 0.3;

const tables = [
  tableOf(2),
  tableOf(2, { target: "21" }),
  tableOf(2, { variant: "laisto" }),
  tableOf(3),
  tableOf(4, { teams: "pairs" }),
  tableOf(4, { variant: "laisto" }),
];

/** Takes nothing until the last deal, which makes the most crowded tables. */
const hoarder: Contestant = (situation, ...rest) =>
  situation.deckSize > 0 ? { play: situation.hand[0], take: [] } : playerAt("easy")(situation, ...rest);

function reviewed(
  table: Table,
  own: Contestant,
  other: Contestant,
  seed: string,
): { notes: number; ms: number } {
  const record = recordOf(playMatch(table, (side) => (side === 0 ? own : other), seed));
  const start = process.cpuUsage();
  const { notes } = reviewTurns(turnsOf(record, 0));
  const { user, system } = process.cpuUsage(start);
  return { notes: notes.length, ms: (user + system) / 1000 };
}

/** Reviews the matches of `hard` and of `easy` against `normal`, at several kinds of table. */
export function measureReviews(seed: string): boolean {
  const [hard, easy] = [playerAt("hard"), playerAt("easy")].map((own) =>
    sized(tables, tables.slice(0, 1)).flatMap((table, place) =>
      Array.from({ length: matchesPerTable }, (_, index) =>
        reviewed(table, own, playerAt("normal"), `${seed}/review/${place}/${index}`),
      ),
    ),
  );
  const crowded = reviewed(tableOf(2), hoarder, hoarder, `${seed}/review/crowded`);
  const times = [...hard, ...easy].map(({ ms }) => ms);
  const [hardNotes, easyNotes] = [hard, easy].map((reviews) => mean(reviews.map(({ notes }) => notes)));
  return [
    target(
      `a review takes ${mean(times).toFixed(0)} ms of CPU, and the slowest of ${times.length} ${Math.max(...times).toFixed(0)} ms (at most ${limitMs})`,
      Math.max(...times) <= limitMs,
    ),
    target(`  with up to 44 cards on the table, ${crowded.ms.toFixed(0)} ms`, crowded.ms <= limitMs),
    target(
      `hard's own moves draw ${hardNotes.toFixed(2)} notes a match in ${hard.length} (at most ${mostOwnNotes}), and easy's ${easyNotes.toFixed(2)} of the ${mostNotes} possible`,
      hardNotes <= mostOwnNotes,
    ),
  ].every(Boolean);
}
