import { Face, type Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { readPuzzle } from "../solver/clues.ts";
import { deduce } from "../solver/deductions.ts";
import { riskOf, type Solved, solve } from "../solver/explain.ts";
import { analysisOf, type ScreenAnalysis } from "./notes.ts";

/** The cost, in the solver's units of work, of reading one cell and of shortening a proof by cases. */
const workOf = { cell: 2, cases: 10_000 };

interface WorkedOut {
  readonly revealed: number;
  readonly solved: Solved;
  analysis?: ScreenAnalysis;
}

/** How many cells are revealed. Flags and question marks prove nothing, so this number identifies a position. */
function revealedOn({ faces }: Position): number {
  return faces.replace(/[#F?]/g, "").length;
}

/**
 * What could be proved on each screen of one game. What is proven stays so as more is opened, so most
 * moves need no work at all, and most others no odds.
 */
export class Knowledge {
  /** The work done so far. It is counted instead of timed, so that a game gets the same review every time. */
  work = 0;
  /** For each proven cell, how much was revealed on the earliest screen that is known to prove it. */
  readonly #provenFrom = new Map<Cell, number>();
  #deducedAt = -1;
  #latest: WorkedOut | null = null;

  /** Whether the screen proves what the cell holds. */
  proves(screen: Position, cell: Cell): boolean {
    const revealed = revealedOn(screen);
    const isKnown = (): boolean => (this.#provenFrom.get(cell) ?? Number.POSITIVE_INFINITY) <= revealed;
    if (!isKnown() && this.#deducedAt !== revealed) {
      const puzzle = readPuzzle(screen);
      this.#learn((puzzle && deduce(puzzle))?.deductions.keys() ?? [], revealed);
      this.#deducedAt = revealed;
      this.work += workOf.cell * screen.faces.length;
    }
    if (!isKnown()) this.#solve(screen);
    return isKnown();
  }

  /** If `preferred` is provably safe, the analysis explains that cell. */
  analyse(screen: Position, preferred?: Cell): ScreenAnalysis {
    const latest = this.#solve(screen);
    const weighed = (analysis: ScreenAnalysis): ScreenAnalysis => {
      this.work += analysis.safe?.reason === "cases" ? workOf.cases : workOf.cell * screen.faces.length;
      return analysis;
    };
    if (preferred !== undefined && riskOf(latest.solved, preferred) === 0)
      return { ...weighed(analysisOf(latest.solved, preferred)), faces: screen.faces };
    latest.analysis ??= weighed(analysisOf(latest.solved));
    return { ...latest.analysis, faces: screen.faces };
  }

  /** The chance, judged from the screen, that all of these cells are mines. Pass only real mines. */
  chanceOfMines(screen: Position, mines: readonly Cell[]): number {
    const faces = [...screen.faces];
    let chance = 1;
    for (const [place, mine] of mines.entries()) {
      // Each is judged as if those before it were known.
      const solved =
        place === 0 ? this.#solve(screen).solved : this.#counted({ ...screen, faces: faces.join("") });
      chance *= riskOf(solved, mine) ?? 1;
      faces[mine] = Face.hit;
    }
    return chance;
  }

  #counted(position: Position): Solved {
    const solved = solve(position);
    this.work += solved.odds.work + 3 * workOf.cell * position.faces.length;
    return solved;
  }

  #solve(screen: Position): WorkedOut {
    const revealed = revealedOn(screen);
    if (this.#latest?.revealed === revealed) return this.#latest;
    const solved = this.#counted(screen);
    const certain = [...solved.odds.probabilities].filter(([, risk]) => risk === 0 || risk === 1);
    this.#learn([...solved.deduced.deductions.keys(), ...certain.map(([cell]) => cell)], revealed);
    this.#latest = { revealed, solved };
    return this.#latest;
  }

  #learn(cells: Iterable<Cell>, revealed: number): void {
    for (const cell of cells)
      this.#provenFrom.set(cell, Math.min(revealed, this.#provenFrom.get(cell) ?? revealed));
  }
}
