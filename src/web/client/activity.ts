import { DiscordSDK } from "@discord/embedded-app-sdk";
import type { Pass } from "../protocol/messages.ts";

// Signing in inside Discord. The SDK is larger than the rest of the page, so only an Activity loads this.

export interface ActivitySignIn {
  readonly pass: Pass;
  /** Tells Discord's client that the server has traded the code. */
  finish(accessToken: string | undefined): Promise<void>;
}

export async function signInToActivity(): Promise<ActivitySignIn> {
  const { clientId } = (await (await fetch("activity.json")).json()) as { clientId: string };
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands.authorize({
    client_id: clientId,
    response_type: "code",
    prompt: "none",
    scope: ["identify"],
  });
  return {
    pass: { activity: { code, instanceId: sdk.instanceId } },
    async finish(accessToken) {
      if (accessToken) await sdk.commands.authenticate({ access_token: accessToken });
    },
  };
}
