import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes } from "discord-api-types/v10";
import { longestPolicyUrl, policiesOf } from "../../bot/gateway/application.ts";
import { permissionBits } from "../../bot/gateway/invite.ts";
import { sentences } from "../../i18n/index.ts";
import { postingPermissions } from "../../services/posts/permissions.ts";
import { type Diagnosis, finding } from "./finding.ts";

// What the developer portal must hold before others install the bot.

/** The Add App button on the bot's profile follows these, and not the invite link. */
export function checkDefaultInstall(application: APIApplication): Diagnosis {
  const subject = "Default install";
  const { integration_types_config: config, install_params, custom_install_url, bot_public } = application;
  const params = config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  if (custom_install_url) return finding("ok", subject, `Add App leads to ${custom_install_url}.`);
  if (bot_public === false) return finding("ok", subject, "Not used, as Public Bot is off.");
  const { post, format } = sentences.en;
  const granted = BigInt(params?.permissions || 0);
  const lacking = postingPermissions.filter((name) => !(granted & permissionBits[name]));
  const toTick = [
    ...(params?.scopes?.includes(OAuth2Scopes.Bot) ? [] : ["the scope bot"]),
    ...lacking.map((name) => post.admin.permissions[name]),
  ];
  if (toTick.length === 0) return finding("ok", subject, "Add App adds the bot, and lets it post.");
  return finding(
    "warn",
    subject,
    "Where it is added with Add App, the bot answers commands but may be unable to post. " +
      `Add ${format.list(toTick)} under Installation → Default Install Settings → Guild Install in the developer portal.`,
  );
}

const policies = [
  { kind: "privacy-policy", subject: "Privacy policy", template: "docs/privacy.md" },
  { kind: "terms-of-service", subject: "Terms of service", template: "docs/terms.md" },
] as const;

export function checkPolicies(application: APIApplication): Diagnosis[] {
  const given = policiesOf(application);
  return policies.map(({ kind, subject, template }) => {
    const url = given.find((policy) => policy.kind === kind)?.url;
    if (url) return finding("ok", subject, `/help and the page link to ${url}`);
    return finding(
      "warn",
      subject,
      `There is no web address (of up to ${longestPolicyUrl} characters) for /help to link to, and verification needs one. ` +
        `Publish ${template}, give its address under General Information in the developer portal, and restart the bot.`,
    );
  });
}
