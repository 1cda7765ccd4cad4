import type { OutgoingHttpHeaders } from "node:http";

/** Discord's clients. The playground's stand-in for them is on the page's own origin. */
const activityParents =
  "'self' https://discord.com https://*.discord.com https://discordapp.com https://*.discordapp.com";

/** `origins` are those that the page is served from. */
export function securityHeaders(origins: readonly string[], isActivity: boolean): OutgoingHttpHeaders {
  // Older Safaris do not take a socket for 'self'. A policy cannot name an IPv6 address.
  const sockets = origins.filter((origin) => !origin.includes("[")).map((it) => it.replace(/^http/, "ws"));
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src 'self' ${sockets.join(" ")}`,
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${isActivity ? activityParents : "'none'"}`,
  ];
  return {
    "content-security-policy": policy.join("; "),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
  };
}
