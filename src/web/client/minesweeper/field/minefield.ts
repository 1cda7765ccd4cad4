import { Face, numberOn } from "../../../../games/minesweeper/faces.ts";
import { type Cell, cellCount, cellName, columnName, type Grid } from "../../../../games/minesweeper/grid.ts";
import type { Tile } from "../../../../render/minesweeper/tiles.ts";
import { Backdrop } from "./backdrop.ts";
import type { Plain } from "./sprites.ts";

/** All that a minefield shows. */
export interface FieldScene {
  /** The text display's symbols, which may say less than the tiles do. */
  readonly faces: string;
  readonly tiles: readonly Tile[];
  /** Opened, and not yet answered. */
  readonly waiting?: ReadonlySet<Cell>;
  /** In a team, the colour of whoever last changed a cell. */
  readonly colours?: ReadonlyMap<Cell, number>;
  /** The cells that a note speaks of. Each is marked with its name, as a board in play has no rulers. */
  readonly named?: ReadonlySet<string>;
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
  readonly covered: boolean;
  /** Null for a cell that only its element can draw. */
  readonly plain: Plain | null;
}

const plains = new Map<string, Plain>();

function plainOf({ face, covered, mark, percent }: Tile, player?: number): Plain | null {
  const number = numberOn(face);
  if (mark !== null || percent !== null || (number === null && face !== Face.covered)) return null;
  const key = `${face} ${covered} ${player}`;
  const plain = plains.get(key) ?? { covered, text: number ? face : "", player };
  plains.set(key, plain);
  return plain;
}

function drawingOf(tile: Tile, scene: FieldScene, player?: number): Drawing {
  const { face, covered, mark, percent } = tile;
  const shown = percent === 100 && face !== Face.hit ? Face.mine : face;
  const isReplaced = mark === "hint" || mark === "safe";
  const hasOdds = !isReplaced && percent !== null && percent !== 100;
  const look = hasOdds ? "odds" : (faceClasses[shown] ?? (numberOn(shown) ? `n${shown}` : null));
  const symbol = numberOn(shown) || shown === Face.question ? shown : "";
  const isLostMine = face === Face.mine && mark === null;
  const played = player !== undefined && `played player-${player}`;
  return {
    classes: [
      "cell",
      covered ? "covered" : "open",
      !isReplaced && look,
      isLostMine && "lost-mine",
      mark,
      played,
    ]
      .filter(Boolean)
      .join(" "),
    text: hasOdds ? String(percent) : isReplaced ? "" : symbol,
    description: scene.describe(tile),
    covered,
    plain: plainOf(tile, player),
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
  drawing?: Drawing;
  isWaiting?: boolean;
  isNamed?: boolean;
  classes: string;
  text: string;
}

/**
 * A board's elements. It knows no server and no rules, and touches only what has changed. A plain cell's element
 * is empty and has no class, and the backdrop shows through it.
 */
export class Minefield {
  readonly element = document.createElement("div");
  readonly #cells: Shown[] = [];
  readonly #places = new Map<EventTarget | null, Cell>();
  readonly #backdrop: Backdrop;
  #hovered: Cell | null = null;
  #held: readonly Cell[] = [];
  #cursor: Cell = 0;

  /** The room that its rulers take, on the left and at the top. */
  readonly gutter: number;

  constructor(
    readonly grid: Grid,
    hasRulers: boolean,
    signal: AbortSignal,
  ) {
    this.#backdrop = new Backdrop(grid, signal);
    this.element.append(this.#backdrop.element);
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
      element.setAttribute("role", "gridcell");
      element.dataset.cell = name;
      element.tabIndex = cell === this.#cursor ? 0 : -1;
      this.element.lastElementChild?.append(element);
      this.#cells.push({ element, name, classes: "", text: "" });
      this.#places.set(element, cell);
    }
  }

  show(scene: FieldScene): void {
    const drawings = new Map<Tile, Map<number | undefined, Drawing>>();
    function remember(tile: Tile, player?: number): Drawing {
      const drawing = drawingOf(tile, scene, player);
      drawings.set(tile, (drawings.get(tile) ?? new Map()).set(player, drawing));
      return drawing;
    }
    this.#cells.forEach((shown, cell) => {
      const tile = scene.tiles[cell];
      if (!tile) return;
      const player = scene.colours?.get(cell);
      const drawing = drawings.get(tile)?.get(player) ?? remember(tile, player);
      const face = scene.faces.charAt(cell);
      if (shown.face !== face) shown.element.setAttribute("data-face", face);
      if (shown.drawing?.description !== drawing.description)
        shown.element.setAttribute("aria-label", `${shown.name}, ${drawing.description}`);
      const isNamed = scene.named?.has(shown.name) ?? false;
      if (isNamed !== Boolean(shown.isNamed)) shown.element.toggleAttribute("data-named", isNamed);
      shown.isNamed = isNamed;
      shown.face = face;
      shown.drawing = drawing;
      shown.isWaiting = scene.waiting?.has(cell);
      this.#draw(cell);
    });
  }

  /** A cell's side, in pixels. */
  resize(side: number): void {
    this.element.style.setProperty("--side", `${side}px`);
    this.#backdrop.resize(side);
  }

  /** Shows these cells pressed down, and no others. */
  hold(cells: readonly Cell[]): void {
    const before = this.#held;
    this.#held = cells;
    for (const cell of [...before, ...cells]) {
      this.elementOf(cell)?.toggleAttribute("data-pressed", cells.includes(cell));
      this.#draw(cell);
    }
  }

  hover(cell: Cell | null): void {
    const before = this.#hovered;
    this.#hovered = cell;
    for (const it of [before, cell]) if (it !== null) this.#draw(it);
  }

  /** The cell under the mouse. */
  get hovered(): Cell | null {
    return this.#hovered;
  }

  isOpen(cell: Cell): boolean {
    return this.#cells[cell]?.drawing?.covered === false;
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

  #draw(cell: Cell): void {
    const shown = this.#cells[cell];
    if (!shown?.drawing) return;
    const { element, drawing, isWaiting } = shown;
    const isTouched = drawing.covered && (isWaiting || cell === this.#hovered || this.#held.includes(cell));
    const plain = isTouched ? null : drawing.plain;
    const classes = plain ? "" : `${drawing.classes}${isWaiting ? " waiting" : ""}`;
    const text = plain ? "" : drawing.text;
    this.#backdrop.put(cell, plain);
    if (shown.classes !== classes) element.className = classes;
    if (shown.text !== text) element.textContent = text;
    shown.classes = classes;
    shown.text = text;
  }
}
