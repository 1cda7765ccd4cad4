import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { defaultDatabases, defaultForCommands, warningsOf } from "../../settings/index.ts";
import { readSetting, type SettingValues, settingNames } from "../../settings/schema.ts";
import { Source } from "../../settings/source.ts";
import { checkBackups, checkDatabase } from "./database.ts";
import { checkDiscord } from "./discord.ts";
import { type Diagnosis, failed, finding } from "./finding.ts";
import { checkLiveBoard } from "./live-board.ts";
import { checkPort } from "./ports.ts";

/** A setting that was refused is missing here. */
export type CheckedSettings = Partial<SettingValues>;

/** Prints a line for each check, and exits with 1 if the bot could not run. */
export async function doctor(): Promise<void> {
  let failures = 0;
  for await (const { grade, subject, text } of examine(new Source())) {
    if (grade === "FAIL") failures++;
    process.stdout.write(`${grade.padEnd(5)} ${subject.padEnd(21)} ${text.replace(/[\s\p{Cc}]+/gu, " ")}\n`);
  }
  if (failures === 0) return;
  process.stderr.write(
    `mokki: The bot could not run. Mend ${failures > 1 ? "each" : "the"} line marked FAIL.\n`,
  );
  process.exitCode = 1;
}

export async function* examine(source: Source): AsyncGenerator<Diagnosis> {
  const { values, refusals } = readEach(source);
  const isPlayground = values.DISCORD_TOKEN === null;
  const file = resolve(source.file);
  yield finding(
    "ok",
    "Settings",
    existsSync(file) ? `From ${file} and the environment.` : `From the environment, as there is no ${file}.`,
  );
  yield* warningsOf(source, values.DATABASE_URL).map((warning) => finding("warn", "Settings", warning));
  yield* refusals;

  if (isPlayground) {
    const cure = "For Discord, copy the token from Bot in the developer portal into .env.";
    yield finding("warn", "DISCORD_TOKEN", `Not set, so the playground starts instead. ${cure}`);
  } else {
    yield* checkDiscord(values);
  }
  if (values.DATABASE_URL !== undefined) {
    const url = values.DATABASE_URL ?? defaultDatabases[isPlayground ? "playground" : "bot"];
    yield await checkDatabase(url);
    if (isPlayground && values.DATABASE_URL === null && defaultForCommands(source) !== url) {
      const text = `The bot's ${defaultDatabases.bot} is here too, and is the one that backup, restore and stats use.`;
      yield finding("warn", "DATABASE_URL", text);
    }
    if (values.BACKUP_DIR !== undefined) yield checkBackups(values.BACKUP_DIR, url);
  }
  yield* checkOthers(values, isPlayground);
}

function readEach(source: Source): { values: CheckedSettings; refusals: Diagnosis[] } {
  const values: Record<string, unknown> = {};
  const refusals: Diagnosis[] = [];
  const seen = new Set<string>();
  for (const name of settingNames(source)) {
    if (name === "HOST" && !values.PUBLIC_URL) continue;
    try {
      values[name] = readSetting(source, name);
    } catch (error) {
      const refusal = failed(name, error);
      const isIgnored =
        name === "DISCORD_CLIENT_SECRET"
          ? !values.PUBLIC_URL
          : values.DISCORD_TOKEN === null && /^(DISCORD|SHARD)_/.test(name);
      // A setting that depends on a refused one repeats its error.
      if (seen.has(String(error))) continue;
      seen.add(String(error));
      refusals.push(isIgnored ? { ...refusal, grade: "warn" } : refusal);
    }
  }
  return { values, refusals };
}

async function* checkOthers(values: CheckedSettings, isPlayground: boolean): AsyncGenerator<Diagnosis> {
  const { PORT, METRICS_PORT, LOG_LEVEL, SUPPORT_URL, TIME_ZONE } = values;
  if (PORT !== undefined && isPlayground) yield await checkPort("PORT", PORT, "/");
  yield* checkLiveBoard(values, isPlayground);
  if (METRICS_PORT === null) yield finding("ok", "METRICS_PORT", "Not set, so no metrics are served.");
  else if ((isPlayground || values.PUBLIC_URL) && METRICS_PORT && METRICS_PORT === PORT) {
    yield finding("FAIL", "METRICS_PORT", "It is the same as PORT. Give each its own.");
  } else if (METRICS_PORT !== undefined) yield await checkPort("METRICS_PORT", METRICS_PORT, "/metrics");
  if (LOG_LEVEL !== undefined) yield finding("ok", "LOG_LEVEL", LOG_LEVEL);
  if (TIME_ZONE !== undefined) {
    const time = new Date().toLocaleTimeString("en-GB", { timeZone: TIME_ZONE, timeStyle: "short" });
    yield finding("ok", "TIME_ZONE", `Days turn at midnight in ${TIME_ZONE}, where it is now ${time}.`);
  }
  if (SUPPORT_URL !== undefined) {
    yield finding(
      "ok",
      "SUPPORT_URL",
      SUPPORT_URL ?? "Not set, so /help sends players to the server's admins.",
    );
  }
}
