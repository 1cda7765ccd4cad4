import { clamp } from "../../../../games/numbers.ts";
import type { Minefield } from "./minefield.ts";

/** A cell's side, in pixels. A board that would have to go under `leastFitted` to fit is panned instead. */
const sides = { leastFitted: 18, leastFittedForFingers: 22, panned: 30, mostFitted: 56, most: 72 };

interface Spot {
  readonly clientX: number;
  readonly clientY: number;
}

function spreadOf({ touches }: TouchEvent): (Spot & { readonly distance: number }) | null {
  const [one, other] = [touches[0], touches[1]];
  if (!one || !other) return null;
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    distance: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  };
}

/** Fits a minefield to its scrolling frame, until the player pinches or asks for another size. */
export class Zoom {
  #side = 0;
  #chosen: number | null = null;
  #isOverview = false;

  constructor(
    readonly frame: HTMLElement,
    readonly field: Minefield,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(frame, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
    this.#fit();
    frame.scrollTo(
      (frame.scrollWidth - frame.clientWidth) / 2,
      (frame.scrollHeight - frame.clientHeight) / 2,
    );
    this.#listen(signal);
  }

  by(factor: number, around: Spot = this.#middle()): void {
    this.#zoom((this.#chosen ?? this.#side) * factor, around, around);
  }

  /** While it is on, the whole board shows, however small that makes it. */
  setOverview(isOverview: boolean): void {
    this.#isOverview = isOverview;
    if (isOverview) this.#chosen = null;
    this.#fit();
  }

  #middle(): Spot {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  /** The largest side at which the whole board shows. */
  #whole(): number {
    const { width, height } = this.field.grid;
    const edges = 2 * this.field.element.clientLeft + this.field.gutter;
    return Math.floor(
      Math.min((this.frame.offsetWidth - edges) / width, (this.frame.offsetHeight - edges) / height),
    );
  }

  #fit(): void {
    const whole = this.#whole();
    const least = matchMedia("(pointer: coarse)").matches ? sides.leastFittedForFingers : sides.leastFitted;
    this.#resize(
      this.#chosen ?? (whole < least && !this.#isOverview ? sides.panned : Math.min(whole, sides.mostFitted)),
    );
  }

  /** Whole pixels keep the lines between cells even. */
  #resize(side: number): void {
    this.#side = Math.round(side);
    this.field.resize(this.#side);
  }

  /** What lay under `from` ends up under `to`. */
  #zoom(side: number, from: Spot, to: Spot): void {
    const before = this.field.element.getBoundingClientRect();
    this.#chosen = clamp(side, Math.min(this.#whole(), sides.leastFitted), sides.most);
    this.#resize(this.#chosen);
    const after = this.field.element.getBoundingClientRect();
    this.frame.scrollBy(
      after.x + ((from.clientX - before.x) / before.width) * after.width - to.clientX,
      after.y + ((from.clientY - before.y) / before.height) * after.height - to.clientY,
    );
  }

  #listen(signal: AbortSignal): void {
    let last: ReturnType<typeof spreadOf> = null;
    const pinch = (event: TouchEvent): void => {
      const spread = spreadOf(event);
      if (spread && event.cancelable) event.preventDefault();
      if (spread && last?.distance && event.type === "touchmove")
        this.#zoom(((this.#chosen ?? this.#side) * spread.distance) / last.distance, last, spread);
      last = spread;
    };
    // A pinch on a touchpad comes as a wheel with Control held.
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.by(Math.exp(-clamp(event.deltaY, -20, 20) / 100), event);
    };
    const options = { signal, passive: false };
    this.frame.addEventListener("touchstart", pinch, options);
    this.frame.addEventListener("touchmove", pinch, options);
    this.frame.addEventListener("wheel", wheel, options);
  }
}
