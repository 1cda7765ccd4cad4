import type { Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { readPuzzle } from "../solver/clues.ts";
import { deduce } from "../solver/deductions.ts";
import { riskOf, type Solved, solve } from "../solver/explain.ts";
import { type Offer, offerOf } from "./notes.ts";

/** About how many choices it is worth to read one cell, and to trim a proof by cases. */
const workOf = { cell: 2, cases: 10_000 };

interface WorkedOut {
  readonly revealed: number;
  readonly solved: Solved;
  offer?: Offer;
}

/** Flags and question marks are no knowledge, so two screens with as many other faces say the same. */
function revealedOn({ faces }: Position): number {
  return faces.replace(/[#F?]/g, "").length;
}

/**
 * What could be proved on each screen of one game. What is proven stays so as more is opened, so most
 * moves need no work at all, and most others no odds.
 */
export class Knowledge {
  /** Counted like a solver's choices rather than timed, so that a game gets the same review every time. */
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

  /** With `preferred`, that cell is the one to be explained if it was safe. */
  offer(screen: Position, preferred?: Cell): Offer {
    const latest = this.#solve(screen);
    const weighed = (offer: Offer): Offer => {
      this.work += offer.safe?.reason === "cases" ? workOf.cases : workOf.cell * screen.faces.length;
      return offer;
    };
    if (preferred !== undefined && riskOf(latest.solved, preferred) === 0)
      return { ...weighed(offerOf(latest.solved, preferred)), faces: screen.faces };
    latest.offer ??= weighed(offerOf(latest.solved));
    return { ...latest.offer, faces: screen.faces };
  }

  #solve(screen: Position): WorkedOut {
    const revealed = revealedOn(screen);
    if (this.#latest?.revealed === revealed) return this.#latest;
    const solved = solve(screen);
    const certain = [...solved.odds.probabilities].filter(([, risk]) => risk === 0 || risk === 1);
    this.#learn([...solved.deduced.deductions.keys(), ...certain.map(([cell]) => cell)], revealed);
    this.#latest = { revealed, solved };
    this.work += solved.odds.work + 3 * workOf.cell * screen.faces.length;
    return this.#latest;
  }

  #learn(cells: Iterable<Cell>, revealed: number): void {
    for (const cell of cells)
      this.#provenFrom.set(cell, Math.min(revealed, this.#provenFrom.get(cell) ?? revealed));
  }
}
