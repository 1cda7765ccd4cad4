import type { OutgoingHttpHeaders } from "node:http";

/** `origins` are those that the page is served from, and `parents` those that may put it in a frame. */
export function securityHeaders(origins: readonly string[], parents: readonly string[]): OutgoingHttpHeaders {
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
    `frame-ancestors ${parents.join(" ") || "'none'"}`,
  ];
  return {
    "content-security-policy": policy.join("; "),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
  };
}
