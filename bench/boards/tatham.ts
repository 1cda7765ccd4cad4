import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Cell, cellCount } from "../../src/games/minesweeper/grid.ts";
import type { Size } from "../../src/games/minesweeper/sizes.ts";

const debianGames = "/usr/games";

/** The path of Simon Tatham's Mines, or null if it is not installed. */
export function findTatham(): string | null {
  const folders = [...(process.env.PATH ?? "").split(delimiter), debianGames];
  return folders.map((folder) => join(folder, "sgt-mines")).find((path) => existsSync(path)) ?? null;
}

/** The CPU milliseconds of each board, by the program's own clock, so that its start is not counted. */
export function tathamTimes(program: string, size: Size, count: number): number[] {
  return generate(program, size, count, "--time-generation").map(
    (line) => 1000 * Number(line.split(": ")[1]),
  );
}

/** The mines of the same boards, or null if they are not printed in the form that this reads. */
export function tathamLayouts(program: string, size: Size, count: number): Cell[][] | null {
  const layouts = generate(program, size, count).map((line) => minesIn(line, size));
  return layouts.every((mines) => mines.length === size.mines) ? layouts : null;
}

function generate(program: string, size: Size, count: number, ...options: string[]): string[] {
  const parameters = `${size.width}x${size.height}n${size.mines}#bench`;
  const output = execFileSync(program, ["--generate", String(count), ...options, parameters], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return output.trim().split("\n");
}

/** A game id ends in a bit for each cell. Against spoilers, each half of the bytes is masked by the other. */
function minesIn(gameId: string, size: Size): Cell[] {
  const hex = /,m([0-9a-f]+)$/.exec(gameId)?.[1] ?? "";
  const bytes = Buffer.from(hex.length % 2 === 0 ? hex : `${hex}0`, "hex");
  const middle = Math.floor(bytes.length / 2);
  const [head, tail] = [bytes.subarray(0, middle), bytes.subarray(middle)];
  unmask(tail, head);
  const spareBits = 8 * bytes.length - cellCount(size);
  tail[tail.length - 1] = (tail.at(-1) ?? 0) & (0xff << spareBits);
  unmask(head, tail);
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return [...bits].flatMap((bit, cell) => (bit === "1" ? [cell] : []));
}

/** The mask is the SHA-1 of the key followed by "0", then by "1", and so on. */
function unmask(bytes: Buffer, key: Buffer): void {
  let mask = Buffer.alloc(0);
  for (let block = 0; mask.length < bytes.length; block++) {
    mask = Buffer.concat([mask, createHash("sha1").update(key).update(String(block)).digest()]);
  }
  bytes.set(bytes.map((byte, index) => byte ^ mask.readUInt8(index)));
}
