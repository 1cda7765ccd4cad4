import { randomInt } from "node:crypto";
import { listen } from "../../src/web/server/listener.ts";

/**
 * Free ports for a program that must be told its port. They lie below those that the system hands out, as another
 * test could be given one of those before the program has started.
 */
export async function sparePorts(count: number): Promise<string[]> {
  const listeners: Awaited<ReturnType<typeof listen>>[] = [];
  while (listeners.length < count) {
    const listener = await listen("127.0.0.1", randomInt(20_000, 32_000)).catch(() => null);
    if (listener) listeners.push(listener);
  }
  await Promise.all(listeners.map((listener) => listener.close()));
  return listeners.map(({ port }) => String(port));
}
