import type { CopyCheck, Fingerprint, Seat } from "../../contract.ts";
import { startsOpened } from "../modes.ts";
import { orientationsOf, orientCell, orientLayout } from "../orientation.ts";
import { sizeName } from "../sizes.ts";
import { boardOf, layoutFor, type MinesweeperMove, type MinesweeperState } from "../state.ts";
import { cellsOfTrail, emptyTrail, runLength, type Trail } from "../trail.ts";

// Comparing a win with every other try would grow with the number of players, so copies are found by an index.
// Each try stores a fingerprint of every run of moves that it completes. A win looks up the runs that
// start at each of its moves, so a copy is found even if moves were added or dropped in between.

/** Honest players often share a few runs, and on a small board a whole short game. `npm run bench -- honesty` measures these limits. */
const leastCopiedRuns = 4;
const leastCopiedShare = 2 / 3;

function trailOf(state: MinesweeperState, seat: Seat): Trail {
  return boardOf(state, seat)?.trail ?? emptyTrail;
}

/** The fingerprints of the runs that begin at `starts`. They are the same in every orientation. */
function fingerprintsAt(state: MinesweeperState, seat: Seat, starts: readonly number[]): Fingerprint[] {
  const layout = starts.length > 0 && layoutFor(state, seat);
  if (!layout) return [];
  const { size } = state.rules;
  const canonical = orientationsOf(size)
    .map((orientation) => {
      const mines = orientLayout(size, orientation, layout).mines.toSorted((one, other) => one - other);
      return {
        orientation,
        name: `${sizeName(size)}/${orientCell(size, orientation, layout.start)}/${mines}`,
      };
    })
    .reduce((least, next) => (next.name < least.name ? next : least));
  const trail = trailOf(state, seat);
  const cells = cellsOfTrail(trail).map((cell) => orientCell(size, canonical.orientation, cell));
  const startedAt = boardOf(state, seat)?.startedAt ?? 0;
  return starts.map((start) => ({
    text: `${canonical.name}/${cells.slice(start, start + runLength)}`,
    // Only whole runs are timed. Rounding down never makes a player seem later than one who followed them.
    at: startedAt + (trail.times[Math.floor(start / runLength)] ?? 0),
  }));
}

function runsFrom(state: MinesweeperState, seat: Seat, first: number): Fingerprint[] {
  const runs = [...trailOf(state, seat).times.keys()].slice(first);
  const starts = runs.map((run) => run * runLength);
  return fingerprintsAt(state, seat, starts);
}

export const copyCheck: CopyCheck<MinesweeperState, MinesweeperMove> = {
  fingerprints: (state, seat) => runsFrom(state, seat, 0),

  newFingerprints: (before, after, seat) =>
    startsOpened(after) ? runsFrom(after, seat, trailOf(before, seat).times.length) : [],

  search(state, seat) {
    const moves = cellsOfTrail(trailOf(state, seat)).length;
    const least = Math.max(leastCopiedRuns, Math.ceil((moves * leastCopiedShare) / runLength));
    if (!startsOpened(state) || moves < least * runLength) return null;
    return { least, fingerprints: fingerprintsAt(state, seat, [...Array(moves - runLength + 1).keys()]) };
  },

  hold: (seat) => ({ type: "hold", seat, isCopy: true }),
};
