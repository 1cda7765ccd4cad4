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
    const idle = residentMb(pid);
    // The first request starts the workers and loads the pictures, which any use of the bot does.
    const open: PageSocket[] = [await newPage()];
    await sleep(sized(2000, 10));
    const before = residentMb(pid);
    while (open.length <= pages) open.push(...(await Promise.all(Array.from({ length: atOnce }, newPage))));
    // This also fails if any page has been dropped.
    await Promise.all(open.map((page) => flagger(page)()));
    const more = residentMb(pid) - before;
    const [none, one, all] = [idle, before, before + more].map((mb) => mb.toFixed(0));
    console.log(`${none} MB with no page, ${one} MB with one, ${all} MB once each has moved`);
    return [target(`${pages} open pages take ${more.toFixed(0)} MB more (at most 150)`, more <= 150)];
  });
}
