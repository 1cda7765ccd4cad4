import { isIP } from "node:net";
import { Failure } from "../failure.ts";
import type { Source } from "./source.ts";

/** A link adds 49 characters to it, and a button's address holds 512. */
const longestUrl = 400;

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|::1)$/.test(hostname);
}

/** With a slash at its end. The value is not repeated in a failure, as an address may hold a password. */
export function readPublicUrl(source: Source): string | null {
  const value = source.readUncut("PUBLIC_URL")?.replace(/^<(http.*)>$/, "$1") ?? null;
  if (value === null) return null;
  const url = /^https?:\/\/[^\s?#@<>*;']+$/i.test(value) && URL.canParse(value) ? new URL(value) : null;
  if (!url || url.href.length > longestUrl) {
    throw new Failure(
      `PUBLIC_URL must be an address like https://mokki.example.org, of up to ${longestUrl} characters, with no ?, # or password. Leave it empty to serve no pages.`,
    );
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    throw new Failure(
      "PUBLIC_URL must start with https://, as players sign in over it. Put a reverse proxy in front: see docs/live-board.md. Only localhost may use http://.",
    );
  }
  return url.href.replace(/\/*$/, "/");
}

export function readHost(source: Source): string {
  const host = source.read("HOST")?.replace(/^\[(.*)\]$/, "$1") ?? "127.0.0.1";
  if (isIP(host) || /^[a-z\d][a-z\d.-]{0,252}$/i.test(host)) return host;
  throw new Failure("HOST must be an address of this machine with no port, such as 127.0.0.1 or 0.0.0.0.");
}

export function readClientSecret(source: Source): string | null {
  const secret = source.read("DISCORD_CLIENT_SECRET");
  if (secret === null || (/^[!-~]{1,200}$/.test(secret) && !/["'`]/.test(secret))) return secret;
  throw new Failure(
    "DISCORD_CLIENT_SECRET has a space or a character that no secret has. Copy it again from OAuth2 in the developer portal.",
  );
}

/** As `portFailure`, for an address that cannot be listened on. */
export function hostFailure(host: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "getaddrinfo" && code !== "EADDRNOTAVAIL") return error;
  return new Failure(
    `HOST ${host} is not an address of this machine. Empty it, or in a container use 0.0.0.0.`,
  );
}
