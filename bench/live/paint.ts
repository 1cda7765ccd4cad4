import { type CDPSession, chromium, type Page } from "playwright-core";
import { pauseBetweenPresses } from "../../test/browser/pointers.ts";
import { findChromium } from "../../test/browser/support.ts";
import { percentile, target } from "../figures.ts";
import { sized } from "../size.ts";
import { withLiveBoard } from "./board.ts";

const boards = { warmUp: sized(5, 1), measured: sized(40, 2) };
const mostMs = 20;
/** Few enough that the first click opens most of a 30×30 board, and enough that it seldom wins. */
const mines = 40;
const leastFlood = 600;

/** Times are from the button coming up, by the page's clock. */
interface Sample {
  readonly cells: number;
  /** From the request's sending to its answer. What the page does before that counts against the target. */
  readonly answerMs: number;
  readonly paintMs: number;
  /** Until the frame is also rastered and put on the screen. */
  readonly shownMs: number;
  /** The CPU time of the page's main thread, which a busy machine changes least. */
  readonly workMs: number;
}

/**
 * Runs in the page. A message that is posted in a frame's callback arrives once that frame is painted, and a dot
 * that is added in the same frame tells when it reached the screen.
 */
const probe = `{
  let clickedAt, sentAt, answeredAt;
  addEventListener("mouseup", (event) => { clickedAt = event.timeStamp; }, true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => { answeredAt = performance.now(); });
    }
    send(data) {
      sentAt = performance.now();
      super.send(data);
    }
  };
  const shownAt = () => new Promise((resolve) => {
    const dot = document.body.appendChild(document.createElement("div"));
    dot.setAttribute("elementtiming", "dot");
    dot.style.cssText = "position: fixed; top: 0";
    dot.textContent = ".";
    new PerformanceObserver((list, observer) => {
      observer.disconnect();
      resolve(list.getEntries()[0].renderTime);
      window.dot = dot;
    }).observe({ type: "element" });
  });
  window.noChange = () => new Promise((_, reject) => setTimeout(reject, 30000, new Error("A click changed no cell")));
  window.watch = () => {
    window.dot?.remove();
    window.sample = new Promise((resolve) => new MutationObserver((changes, observer) => {
      observer.disconnect();
      const answerMs = answeredAt - sentAt;
      const { port1, port2 } = new MessageChannel();
      const shown = shownAt();
      port1.onmessage = async () => {
        const paintMs = performance.now() - clickedAt;
        resolve({ cells: changes.length, answerMs, paintMs, shownMs: (await shown) - clickedAt });
      };
      requestAnimationFrame(() => port2.postMessage(null));
    }).observe(document.querySelector("[role=grid]"), { subtree: true, attributeFilter: ["data-face"] }));
  };
}`;

async function workSoFarMs(meter: CDPSession): Promise<number> {
  const { metrics } = await meter.send("Performance.getMetrics");
  return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
}

/** A real press, held for about as long as a person's, and out of step with the frames. */
async function click(page: Page, meter: CDPSession, selector: string): Promise<Sample> {
  await page.locator(selector).first().hover();
  await page.evaluate("watch()");
  await page.mouse.down();
  await page.waitForTimeout(60 + 17 * Math.random());
  const before = await workSoFarMs(meter);
  await page.mouse.up();
  const sample = await page.evaluate<Omit<Sample, "workMs">>("Promise.race([sample, noChange()])");
  return { ...sample, workMs: (await workSoFarMs(meter)) - before };
}

async function playBoards(page: Page): Promise<Record<"floods" | "others", Sample[]>> {
  const meter = await page.context().newCDPSession(page);
  await meter.send("Performance.enable", { timeDomain: "threadTicks" });
  const floods: Sample[] = [];
  const others: Sample[] = [];
  for (let board = 0; floods.length < boards.measured; board++) {
    await page.locator("[data-face='#']").nth(899).waitFor();
    await pauseBetweenPresses(page);
    const flood = await click(page, meter, "[data-cell=O15]");
    const isOver = async (): Promise<boolean> => (await page.locator(".result").count()) > 0;
    const other = (await isOver())
      ? null
      : await click(page, meter, "[data-face='#']:has(+ :not([data-face='#']))");
    if (board >= boards.warmUp && flood.cells >= leastFlood) {
      floods.push(flood);
      if (other) others.push(other);
    }
    await page.keyboard.press("n");
    if ((await page.getByRole("dialog").count()) > 0) await page.getByText("Yes, restart").click();
  }
  return { floods, others };
}

function report(name: string, samples: readonly Sample[]): boolean {
  const spread = (figure: (sample: Sample) => number): [number, number] => [
    percentile(samples.map(figure), 0.5),
    percentile(samples.map(figure), 0.95),
  ];
  const text = ([median, high]: readonly number[]): string =>
    `${median?.toFixed(1)} ms (p95 ${high?.toFixed(1)})`;
  const beyond = spread(({ paintMs, answerMs }) => paintMs - answerMs);
  console.log(
    `${name}, ${samples.length} times, changing a median of ${spread(({ cells }) => cells)[0]} cells: ` +
      `answered in ${text(spread(({ answerMs }) => answerMs))}, painted in ${text(spread(({ paintMs }) => paintMs))}, ` +
      `on the screen in ${text(spread(({ shownMs }) => shownMs))}, ` +
      `with ${text(spread(({ workMs }) => workMs))} of the main thread's CPU time`,
  );
  return target(
    `${name} paints ${text(beyond)} after its round trip (at most ${mostMs})`,
    beyond[0] <= mostMs,
  );
}

/** From a real mouse button to the painted frame, in headless Chromium. The round trip includes the commit. */
export function paint(): Promise<boolean[]> {
  return withLiveBoard(async ({ newLink }) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      await page.addInitScript(probe);
      await page.goto(await newLink());
      await page.getByRole("link", { name: "New game" }).click();
      for (const [label, value] of Object.entries({ Width: 30, Height: 30, Mines: mines }))
        await page.getByLabel(label, { exact: true }).fill(String(value));
      for (const name of ["Random", "Start"]) await page.getByRole("button", { name, exact: true }).click();
      const { floods, others } = await playBoards(page);
      const [ended, wentOn] = [
        others.filter(({ cells }) => cells > 20),
        others.filter(({ cells }) => cells <= 20),
      ];
      return [
        report("A 30×30 flood", floods),
        report("A plain click", wentOn),
        report("A losing click", ended),
      ];
    } finally {
      await browser.close();
    }
  });
}
