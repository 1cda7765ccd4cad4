import { expect, test } from "vitest";
import { countdownText } from "../../src/web/client/ui/countdown-text.ts";

test.each([
  [86_400, "24 h"],
  [86_399, "23 h 59 min"],
  [3660, "1 h 1 min"],
  [3659, "1 h"],
  [3599, "59:59"],
  [0, "0:00"],
])("a countdown of %i seconds reads %s", (seconds, text) => {
  expect(countdownText(seconds)).toBe(text);
});
