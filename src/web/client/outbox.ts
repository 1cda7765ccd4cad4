import type { Request } from "../protocol/messages.ts";
import { type Calls, games } from "./games.ts";
import { stored } from "./stored.ts";

// Unanswered moves are kept in the tab's storage, so that a reload does not lose them. Each keeps the tab id and
// the number that it was first sent under, which is how the server knows whether it has been played.

interface Outbox {
  /** Whose moves they are. */
  readonly playerKey: string;
  readonly requests: readonly Request[];
}

const saved = stored<Outbox | null>("sessionStorage", "outbox", null);
const common: readonly (keyof Calls)[] = ["common/join", "common/leave", "common/begin", "common/settings"];

export const loadOutbox = saved.read;

export function saveOutbox(playerKey: string, tab: string, unanswered: readonly Request[]): void {
  const kept: readonly string[] = [...common, ...games.flatMap(({ moves }) => moves)];
  const requests = unanswered
    .filter(({ name }) => kept.includes(name))
    .map((request) => ({ tab, ...request }));
  saved.write({ playerKey, requests });
}
