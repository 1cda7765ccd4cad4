import { setTimeout as sleep } from "node:timers/promises";
import type { PageSocket } from "../../test/support/live/socket.ts";
import { target } from "../figures.ts";
import { residentMb } from "../load/usage.ts";
import { sized } from "../size.ts";
import { withLiveBoard } from "./board.ts";
import { flagger } from "./moves.ts";

const pages = sized(2000, 2);
const atOnce = sized(20, 2);

/** Each is a player of its own, who has come through `/play` and follows a game of their own. */
export function memory(): Promise<boolean[]> {
  return withLiveBoard(async ({ pid, newPage }) => {
    await sleep(sized(2000, 10));
    const before = residentMb(pid);
    const open: PageSocket[] = [];
    while (open.length < pages) open.push(...(await Promise.all(Array.from({ length: atOnce }, newPage))));
    // This also fails if any page has been dropped.
    await Promise.all(open.map((page) => flagger(page)()));
    const more = residentMb(pid) - before;
    console.log(`${before.toFixed(0)} MB with no page, ${(before + more).toFixed(0)} MB once each has moved`);
    return [target(`${pages} open pages take ${more.toFixed(0)} MB more (at most 150)`, more <= 150)];
  });
}
