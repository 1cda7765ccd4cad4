import { expect, test } from "vitest";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import { greedyPlay } from "../../src/games/kasino/computer/greedy.ts";
import { situationOf } from "../../src/games/kasino/computer/situation.ts";
import { kasino } from "../../src/games/kasino/game.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import type { KasinoView } from "../../src/games/kasino/types.ts";
import { framesBetween } from "../../src/web/client/kasino/frames.ts";

/** Seat 0's view after every move of a whole match. */
function viewsOf(seats: number, rules: object): KasinoView[] {
  const setup = { rules: { ...defaultRules, ...rules }, players: Array(seats).fill(null), turnSeconds: null };
  let state = kasino.start(setup, { seed: `frames/${seats}`, at: 0 });
  const views = [kasino.view(state, 0)];
  for (let view = views[0]; !view.ending; views.push(view)) {
    const move =
      view.turn === null
        ? ({ type: "next-round" } as const)
        : ({ type: "play", ...greedyPlay(situationOf(kasino.view(state, view.turn))) } as const);
    ({ state } = kasino.play(state, move, { seat: view.turn ?? 0, at: 0 }) as { state: typeof state });
    view = kasino.view(state, 0);
  }
  return views;
}

const cardsOf = ({ table, hand, seats, deckSize }: KasinoView) => ({
  table: table.toSorted(),
  hand: hand.filter(Boolean).toSorted(),
  seats: seats.map(({ handSize, pile, sweeps, total }) => [handSize, pile, sweeps, total]),
  deckSize,
});

test.each([
  [2, {}],
  [3, { variant: "laisto" }],
  [4, { teams: "pairs" }],
])("with %i seats and %j, the plays that one answer skips are shown as they happened", (seats, rules) => {
  const views = viewsOf(seats, rules);
  let compared = 0;
  for (const [place, to] of views.entries()) {
    const from = views[place - 5];
    // A round's last plays are not in the next one's view.
    if (!from || (from.round !== to.round && from.phase === "playing")) continue;
    const frames = framesBetween(from, to);
    expect(frames.at(-1).view).toBe(to);
    const shown = frames.map(({ view }) => cardsOf(view));
    for (const skipped of views.slice(place - 4, place)) expect(shown).toContainEqual(cardsOf(skipped));
    compared++;
  }
  expect(compared).toBeGreaterThan(fullDeck.length / 2);
});
