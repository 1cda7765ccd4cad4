import { render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { App } from "./app.tsx";
import { ServerSocket } from "./connection.ts";
import { dropStrayPresses } from "./presses.ts";
import { ActivityCredentials } from "./sign-in/activity-credentials.ts";
import { browserCredentials, hasLinkInAddress } from "./sign-in/credentials.ts";

/** The settings may have been changed in chat, and asking also shows whether the connection is alive. */
const checkEveryMs = 30_000;

const isActivity = new URLSearchParams(location.search).has("frame_id");
const connection = new ServerSocket(isActivity ? new ActivityCredentials() : browserCredentials());

function check(): void {
  const { status, unanswered } = connection.state;
  if (document.hidden) return;
  if (status === "offline") connection.connect();
  if (status === "online" && unanswered.length === 0)
    connection.call("common/settings", {}).catch(() => null);
}

setInterval(check, checkEveryMs);
document.addEventListener("visibilitychange", check);
addEventListener("online", check);
addEventListener("offline", () => connection.state.status === "online" && connection.cut());
// A new link in the same tab changes only the hash.
addEventListener("hashchange", () => hasLinkInAddress() && location.reload());

/** What index.html says of a page that does not start. */
const startAdvice = [...document.body.children];

function Root(): VNode | null {
  const [hasFailed] = useErrorBoundary((error) => {
    document.body.append(...startAdvice);
    reportError(error);
  });
  return hasFailed ? null : <App connection={connection} />;
}

dropStrayPresses();
connection.connect();
document.body.replaceChildren();
render(<Root />, document.body);
