import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { beforeEach } from "vitest";

// The bot draws its game ids and the secret behind the daily boards from node:crypto. Here they follow from the
// test's name, so that a test meets the same boards and the same order of ids in every run.

let seed = "";
/** Counted for each size, so that a nonce which is drawn in the background does not shift the game ids. */
const draws = new Map<number, number>();

function randomBytes(size: number): Buffer {
  const draw = (draws.get(size) ?? 0) + 1;
  draws.set(size, draw);
  return crypto.createHash("shake256", { outputLength: size }).update(`${seed}/${size}/${draw}`).digest();
}

Object.assign(crypto, { randomBytes });
syncBuiltinESMExports();

beforeEach(({ task }) => {
  seed = `${process.env.MODEL_SEEDS ?? "usual"}/${task.fullName}`;
  draws.clear();
});
