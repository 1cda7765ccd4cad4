import { runCommandLine } from "./cli/program.ts";

await runCommandLine(process.argv);
