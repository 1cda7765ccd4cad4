import { type APIApplication, type REST, Routes, UserFlags } from "discord.js";
import type { Logger } from "pino";
import { type Application, type Policy, policyKinds, unreadApplication } from "../../common/application.ts";

/** Discord refuses a whole message if a link button's address is longer. */
export const longestPolicyUrl = 512;

export function readApplication(rest: REST): Promise<APIApplication> {
  return rest.get(Routes.currentApplication()) as Promise<APIApplication>;
}

/** Those that the developer portal gives a web address for. */
export function policiesOf(application: APIApplication): Policy[] {
  const given = {
    "privacy-policy": application.privacy_policy_url,
    "terms-of-service": application.terms_of_service_url,
  };
  return policyKinds.flatMap((kind) => {
    const url = URL.canParse(given[kind] ?? "") ? new URL(given[kind] ?? "").href : "";
    return /^https?:/.test(url) && url.length <= longestPolicyUrl ? [{ kind, url }] : [];
  });
}

export async function describeApplication(rest: REST, logger: Logger): Promise<Application> {
  try {
    const application = await readApplication(rest);
    const isVerified = ((application.bot?.public_flags ?? 0) & UserFlags.VerifiedBot) !== 0;
    return { policies: policiesOf(application), isVerified, verifyKey: application.verify_key ?? null };
  } catch (error) {
    logger.warn({ err: error }, "The application could not be read, so nothing links to its policies");
    return unreadApplication;
  }
}
