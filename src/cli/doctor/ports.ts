import { once } from "node:events";
import { createServer } from "node:net";
import { portFailure } from "../../settings.ts";
import { type Finding, failed, finding } from "./finding.ts";

const host = "127.0.0.1";

/** `page` is what Mökki serves on the port: the doctor is often called while the bot runs. */
export async function checkPort(name: string, port: number, page: string): Promise<Finding> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    await once(server.close(), "close");
    return finding("ok", name, port === 0 ? "Any free port." : `${port} is free.`);
  } catch (error) {
    if (await isMokki(`http://${host}:${port}${page}`)) {
      return finding("warn", name, `A running Mökki has ${port}. Stop it before you start another.`);
    }
    return failed(name, portFailure(name, port, error));
  }
}

function isMokki(url: string): Promise<boolean> {
  return fetch(url, { redirect: "error", signal: AbortSignal.timeout(2000) })
    .then(async (response) => /mokki_interactions|<title>Mökki/.test(await response.text()))
    .catch(() => false);
}
