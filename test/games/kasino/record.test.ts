import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cardName, fullDeck } from "../../../src/games/kasino/cards.ts";
import { kasino } from "../../../src/games/kasino/game.ts";
import { totalsOf } from "../../../src/games/kasino/match.ts";
import { recordSchema } from "../../../src/games/kasino/record.ts";
import { replay } from "../../../src/games/kasino/replay.ts";
import { seededRandom } from "../../../src/games/random.ts";
import { advanced, advancedUntil, anyTable, begin, moved } from "./support.ts";

const lines = ["matches.jsonl", "variants.jsonl"].flatMap((name) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n"),
);

function resultOf(record: unknown): object {
  const result = replay(recordSchema.parse(record));
  return "fault" in result ? result : { scores: totalsOf(result.match), winner: result.ending.winner };
}

test.each(lines.map((line, index) => [index + 1, JSON.parse(line)]))(
  "reference match %i replays to its scores",
  (_, { scores, winner, ...record }) => {
    expect(resultOf(record)).toEqual({ scores, winner });
  },
);

test.each<[string, (card: string) => string]>([
  ["in lower case", (card) => card.toLowerCase()],
  ["with 10 for T", (card) => card.replace("T", "10")],
  ["as the bot shows them", (card) => cardName(card as never)],
])("cards may be written %s", (_, write) => {
  const { rounds, scores, winner } = JSON.parse(lines[0].replace(/(?<=")[A2-9TJQK][SHDC](?=")/g, write));
  expect(resultOf({ rounds })).toEqual({ scores, winner });
});

test("a plain match's record has only its rounds, and is shown only at the end", () => {
  const start = begin([null, "easy"]);
  const end = advancedUntil(start, seededRandom("plays"), ({ match }) => match.ending !== null);
  expect(kasino.view(start, 0).record).toBeNull();
  expect(Object.keys(kasino.view(end, 0).record ?? {})).toEqual(["rounds"]);
});

test("every finished match replays from its record, whatever its rules and seats, and whoever leaves", () => {
  fc.assert(
    fc.property(anyTable, fc.string(), ({ seats, ...setup }, seed) => {
      const random = seededRandom(seed);
      let state = begin(new Array<null>(seats).fill(null), setup, seed);
      while (!state.match.ending) {
        const leaver = state.players.findIndex(({ hasLeft }) => !hasLeft);
        state = random.below(100) === 0 ? moved(state, { type: "leave" }, leaver) : advanced(state, random);
      }
      const { record, seats: players, sides, ending } = kasino.view(state, null);
      expect(resultOf(JSON.parse(JSON.stringify(record)))).toEqual({
        scores: sides.map(([seat = 0]) => players[seat]?.total),
        winner: ending?.winner,
      });
    }),
    { seed: 3, numRuns: 30 },
  );
});

test("a record with a move changed, dropped or repeated is refused", () => {
  const damage = fc.constantFrom("change", "drop", "repeat");
  fc.assert(
    fc.property(
      fc.constantFrom(...lines),
      fc.nat(),
      damage,
      fc.constantFrom(...fullDeck),
      (line, place, kind, card) => {
        const record = JSON.parse(line);
        const { moves } = record.rounds[place % record.rounds.length];
        const index = place % moves.length;
        fc.pre(moves[index].play !== card);
        const replacements = {
          change: [{ ...moves[index], play: card }],
          drop: [],
          repeat: [moves[index], moves[index]],
        };
        moves.splice(index, 1, ...replacements[kind]);
        expect(resultOf(record)).toHaveProperty("fault");
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

test("a record with any value in any place is refused or replayed, and never crashes", () => {
  const record = JSON.parse(lines[0] ?? "");
  const [round] = record.rounds;
  const damaged = fc
    .oneof(fc.jsonValue(), fc.integer({ min: -1, max: 5 }))
    .chain((value) =>
      fc.constantFrom(
        ...["rules", "seats", "leader", "forfeit", "rounds"].map((key) => ({ ...record, [key]: value })),
        ...["deck", "moves"].map((key) => ({ rounds: [{ ...round, [key]: value }] })),
        { rounds: [{ ...round, moves: [value] }], forfeit: { winner: value } },
      ),
    );
  fc.assert(
    fc.property(damaged, (value) => {
      const parsed = recordSchema.safeParse(value);
      expect(() => parsed.success && replay(parsed.data)).not.toThrow();
    }),
    { seed: 5, numRuns: 300 },
  );
});
