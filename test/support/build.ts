import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";

function build(): void {
  execFileSync(process.execPath, ["scripts/build.mjs"]);
}

/** Builds dist/ once for a whole run, as processes start several times faster from it than from source. */
export function setup(project: TestProject): void {
  build();
  project.onTestsRerun(build);
}
