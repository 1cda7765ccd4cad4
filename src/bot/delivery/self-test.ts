import { DiscordAPIError } from "discord.js";
import type { Check, CheckResult, SelfTest } from "../../commands/contract.ts";
import type { Reply } from "./reply.ts";

async function attempt(reply: Reply, check: Check): Promise<void> {
  if (check.by === "form") {
    if (!(await reply.form(check.form))) throw new Error("The press had to be deferred");
    return;
  }
  const screen = { ...check.screen, needsUploads: true };
  if (check.by === "follow-up") {
    const posted = await reply.webhook.followUp(screen, true);
    // Only tidying up, so that the report stays in sight.
    return posted.remove().catch(() => {});
  }
  if (check.by === "deferred-edit") await reply.defer();
  await reply.update(screen);
}

function describe(error: unknown): string {
  if (error instanceof DiscordAPIError) return `${error.code ?? error.status}: ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}

/** Makes each request just as a game would, and then shows what Discord said to them. */
export async function runSelfTest(reply: Reply, { checks, report }: SelfTest, shown: string): Promise<void> {
  const results: CheckResult[] = [];
  for (const check of checks) {
    // A refused answer leaves the token of no use until there is another.
    if (check.by === "follow-up" && !reply.isAnswered) await reply.defer();
    const error = await attempt(reply, check).then(() => null, describe);
    // An open form leaves no message to edit: its submit brings the report.
    if (check.by === "form" && error === null) return;
    results.push({ name: check.name, error });
  }
  await reply.update(report(results, shown));
}
