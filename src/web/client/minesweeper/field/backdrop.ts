import { type Cell, type Grid, pointOf } from "../../../../games/minesweeper/grid.ts";
import { type Plain, spriteOf, stripOf } from "./sprites.ts";

/** Safari on a phone gives a larger canvas no pixels. */
const mostPixels = 4096;

/**
 * The canvas under a minefield's elements, with its plain cells on it. A flood changes hundreds of those, which
 * as elements would each be styled, laid out and painted.
 */
export class Backdrop {
  readonly element = document.createElement("canvas");
  readonly #pen = this.element.getContext("2d");
  readonly #plains: (Plain | null)[] = [];
  readonly #sprites = new Map<Plain, HTMLCanvasElement[]>();
  readonly #changed = new Set<Cell>();
  #side = 0;
  #scale = 0;

  constructor(
    readonly grid: Grid,
    signal: AbortSignal,
  ) {
    this.element.setAttribute("aria-hidden", "true");
    const repaint = (): void => this.#repaint();
    const themes = new MutationObserver(repaint);
    themes.observe(document.documentElement, { attributeFilter: ["style", "class"] });
    signal.addEventListener("abort", () => themes.disconnect());
    document.fonts.addEventListener("loadingdone", repaint, { signal });
    this.element.addEventListener("contextrestored", repaint, { signal });
    visualViewport?.addEventListener("resize", () => this.resize(this.#side), { signal });
    const followDensity = (): void => {
      this.resize(this.#side);
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", followDensity, { signal, once: true });
    };
    followDensity();
  }

  /** Cells that look alike should share one `plain`. Null leaves the cell to its element. */
  put(cell: Cell, plain: Plain | null): void {
    if (this.#plains[cell] === plain) return;
    this.#plains[cell] = plain;
    if (this.#changed.size === 0) queueMicrotask(() => this.#paintChanged());
    this.#changed.add(cell);
  }

  resize(side: number): void {
    const { width, height } = this.grid;
    const density = devicePixelRatio * Math.max(1, Math.round(visualViewport?.scale ?? 1));
    const scale = Math.min(density, mostPixels / (side * Math.max(width, height)));
    if (side <= 0 || (side === this.#side && scale === this.#scale)) return;
    [this.#side, this.#scale] = [side, scale];
    Object.assign(this.element, { width: this.#edge(width), height: this.#edge(height) });
    Object.assign(this.element.style, { width: `${side * width}px`, height: `${side * height}px` });
    this.#repaint();
  }

  #edge(cells: number): number {
    return Math.round(cells * this.#side * this.#scale);
  }

  #span(index: number): number {
    return this.#edge(index + 1) - this.#edge(index);
  }

  #repaint(): void {
    this.#sprites.clear();
    for (const cell of this.#plains.keys()) this.#changed.add(cell);
    this.#paintChanged();
  }

  /** Blank cells that lie side by side are painted in one go. */
  #paintChanged(): void {
    const changed = this.#changed;
    if (this.#side === 0) return;
    for (const cell of changed) {
      const plain = this.#plains[cell];
      const { column, row } = pointOf(this.grid, cell);
      const width = this.#span(column);
      const height = this.#span(row);
      let count = 1;
      while (
        plain?.text === "" &&
        column + count < this.grid.width &&
        this.#plains[cell + count] === plain &&
        this.#span(column + count) === width
      )
        changed.delete(cell + count++);
      const x = this.#edge(column);
      const y = this.#edge(row);
      const length = count * width;
      this.#pen?.clearRect(x, y, length, height);
      if (plain)
        this.#pen?.drawImage(
          this.#spriteOf(plain, width, height),
          0,
          0,
          length,
          height,
          x,
          y,
          length,
          height,
        );
    }
    changed.clear();
  }

  /** At a density such as 1.25, cells differ by a pixel. Each size has its own sprite, as stretching would blur. */
  #spriteOf(plain: Plain, width: number, height: number): HTMLCanvasElement {
    const sizes = this.#sprites.get(plain) ?? [];
    const place = (width % 2) + 2 * (height % 2);
    const known = sizes[place];
    if (known) return known;
    this.element.className = plain.player === undefined ? "" : `player-${plain.player}`;
    const style = getComputedStyle(this.element);
    const one = spriteOf(plain, { width, height, scale: this.#scale }, (it) => style.getPropertyValue(it));
    const sprite = plain.text === "" ? stripOf(one, this.grid.width) : one;
    sizes[place] = sprite;
    this.#sprites.set(plain, sizes);
    return sprite;
  }
}
