import { clamp } from "../../../../games/numbers.ts";
import { stored } from "../../stored.ts";
import type { Minefield } from "./minefield.ts";

/** A cell's side, in pixels. A board that would have to go under `leastFitted` to fit is panned instead. */
const sides = { leastFitted: 18, leastFittedForFingers: 22, panned: 30, mostFitted: 56, most: 72 };

/** The sides that the player has chosen on this device, by the board's width and height. */
const chosenSides = stored<Partial<Record<string, number>>>("localStorage", "zoom", {});

interface Position {
  readonly clientX: number;
  readonly clientY: number;
}

function spreadOf({ touches }: TouchEvent): (Position & { readonly distance: number }) | null {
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
    readonly isRemembered: boolean,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(frame, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
    this.#listen(signal);
  }

  by(factor: number, around: Position = this.#middle()): void {
    this.#zoom((this.#chosen ?? this.#side) * factor, around, around);
  }

  /** While it is on, the whole board shows, however small that makes it. Call it once at the start too. */
  setOverview(isOverview: boolean): void {
    this.#isOverview = isOverview;
    const remembered = this.isRemembered && !isOverview ? chosenSides.read()[this.#sizeKey] : undefined;
    this.#chosen = remembered ?? null;
    this.#fit();
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.frame;
    this.frame.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  }

  get #sizeKey(): string {
    return `${this.field.grid.width}x${this.field.grid.height}`;
  }

  #middle(): Position {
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

  /** The side while the player has chosen none. */
  #fitted(): number {
    const whole = this.#whole();
    const least = matchMedia("(pointer: coarse)").matches ? sides.leastFittedForFingers : sides.leastFitted;
    return whole < least && !this.#isOverview ? sides.panned : Math.min(whole, sides.mostFitted);
  }

  #fit(): void {
    this.#resize(this.#chosen ?? this.#fitted());
  }

  /** Zooming back to the fitted side forgets the choice, so that the board follows its window again. */
  #remember(): void {
    if (!this.isRemembered || this.#isOverview) return;
    const side = this.#side === this.#fitted() ? undefined : this.#side;
    chosenSides.write({ ...chosenSides.read(), [this.#sizeKey]: side });
  }

  /** Whole pixels keep the lines between cells even. */
  #resize(side: number): void {
    this.#side = Math.round(side);
    this.field.resize(this.#side);
    this.frame.toggleAttribute("data-pannable", this.#side > this.#whole());
  }

  /** What lay under `from` ends up under `to`. */
  #zoom(side: number, from: Position, to: Position): void {
    const before = this.field.element.getBoundingClientRect();
    this.#chosen = clamp(side, Math.min(this.#whole(), sides.leastFitted), sides.most);
    this.#resize(this.#chosen);
    this.#remember();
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
