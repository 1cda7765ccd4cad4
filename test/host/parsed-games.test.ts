import { expect, test } from "vitest";
import { z } from "zod";
import { ParsedGames } from "../../src/host/parsed-games.ts";

const schema = z.object({ moves: z.int() });
const parse = (text: string): unknown => schema.parse(JSON.parse(text));

test("a value is kept only for the very text that it came from or gave", () => {
  const parsed = new ParsedGames();
  const played = { moves: 1 };
  expect(parsed.parse("a", "state", parsed.stringify("a", "state", played), parse)).toBe(played);

  // The next move was never committed, or another process has made one, or the row is damaged.
  parsed.stringify("a", "state", { moves: 2 });
  expect(parsed.parse("a", "state", '{"moves":1}', parse)).toEqual({ moves: 1 });
  expect(parsed.parse("a", "state", '{"moves":3}', parse)).toEqual({ moves: 3 });
  expect(() => parsed.parse("a", "state", '{"moves":null}', parse)).toThrow();
});
