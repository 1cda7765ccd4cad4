import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";

/** Discord documents the two times. Of the rest it says only that it tells of the user. */
const payloadSchema = z.object({
  created_at: z.coerce.number(),
  expires_at: z.coerce.number(),
  user: z.object({ id: z.string() }).optional().catch(undefined),
  user_id: z.string().optional().catch(undefined),
});

/** From the application's `verify_key`, which is in hexadecimal. Null if it is no key, as sign-in works without one. */
export function proxyKeyOf(hex: string | null): KeyObject | null {
  if (!hex || !/^[\da-f]{64}$/i.test(hex)) return null;
  const x = Buffer.from(hex, "hex").toString("base64url");
  return createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
}

/** Whom Discord's proxy has signed a request for: "" if it names nobody, and null without a good signature. */
export function signedUserOf(headers: IncomingHttpHeaders, key: KeyObject, now: number): string | null {
  const payload = Buffer.from(String(headers["x-discord-proxy-payload"] ?? ""), "base64");
  const text = String(headers["x-signature-ed25519"] ?? "");
  // Discord's two examples disagree on the signature's encoding.
  const signature = Buffer.from(text, /^[\da-f]{128}$/i.test(text) ? "hex" : "base64");
  if (payload.length === 0 || !verify(null, payload, key, signature)) return null;
  try {
    const { created_at, expires_at, user, user_id } = payloadSchema.parse(JSON.parse(String(payload)));
    const isCurrent = String(created_at) === headers["x-signature-timestamp"] && expires_at * 1000 >= now;
    return isCurrent ? (user?.id ?? user_id ?? "") : null;
  } catch {
    // The same key signs other things, such as interactions.
    return null;
  }
}
