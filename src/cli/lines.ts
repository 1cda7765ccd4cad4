import { once } from "node:events";

/** Writes a line at once, and waits if the reader is behind. */
export async function writeLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}
