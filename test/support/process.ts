import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { bundleProgram } from "./bundle.ts";
import { freshPath } from "./database.ts";
import type { TestDiscord } from "./discord.ts";

export type Settings = Readonly<Record<string, string>>;

interface Exit {
  /** Null if a signal ended it. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface LogLine {
  readonly level: number;
  readonly msg: string;
  readonly err?: { readonly message: string; readonly code?: unknown };
}

interface Options {
  readonly settings?: Settings;
  /** By default an empty one, so that no real .env is ever read. */
  readonly folder?: string;
  /** Runs bin/mokki.js itself, though the bundle would start sooner. */
  readonly isUnbundled?: boolean;
}

const settingName =
  /^(DISCORD_|SHARD|DATABASE_URL$|(METRICS_)?PORT$|LOG_LEVEL$|PUBLIC_URL$|HOST$|SUPPORT_URL$|TIME_ZONE$|BACKUP_DIR$)/;

/** What `npm start` runs, or the installed copy that TEST_MOKKI_BIN names. */
export const program = process.env.TEST_MOKKI_BIN || resolve("bin/mokki.js");
const bundled = process.env.TEST_MOKKI_BIN || (await bundleProgram());
/** Only these load the whole bot. */
const bundledCommands = ["start", "doctor"];

/** The real `mokki` command in a process of its own, which ends with the test at the latest. */
export class Mokki {
  readonly folder: string;
  readonly child: ChildProcessWithoutNullStreams;
  readonly exit: Promise<Exit>;
  #stdout = "";
  #stderr = "";
  #hasEnded = false;

  constructor(
    args: readonly string[],
    { settings, isUnbundled, folder = dirname(freshPath(".env")) }: Options = {},
  ) {
    const inherited = Object.entries(process.env).filter(([name]) => !settingName.test(name));
    const env = { ...Object.fromEntries(inherited), ...settings };
    this.folder = folder;
    const file = bundledCommands.includes(args[0]) && !isUnbundled ? bundled : program;
    this.child = spawn(process.execPath, [file, ...args], { cwd: folder, env });
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#stdout += text;
    });
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr += text;
    });
    this.exit = once(this.child, "close").then(([status]) => {
      this.#hasEnded = true;
      return { status, stdout: this.#stdout, stderr: this.#stderr };
    });
    onTestFinished(async () => void (await this.stop("SIGKILL")));
  }

  /** Throws if a line is not JSON. */
  get logs(): LogLine[] {
    const wholeLines = this.#stdout.split("\n").slice(0, -1);
    return wholeLines.map((line) => JSON.parse(line));
  }

  /** Waits for a message, and gives the part of it that matched. */
  async logged(pattern: RegExp): Promise<string> {
    for (;;) {
      const match = this.logs.map(({ msg }) => pattern.exec(msg)?.[0]).find(Boolean);
      if (match) return match;
      if (this.#hasEnded) throw new Error(`It ended before ${pattern}:\n${this.#stdout}${this.#stderr}`);
      await Promise.race([once(this.child.stdout, "data"), this.exit]);
    }
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Exit> {
    this.child.kill(signal);
    return this.exit;
  }
}

/** The settings that log a bot in to the stand-in. */
export function loginTo(discord: TestDiscord): Settings {
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
}

/** Resolves once the bot takes interactions. */
export async function startBotProcess(discord: TestDiscord, settings: Settings = {}): Promise<Mokki> {
  const bot = new Mokki(["start"], { settings: { ...loginTo(discord), ...settings } });
  await bot.logged(/Logged in/);
  return bot;
}
