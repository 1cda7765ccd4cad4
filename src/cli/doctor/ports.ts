import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import { hostFailure, portFailure } from "../listen-failure.ts";
import { type Diagnosis, failed, finding } from "./finding.ts";

/** `page` is what Mökki serves on the port: the doctor is often called while the bot runs. */
export async function checkPort(
  name: string,
  port: number,
  page: string,
  host = "127.0.0.1",
): Promise<Diagnosis> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    await once(server.close(), "close");
    return finding("ok", name, port === 0 ? "Any free port." : `${port} is free.`);
  } catch (error) {
    const unusable = hostFailure(host, error);
    if (unusable !== error) return failed("HOST", unusable);
    if (await isMokki(`http://${isIPv6(host) ? `[${host}]` : host}:${port}${page}`)) {
      return finding("warn", name, `A running Mökki has ${port}. Stop it before you start another.`);
    }
    return failed(name, portFailure(name, port, error));
  }
}

export function isMokki(url: string): Promise<boolean> {
  return fetch(url, { redirect: "error", signal: AbortSignal.timeout(2000) })
    .then(async (response) => /mokki_interactions|<title>Mökki/.test(await response.text()))
    .catch(() => false);
}
