import { once } from "node:events";
import { type APIApplication, ApplicationFlags } from "discord-api-types/v10";
import { WebSocket } from "ws";
import { isLoopback } from "../../settings/schema.ts";
import { type Diagnosis, finding } from "./finding.ts";
import type { CheckedSettings } from "./index.ts";
import { checkPort, isMokki } from "./ports.ts";

export async function* checkLiveBoard(
  values: CheckedSettings,
  isPlayground: boolean,
): AsyncGenerator<Diagnosis> {
  const { PUBLIC_URL: url, HOST, PORT, DISCORD_CLIENT_SECRET: secret } = values;
  if (url === undefined) return;
  if (isPlayground) {
    yield finding("ok", "PUBLIC_URL", "The playground serves its own live board, and does not use this.");
  } else if (url === null) {
    yield finding(
      "ok",
      "PUBLIC_URL",
      "Not set, so no pages are served, and HOST and DISCORD_CLIENT_SECRET are not used.",
    );
    if (PORT !== undefined) yield finding("ok", "PORT", "Only the playground and the live board use it.");
    if (secret) yield finding("warn", "DISCORD_CLIENT_SECRET", "It has no effect until PUBLIC_URL is set.");
  } else if (HOST && PORT !== undefined) {
    yield finding("ok", "HOST", `The live board listens on ${HOST}.`);
    yield await checkPort("PORT", PORT, "/", HOST);
    yield await checkAddress(url, `${HOST}:${PORT}`);
  }
}

/** Only ever a warning: the bot runs without it, and the doctor is often called before the bot is started. */
async function checkAddress(url: string, listener: string): Promise<Diagnosis> {
  const subject = "PUBLIC_URL";
  if (!(await isMokki(url))) {
    const cure = `Start the bot and ask again. If it runs, have that address lead to ${listener}.`;
    return finding("warn", subject, `The live board does not answer at ${url}. ${cure}`);
  }
  if (!(await opensSocket(url))) {
    const cure = "Have the proxy pass WebSocket upgrades on: see docs/hosting-the-page.md.";
    return finding("warn", subject, `The page is at ${url}, but its socket does not open. ${cure}`);
  }
  const reach = isLoopback(new URL(url).hostname) ? ", for this machine alone" : "";
  return finding("ok", subject, `The live board answers at ${url}${reach}.`);
}

async function opensSocket(url: string): Promise<boolean> {
  const options = { origin: new URL(url).origin, handshakeTimeout: 2000 };
  const socket = new WebSocket(`${url.replace(/^http/, "ws")}socket`, options);
  const isOpen = await once(socket, "open").then(Boolean, () => false);
  socket.terminate();
  return isOpen;
}

export function* checkActivity(
  { flags, redirect_uris = [] }: APIApplication,
  values: CheckedSettings,
): Generator<Diagnosis> {
  const subject = "DISCORD_CLIENT_SECRET";
  if (!values.PUBLIC_URL || values.DISCORD_CLIENT_SECRET === undefined) return;
  if (values.DISCORD_CLIENT_SECRET === null)
    yield finding("ok", subject, "Not set, so the live board opens only in a browser.");
  else if (values.DISCORD_CLIENT_SECRET === values.DISCORD_TOKEN)
    yield finding(
      "warn",
      subject,
      "It is the bot's token. Copy the secret from OAuth2 in the developer portal.",
    );
  else if (flags & ApplicationFlags.Embedded) yield finding("ok", subject, "Set, and Activities are on.");
  else
    yield finding(
      "warn",
      subject,
      "Activities are off. Enable them under Activities in the developer portal.",
    );
  if (values.DISCORD_CLIENT_SECRET === null) return;
  yield redirect_uris.length > 0
    ? finding("ok", "Redirect", "The application has one, as the Activity's sign-in needs.")
    : finding(
        "warn",
        "Redirect",
        "The application has none, so nobody can sign in to the Activity. Add any, such as https://127.0.0.1, under OAuth2 in the developer portal.",
      );
}
