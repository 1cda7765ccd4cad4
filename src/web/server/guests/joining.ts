import { languageOfLocale } from "../../../common/languages.ts";
import { isRefusal, Refusal } from "../../../common/refusal.ts";
import { sentences } from "../../../i18n/index.ts";
import { refusalText } from "../../../i18n/wording/errors.ts";
import type { Backend } from "../../../services/actor.ts";
import {
  guestSession,
  joinAsGuest,
  type LinkPreview,
  previewLink,
} from "../../../services/guests/joining.ts";
import { hashOf, signedIn } from "../../../services/sign-in/index.ts";
import type { GuestCredential, JoinForm } from "../../protocol/messages.ts";

/** The secret of the browser's session, or what to show someone who has no seat yet. */
export async function sessionOfGuest(
  backend: Backend,
  { guest: link, name, ...browser }: GuestCredential,
): Promise<string | JoinForm> {
  const pass = { link, ...browser };
  const session = guestSession(pass);
  if (await signedIn(backend, hashOf(session))) return session;
  let preview: LinkPreview | null = null;
  try {
    preview = await previewLink(backend, link);
    if (name === undefined) return { preview, problem: null };
    await joinAsGuest(backend, pass, name);
    return session;
  } catch (error) {
    if (!(error instanceof Refusal) || isRefusal(error, "busy")) throw error;
    const say = sentences[languageOfLocale(pass.locale)];
    const ofNames: Readonly<Record<string, string>> = say.guests.joining.problems;
    return { preview, problem: ofNames[error.reason.code] ?? refusalText(error.reason, say) };
  }
}
