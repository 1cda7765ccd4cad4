import { generateKeyPairSync, sign } from "node:crypto";

const { publicKey, privateKey } = generateKeyPairSync("ed25519");
const signatureLifeSeconds = 3600;

/** The application's public key, in hexadecimal. */
export const verifyKey = Buffer.from(publicKey.export({ format: "jwk" }).x ?? "", "base64url").toString(
  "hex",
);

/** What Discord's proxy adds to an Activity's requests, where proxy authentication is on. */
export function proxyHeaders(userId: string, now: number): Record<string, string> {
  const created_at = Math.floor(now / 1000);
  const claims = { user: { id: userId }, created_at, expires_at: created_at + signatureLifeSeconds };
  const payload = Buffer.from(JSON.stringify(claims));
  return {
    "x-discord-proxy-payload": payload.toString("base64"),
    "x-signature-ed25519": sign(null, payload, privateKey).toString("base64"),
    "x-signature-timestamp": String(created_at),
  };
}
