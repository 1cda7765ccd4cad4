import { DiscordAPIError, RateLimitError } from "discord.js";
import { expect, test } from "vitest";
import { createLogger } from "../../src/common/logger.ts";

function logOf(error: unknown, message = "It failed"): string {
  let written = "";
  const write = (line: string): void => {
    written += line;
  };
  createLogger("info", { write }).error({ err: error }, message);
  return written;
}

const url = "https://discord.com/api/v10/interactions/123/s3cret/callback";
const refused = new DiscordAPIError(
  { code: 10062, message: "Unknown interaction" },
  10062,
  404,
  "POST",
  url,
  {
    body: { content: "s3cret" },
  },
);
const limited = new RateLimitError({
  url,
  majorParameter: "123/s3cret",
  route: "/webhooks/:id/:token",
  method: "PATCH",
  hash: "hash",
  scope: "user",
  global: false,
  limit: 5,
  retryAfter: 50,
  timeToReset: 50,
  sublimitTimeout: 0,
});

test.each<[string, unknown]>([
  ["a refused request", refused],
  ["a rate limit", limited],
  ["a cause", new Error("outer", { cause: new Error("inner", { cause: refused }) })],
  ["a message and its stack", new Error("PATCH /webhooks/123/s3cret/messages/@original failed")],
  ["a bare interaction token", new Error("aW50ZXJhY3Rpb246s3cret")],
  ["an authorization header", new Error('"Bot abc.def.s3cret" is invalid')],
  ["a bare bot token", `${"A".repeat(26)}.s3cret.${"B".repeat(38)}`],
  ["a database's address", new Error("postgres://mokki:p@s3cret@db/mokki?password=s3cret is down")],
  ["a thrown object", { token: "s3cret" }],
])("no secret gets out through %s, and the line is still JSON", (_road, error) => {
  const line = logOf(error);
  expect(line).not.toContain("s3cret");
  expect(JSON.parse(line)).toMatchObject({ level: 50, msg: "It failed" });
});

test("the message itself is checked too", () => {
  expect(JSON.parse(logOf(null, `POST ${url}`)).msg).toMatch(/interactions\/123\/\[hidden]\/callback$/);
});

test("what is needed to understand an error is kept", () => {
  expect(JSON.parse(logOf(new Error("outer", { cause: refused }))).err).toMatchObject({
    message: "outer",
    stack: expect.stringContaining("logger.test.ts"),
    cause: { message: "Unknown interaction", code: 10062, status: 404, method: "POST" },
  });
});

test("an error that is its own cause is logged all the same", () => {
  const error = new Error("round");
  error.cause = error;
  expect(JSON.parse(logOf(error)).err.cause.message).toBe("round");
});
