import type { Policy } from "../../common/application.ts";
import type { Files } from "./files.ts";

/** Puts the policies in the page's head, where the page reads them with no request and before anyone signs in. */
export function linkPolicies(files: Files, policies: readonly Policy[]): void {
  const page = files.get("index.html");
  if (!page || policies.length === 0) return;
  const links = policies.map(
    ({ kind, url }) =>
      `<link rel="${kind}" href="${url.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}">`,
  );
  files.set("index.html", Buffer.from(page.toString().replace("</head>", (end) => links.join("") + end)));
  // The build compressed the page without them.
  for (const name of files.keys()) if (name.startsWith("index.html.")) files.delete(name);
}
