import type { z } from "zod";

/** Undefined for anything on a socket that is not JSON, or does not fit the schema. */
export function readJson<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
