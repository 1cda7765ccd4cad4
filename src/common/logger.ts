import { createRequire } from "node:module";
import { type DestinationStream, destination, type Logger, pino } from "pino";
import { hideSecrets } from "./secrets.ts";

const deepestCause = 4;

/** JSON lines, unless a person is watching. Writes are synchronous, so that an exit loses none. */
export function createLogger(level: string, stream: DestinationStream = standardOutput()): Logger {
  return pino({ level, serializers: { err: describeError }, hooks: { streamWrite: hideSecrets } }, stream);
}

function standardOutput(): DestinationStream {
  if (!process.stdout.isTTY) return destination({ sync: true });
  const pretty: typeof import("pino-pretty") = createRequire(import.meta.url)("pino-pretty");
  return pretty({ sync: true, ignore: "pid,hostname", translateTime: "SYS:HH:MM:ss" });
}

/** Takes known fields only: the others of a Discord error hold tokens, players' words and whole pictures. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  const { code, status, method } = error as { code?: unknown; status?: unknown; method?: unknown };
  const because = cause === undefined || depth >= deepestCause ? undefined : describeError(cause, depth + 1);
  return { type: name, message, stack, code, status, method, cause: because };
}
