import { Face, numberOn } from "../../../../games/minesweeper/faces.ts";
import { type Cell, cellCount, cellName, columnName, type Grid } from "../../../../games/minesweeper/grid.ts";
import type { Tile } from "../../../../render/minesweeper/tiles.ts";

/** All that a minefield shows. */
export interface Scene {
  /** The text display's symbols, which may say less than the tiles do. */
  readonly faces: string;
  readonly tiles: readonly Tile[];
  /** Opened, and not yet answered. */
  readonly waiting?: ReadonlySet<Cell>;
  /** In a team, the colour of whoever last changed a cell. */
  readonly colours?: ReadonlyMap<Cell, number>;
  /** What a screen reader says after a cell's name. */
  describe(tile: Tile): string;
}

const faceClasses: Readonly<Record<string, string>> = {
  [Face.flag]: "flag",
  [Face.mine]: "mine",
  [Face.hit]: "hit",
  [Face.wrongFlag]: "wrong-flag",
};

interface Drawing {
  readonly classes: string;
  readonly text: string;
  readonly description: string;
}

function drawingOf(tile: Tile, scene: Scene): Drawing {
  const { face, covered, mark, percent } = tile;
  const shown = percent === 100 && face !== Face.hit ? Face.mine : face;
  const isReplaced = mark === "hint" || mark === "safe";
  const hasOdds = !isReplaced && percent !== null && percent !== 100;
  const look = hasOdds ? "odds" : (faceClasses[shown] ?? (numberOn(shown) ? `n${shown}` : null));
  const symbol = numberOn(shown) || shown === Face.question ? shown : "";
  return {
    classes: ["cell", covered ? "covered" : "open", !isReplaced && look, mark].filter(Boolean).join(" "),
    text: hasOdds ? String(percent) : isReplaced ? "" : symbol,
    description: scene.describe(tile),
  };
}

const rulerWidth = 16;
const revealMargin = 64;

/** A screen reader has each cell's name already. */
function columnRuler({ width }: Grid): HTMLElement {
  const ruler = document.createElement("div");
  ruler.className = "ruler";
  ruler.setAttribute("aria-hidden", "true");
  for (let column = 0; column < width; column++)
    ruler.appendChild(document.createElement("span")).textContent = columnName(column);
  return ruler;
}

interface Shown {
  readonly element: HTMLElement;
  readonly name: string;
  face?: string;
  classes?: string;
  text?: string;
  description?: string;
}

/** A board's elements. It knows no server and no rules, and touches only what has changed. */
export class Minefield {
  readonly element = document.createElement("div");
  readonly #cells: Shown[] = [];
  readonly #places = new Map<EventTarget | null, Cell>();
  #held: readonly Cell[] = [];
  #cursor: Cell = 0;

  /** The room that its rulers take, on the left and at the top. */
  readonly gutter: number;

  constructor(
    readonly grid: Grid,
    hasRulers: boolean,
  ) {
    this.gutter = hasRulers ? rulerWidth : 0;
    this.element.style.setProperty("--gutter", `${this.gutter}px`);
    if (hasRulers) this.element.append(columnRuler(grid));
    this.element.className = "minefield";
    this.element.setAttribute("role", "grid");
    for (let cell = 0; cell < cellCount(grid); cell++) {
      if (cell % grid.width === 0) {
        const row = this.element.appendChild(document.createElement("div"));
        row.setAttribute("role", "row");
        if (hasRulers) row.dataset.label = String(cell / grid.width + 1);
      }
      const element = document.createElement("div");
      const name = cellName(grid, cell);
      // It has its size from the start, so that a large board can be centred before it is drawn.
      element.className = "cell";
      element.setAttribute("role", "gridcell");
      element.dataset.cell = name;
      element.tabIndex = cell === this.#cursor ? 0 : -1;
      this.element.lastElementChild?.append(element);
      this.#cells.push({ element, name });
      this.#places.set(element, cell);
    }
  }

  show(scene: Scene): void {
    const drawings = new Map<Tile, Drawing>();
    for (const [cell, tile] of scene.tiles.entries()) {
      const drawing = drawings.get(tile) ?? drawingOf(tile, scene);
      drawings.set(tile, drawing);
      const colour = scene.colours?.get(cell);
      const waiting = scene.waiting?.has(cell) ? " waiting" : "";
      const classes = `${drawing.classes}${waiting}${colour === undefined ? "" : ` played player-${colour}`}`;
      this.#draw(cell, scene.faces.charAt(cell), classes, drawing);
    }
  }

  /** Shows these cells pressed down, and no others. */
  hold(cells: readonly Cell[]): void {
    for (const cell of this.#held) this.elementOf(cell)?.removeAttribute("data-pressed");
    for (const cell of cells) this.elementOf(cell)?.setAttribute("data-pressed", "");
    this.#held = cells;
  }

  cellOf(target: EventTarget | null): Cell | null {
    return this.#places.get(target) ?? null;
  }

  elementOf(cell: Cell): HTMLElement | undefined {
    return this.#cells[cell]?.element;
  }

  /** The one cell that Tab stops at. */
  get cursor(): Cell {
    return this.#cursor;
  }

  set cursor(cell: Cell) {
    this.elementOf(this.#cursor)?.setAttribute("tabindex", "-1");
    this.elementOf(cell)?.setAttribute("tabindex", "0");
    this.#cursor = cell;
  }

  /** The margin is kept within the frame alone, or a cell at the edge would scroll the whole page. */
  reveal(cell: Cell): void {
    const frame = this.element.parentElement;
    const inner = this.elementOf(cell)?.getBoundingClientRect();
    if (!frame || !inner) return;
    const outer = frame.getBoundingClientRect();
    const shift = (start: "left" | "top", end: "right" | "bottom"): number =>
      Math.min(0, inner[start] - revealMargin - outer[start]) +
      Math.max(0, inner[end] + revealMargin - outer[end]);
    frame.scrollBy(shift("left", "right"), shift("top", "bottom"));
    frame.scrollIntoView({ block: "nearest" });
  }

  #draw(cell: Cell, face: string, classes: string, { text, description }: Drawing): void {
    const shown = this.#cells[cell];
    if (!shown) return;
    const { element } = shown;
    if (shown.face !== face) element.setAttribute("data-face", face);
    if (shown.classes !== classes) element.className = classes;
    if ((shown.text ?? "") !== text) element.textContent = text;
    if (shown.description !== description)
      element.setAttribute("aria-label", `${shown.name}, ${description}`);
    Object.assign(shown, { face, classes, text, description });
  }
}
