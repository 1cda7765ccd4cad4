import { render } from "preact";
import { App } from "./app.tsx";
import { Connection } from "./connection.ts";
import { activityPasses, browserPasses, linkInAddress } from "./passes.ts";

/** The settings may have been changed in chat, and asking also shows whether the line is still there. */
const checkEveryMs = 30_000;

const isActivity = new URLSearchParams(location.search).has("frame_id");
const connection = new Connection(isActivity ? await activityPasses() : browserPasses());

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
addEventListener("hashchange", () => linkInAddress() !== null && location.reload());

connection.connect();
document.body.replaceChildren();
render(<App connection={connection} />, document.body);
