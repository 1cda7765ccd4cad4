import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import type { Contestant } from "./referee.ts";

export const release = "d6ab121";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The hard player of the release, built from git history. Null in a copy that lacks it. */
export async function releasedHard(): Promise<Contestant | null> {
  const git = (...words: string[]): string =>
    execFileSync("git", words, { cwd: root, encoding: "utf8", stdio: "pipe" });
  let files: string[];
  try {
    files = git("ls-tree", "-r", "--name-only", release, "src/games/kasino", "src/games/random.ts")
      .trim()
      .split("\n");
  } catch {
    return null;
  }
  const folder = mkdtempSync(join(tmpdir(), "mokki-release-"));
  try {
    for (const file of files) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), git("show", `${release}:${file}`));
    }
    const outfile = join(folder, "player.mjs");
    const entryPoints = [join(folder, "src/games/kasino/game.ts")];
    buildSync({
      entryPoints,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      nodePaths: [join(root, "node_modules")],
    });
    const { kasino } = await import(pathToFileURL(outfile).href);
    return (_, seed, view) => kasino.think({ view, level: "hard", seed }, () => false);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
