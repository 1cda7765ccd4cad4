import { DiscordSDK } from "@discord/embedded-app-sdk";
import type { Credential } from "../../protocol/messages.ts";

// Signing in inside Discord. The SDK is larger than the rest of the page, so only an Activity loads this.

/** What an Activity can ask of Discord's client. Each opens a dialog there, and rejects if the client refuses. */
export interface DiscordClient {
  /** Absent outside a server, where Discord has no invitations. */
  readonly invite?: () => Promise<unknown>;
  openLink(url: string): Promise<unknown>;
  shareLink(message: string, customId: string): Promise<{ readonly didCopyLink: boolean }>;
}

export interface ActivityClient extends DiscordClient {
  /** A pass that works once. */
  authorize(): Promise<Credential>;
  /** Tells Discord's client that the server has traded the code. */
  authenticate(accessToken: string): Promise<unknown>;
}

const closeOpcode = 2;

/** Rejects with the client's reason for refusing the handshake, which the SDK ignores. */
function refusedHandshake(): Promise<never> {
  return new Promise((_, reject) =>
    addEventListener("message", ({ source, data }) => {
      if (source === (parent.opener ?? parent) && data?.[0] === closeOpcode) reject(data[1]);
    }),
  );
}

/** Never settles if Discord's client does not answer. */
export async function shakeHands(): Promise<ActivityClient> {
  const { clientId } = (await (await fetch("activity.json")).json()) as { clientId: string };
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await Promise.race([sdk.ready(), refusedHandshake()]);
  return {
    async authorize() {
      const { code } = await sdk.commands.authorize({
        client_id: clientId,
        response_type: "code",
        prompt: "none",
        scope: ["identify"],
      });
      return { activity: { code, instanceId: sdk.instanceId, customId: sdk.customId?.slice(0, 64) } };
    },
    authenticate: (accessToken) => sdk.commands.authenticate({ access_token: accessToken }),
    invite: sdk.guildId === null ? undefined : () => sdk.commands.openInviteDialog(),
    openLink: (url) => sdk.commands.openExternalLink({ url }),
    shareLink: (message, customId) => sdk.commands.shareLink({ message, custom_id: customId }),
  };
}
