import type { OutgoingHttpHeaders } from "node:http";

/** Discord's clients. The playground's stand-in for them is on the page's own origin. */
const activityParents =
  "'self' https://discord.com https://*.discord.com https://discordapp.com https://*.discordapp.com";

/** `origins` are those that the page is served from. */
export function securityHeaders(origins: readonly string[], isActivity: boolean): OutgoingHttpHeaders {
  // A policy cannot name an IPv6 address.
  const named = origins.filter((origin) => !origin.includes("["));
  // Older Safaris do not take a socket for 'self', nor anything at all in a frame with an opaque origin.
  const sockets = named.map((origin) => origin.replace(/^http/, "ws"));
  const own = ["'self'", ...(isActivity ? named : [])].join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${own}`,
    `style-src ${own}`,
    `font-src ${own}`,
    `img-src ${own} data:`,
    `connect-src ${own} ${sockets.join(" ")}`,
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${isActivity ? activityParents : "'none'"}`,
  ];
  return {
    "content-security-policy": policy.join("; "),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    // To a frame with an opaque origin, its own modules and fonts are foreign. The files hold no secrets.
    ...(isActivity && { "access-control-allow-origin": "*" }),
  };
}
