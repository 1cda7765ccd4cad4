import { setTimeout as sleep } from "node:timers/promises";
import { click } from "../../test/support/live/boards.ts";
import type { PageSocket } from "../../test/support/live/socket.ts";
import { threadCpuMs } from "../cpu-time.ts";
import { target } from "../figures.ts";

const pauseMs = 5;
const longestWaitMs = 50;
const worstShown = 8;

interface Click {
  /** From when it was due until its answer. */
  readonly waitMs: number;
  /** What the event loop spent meanwhile, which other programs on the machine do not add to. */
  readonly cpuMs: number;
}

/** Sets a flag, or lifts it. */
export function toggleFlag(page: PageSocket): Promise<unknown> {
  return page.answerTo(click(page, page.shown.view.board.faces[0] === "F" ? "unflag" : "flag", 0));
}

/** Keeps clicking on a page's board while a job runs. */
export async function clickBeside(
  page: PageSocket,
  job: () => Promise<unknown>,
  onClick: (click: Click) => void,
): Promise<void> {
  let isDone = false;
  const clicking = (async () => {
    while (!isDone) {
      const [due, cpuMs] = [performance.now() + pauseMs, threadCpuMs()];
      await sleep(pauseMs);
      await toggleFlag(page);
      page.received.length = 0;
      onClick({ waitMs: performance.now() - due, cpuMs: threadCpuMs() - cpuMs });
    }
  })();
  await job().finally(() => {
    isDone = true;
    return clicking;
  });
}

/** The longest that each kind of request has held up a bystander's click. */
export class Holds {
  readonly #bystander: PageSocket;
  readonly #longest = new Map<string, Click>();
  #current = "";
  #nextClick = Promise.resolve();

  constructor(bystander: PageSocket) {
    this.#bystander = bystander;
  }

  has(name: string): boolean {
    return this.#longest.has(name);
  }

  /** Call it before each request. It waits for the click in hand, which belongs to the request before. */
  async begin(name: string): Promise<void> {
    await this.#nextClick;
    this.#current = name;
  }

  /** Runs a job that calls `begin`, and prints the requests that held a click longest. */
  async measure(title: string, job: () => Promise<unknown>): Promise<boolean> {
    const names = new Set<string>();
    let clicked = (): void => {};
    const expectClick = (): void => {
      this.#nextClick = new Promise((resolve) => {
        clicked = resolve;
      });
    };
    this.#current = title;
    expectClick();
    const began = performance.now();
    await clickBeside(this.#bystander, job, ({ waitMs, cpuMs }) => {
      const before = this.#longest.get(this.#current) ?? { waitMs, cpuMs };
      names.add(this.#current);
      this.#longest.set(this.#current, {
        waitMs: Math.max(before.waitMs, waitMs),
        cpuMs: Math.max(before.cpuMs, cpuMs),
      });
      clicked();
      expectClick();
    });
    const worst = [...this.#longest]
      .filter(([name]) => names.has(name))
      .sort(([, one], [, other]) => other.waitMs - one.waitMs);
    const over = worst.filter(([, { waitMs }]) => waitMs > longestWaitMs);
    const most = (figure: keyof Click): string => Math.max(...worst.map(([, it]) => it[figure])).toFixed(0);
    const kinds = worst.length > 1 ? `, ${worst.length} kinds` : "";
    const isMet = target(
      `${title}${kinds}, ${((performance.now() - began) / 1000).toFixed(1)} s: a click waits ${most("waitMs")} ms ` +
        `(at most ${longestWaitMs}), behind up to ${most("cpuMs")} ms of CPU time`,
      over.length === 0,
    );
    if (worst.length > 1)
      for (const [name, { waitMs, cpuMs }] of worst.slice(0, Math.max(worstShown, over.length)))
        console.log(`          ${waitMs.toFixed(0)} ms, ${cpuMs.toFixed(0)} of CPU: ${name}`);
    return isMet;
  }
}
