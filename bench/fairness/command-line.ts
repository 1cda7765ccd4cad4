import { spawnSync } from "node:child_process";
import { target } from "../figures.ts";
import { checkout } from "../load/arena.ts";
import { sized } from "../size.ts";

const reportPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** A line of 990 kB that is one list of empty things, and a shorter one, of which every item is checked. */
export async function oversizedInput(): Promise<boolean[]> {
  const commands = { "kasino replay -": "rounds", "kasino think": "hand", "minesweeper analyze": "rows" };
  return Object.entries(commands).flatMap(([command, key]) =>
    sized([330_000, 29_000], [29_000]).map((count) => {
      const input = JSON.stringify({ [key]: Array(count).fill({}) });
      const args = [
        "--max-old-space-size=256",
        "--import",
        reportPeak,
        "bin/mokki.js",
        ...command.split(" "),
      ];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd: checkout,
        input,
        encoding: "utf8",
      });
      const isRefused = status === 1 && stderr.includes(`line 1: ${key}`);
      const mb = (Number(stdout) * 1024) / 1e6;
      const fate = `${isRefused ? "refused" : "NOT refused"} in ${mb.toFixed(0)} MB (under 150)`;
      return target(`${command} on ${Math.round(input.length / 1000)} kB: ${fate}`, isRefused && mb < 150);
    }),
  );
}
