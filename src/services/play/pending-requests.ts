import type { PendingRequest } from "../../host/pending-requests.ts";
import type { Backend } from "../actor.ts";

/** A front end calls this as a request arrives. Until the request is done, its player's deadlines wait for it. */
export function addPendingRequest({ host }: Backend, userId: string, key: string): PendingRequest {
  return host.pending.add(userId, key);
}
