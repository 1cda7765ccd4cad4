import { expect, test } from "vitest";
import { z } from "zod";
import { preferences } from "../../src/services/preferences/index.ts";
import { profileOf } from "../../src/storage/preferences/profiles.ts";

const sound = preferences("sound", z.object({ volume: z.int().default(5) }));
const soundIn = (text: string) =>
  sound.of(profileOf({ nickname: null, appears_globally: 0, preferences: text }));

test("a section is parsed once for its stored text, and again when that changes", () => {
  const loud = soundIn('{"sound":{"volume":9}}');
  expect(loud).toEqual({ volume: 9 });
  expect(soundIn('{"sound":{"volume":1}}')).toEqual({ volume: 1 });
  expect(soundIn('{"sound":{"volume":9}}')).toBe(loud);
});

test.each(["", "[]", "{}", '{"sound":null}', '{"sound":3}', '{"sound":{"volume":"x"}}'])(
  "the stored text %j gives the defaults",
  (text) => {
    expect(soundIn(text)).toEqual({ volume: 5 });
  },
);
