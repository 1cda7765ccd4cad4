import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

function build(): void {
  execFileSync(process.execPath, ["scripts/build.mjs", "--if-changed"]);
}

/**
 * Builds dist/ once for a whole run, as processes start several times faster from it than from source.
 * It also makes the parent of the run's temporary folders, which the returned teardown removes.
 */
export default function setup(project: TestProject): () => void {
  build();
  project.onTestsRerun(build);
  const folder = mkdtempSync(join(tmpdir(), "mokki-test-"));
  process.env.TEST_TEMP_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
