import { expect, test } from "vitest";
import { z } from "zod";
import { ParsedGames } from "../../src/host/parsed-games.ts";

const schema = z.object({ moves: z.int() });

test("a value is kept only for the very text that it came from or gave", () => {
  const parsed = new ParsedGames();
  const played = { moves: 1 };
  expect(parsed.parse("a", schema, parsed.stringify("a", played))).toBe(played);

  // The next move was never committed, or another process has made one, or the row is damaged.
  parsed.stringify("a", { moves: 2 });
  expect(parsed.parse("a", schema, '{"moves":1}')).toEqual({ moves: 1 });
  expect(parsed.parse("a", schema, '{"moves":3}')).toEqual({ moves: 3 });
  expect(() => parsed.parse("a", schema, '{"moves":null}')).toThrow();
});
