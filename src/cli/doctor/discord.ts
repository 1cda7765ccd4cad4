import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
} from "discord-api-types/v10";
import { Inspection } from "../../bot/gateway/inspection.ts";
import { inviteLink } from "../../bot/gateway/invite.ts";
import { spareLogins } from "../../bot/gateway/logins.ts";
import { shownTwice } from "../../bot/gateway/registration.ts";
import { featuresFor } from "../../commands/index.ts";
import { Failure } from "../../common/failure.ts";
import { hideSecrets } from "../../common/secrets.ts";
import { games } from "../../registry.ts";
import type { Shards } from "../../settings/schema.ts";
import { reasonOf } from "../../storage/engine/faults.ts";
import { type Diagnosis, failed, finding } from "./finding.ts";
import type { CheckedSettings } from "./index.ts";
import { checkActivity } from "./live-board.ts";
import { checkDefaultInstall, checkPolicies } from "./portal.ts";

/** Other values in the developer portal that are often pasted in place of the token. */
const lookalikes: readonly (readonly [RegExp, string])[] = [
  [/^\d{17,20}$/, "application id"],
  [/^[\da-f]{64}$/, "public key"],
  [/^[\w-]{32}$/, "client secret"],
];

const fewLogins = 100;

export async function* checkDiscord(values: CheckedSettings): AsyncGenerator<Diagnosis> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = values;
  const skipped = finding(
    "skip",
    "Discord",
    "The application and its commands are checked once a login is possible.",
  );
  // With a refused DISCORD_API_URL, the token must not go to Discord itself instead.
  if (!token || apiUrl === undefined) return yield skipped;
  const inspection = new Inspection({ token, apiUrl });
  const where = apiUrl ? new URL(apiUrl).origin : "Discord";
  let gateway: APIGatewayBotInfo | null;
  try {
    gateway = await inspection.gateway();
  } catch (error) {
    const cure = apiUrl
      ? "Check DISCORD_API_URL, which often ends in /api."
      : "Check this machine's network connection.";
    yield finding("FAIL", "DISCORD_API_URL", `Could not ask ${where} (${why(error)}). ${cure}`);
    return yield skipped;
  }
  yield finding("ok", "DISCORD_API_URL", `${where} answers.`);
  if (gateway === null) return yield* [rejected(token), skipped];
  yield finding("ok", "DISCORD_TOKEN", "It is accepted.");
  yield checkLogins(gateway, values.SHARD_IDS?.ids.length ?? gateway.shards);
  if (values.SHARD_IDS !== undefined) yield checkShards(gateway.shards, values.SHARD_IDS);

  const application = await inspection.application().catch((error: unknown) => unread("Application", error));
  if ("grade" in application) return yield application;
  yield* checkApplication(application);
  yield checkDefaultInstall(application);
  yield* checkPolicies(application);
  yield* checkActivity(application, values);
  if (values.DISCORD_GUILD_ID !== undefined)
    yield* await checkCommands(inspection, application.id, values.DISCORD_GUILD_ID);
}

function why(error: unknown): string {
  return hideSecrets(reasonOf(error));
}

/** Only a warning, as the bot starts even if this cannot be read. */
function unread(subject: string, error: unknown): Diagnosis {
  return finding("warn", subject, `Could not be read (${why(error)}). Try again in a minute.`);
}

function rejected(token: string): Diagnosis {
  const mistaken = lookalikes.find(([shape]) => shape.test(token))?.[1];
  const cause = mistaken ? `, which looks like the ${mistaken}` : "";
  return finding(
    "FAIL",
    "DISCORD_TOKEN",
    `Discord rejected DISCORD_TOKEN${cause}. Reset the token under Bot in the developer portal, and copy the new one into .env.`,
  );
}

function checkLogins({ session_start_limit: limit }: APIGatewayBotInfo, needed: number): Diagnosis {
  const left = `${limit.remaining} of ${limit.total} are left today`;
  if (limit.remaining >= Math.max(needed + spareLogins, fewLogins))
    return finding("ok", "Logins", `${left}.`);
  const cure = `Stop whatever keeps restarting the bot. More come in ${Math.ceil(limit.reset_after / 60_000)} minutes.`;
  return finding(
    limit.remaining < needed + spareLogins ? "FAIL" : "warn",
    "Logins",
    `${left}, and a start takes ${needed} and waits unless ${spareLogins} are spare. ${cure}`,
  );
}

function checkShards(advised: number, shards: Shards | null): Diagnosis {
  const subject = "SHARD_COUNT";
  if (shards === null)
    return finding("ok", subject, `Not set, so this process runs all that Discord asks for: ${advised}.`);
  const { count, ids } = shards;
  if (count < advised)
    return finding("warn", subject, `It is ${count}, and Discord advises ${advised}. Raise it, or empty it.`);
  const others = ids.length < count ? " Other processes must run the rest." : "";
  return finding("ok", subject, `SHARD_IDS gives this process ${ids.length} of ${count}.${others}`);
}

function* checkApplication(application: APIApplication): Generator<Diagnosis> {
  const { id, name, interactions_endpoint_url, bot_require_code_grant, bot_public } = application;
  const allows = (type: ApplicationIntegrationType): boolean =>
    type in (application.integration_types_config ?? { 0: {} });
  yield finding("ok", "Application", `${name} (${id}).`);
  yield interactions_endpoint_url
    ? finding(
        "FAIL",
        "Interactions",
        "An Interactions Endpoint URL is set, so Discord sends every command and press there, and none to the bot. " +
          "Empty it under General Information in the developer portal.",
      )
    : finding("ok", "Interactions", "They come to the bot, as no endpoint is set.");
  if (bot_require_code_grant) {
    yield finding(
      "warn",
      "Invite link",
      "It cannot add the bot. Switch off Requires OAuth2 Code Grant under Bot in the developer portal.",
    );
  } else if (!allows(ApplicationIntegrationType.GuildInstall)) {
    yield finding(
      "warn",
      "Invite link",
      "It cannot add the bot. Tick Guild Install under Installation in the developer portal.",
    );
  } else {
    yield finding(
      "ok",
      "Invite link",
      `${inviteLink(id)}${bot_public ? "" : " works only for you, as Public Bot is off."}`,
    );
  }
  yield finding(
    "ok",
    "User install",
    allows(ApplicationIntegrationType.UserInstall)
      ? "On, so people can take the bot to any chat."
      : "Off. To let people take the bot to any chat, tick User Install under Installation in the developer portal.",
  );
}

/** Only a context menu's command has a space in its name, and it is shown with no slash. */
function asShown(name: string): string {
  return name.includes(" ") ? name : `/${name}`;
}

async function checkCommands(
  inspection: Inspection,
  applicationId: string,
  guildId: string | null,
): Promise<Diagnosis[]> {
  const definitions = featuresFor(games).map(({ command }) => command.definition);
  const registration = { applicationId, guildId, definitions };
  const place = guildId
    ? `The commands show only in the server ${guildId}.`
    : "Not set, so the commands show everywhere.";
  try {
    const differences = Object.entries(await inspection.commands(registration))
      .filter(([, names]) => names.length > 0)
      .map(([kind, names]) => `${kind}: ${names.map(asShown).join(", ")}`);
    return [
      (await inspection.hasGlobalCopies(registration))
        ? finding("warn", "DISCORD_GUILD_ID", shownTwice)
        : finding("ok", "DISCORD_GUILD_ID", place),
      differences.length === 0
        ? finding("ok", "Commands", `All ${definitions.length} are registered and up to date.`)
        : finding(
            "warn",
            "Commands",
            `Not registered as they should be (${differences.join("; ")}). Start or restart the bot.`,
          ),
    ];
  } catch (error) {
    return [error instanceof Failure ? failed("DISCORD_GUILD_ID", error) : unread("Commands", error)];
  }
}
