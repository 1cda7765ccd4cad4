import { expect, test } from "vitest";
import { legalPlays } from "../../src/games/kasino/captures.ts";
import { kasino } from "../../src/games/kasino/game.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { cardsIn } from "../../src/games/kasino/round.ts";
import { ownTurns } from "../../src/services/kasino/own-turns.ts";

/** Seat 0 lets the first round's last turn run out, and opens the second with the same card if they hold it. */
function matchWithCardTwice(seed: string) {
  const setup = { rules: { ...defaultRules, target: "21" }, players: [null, null], turnSeconds: 120 };
  const opening = { seats: 2, seed, at: 0 };
  const moves = [];
  let state = kasino.start(setup, opening);
  const view = () => kasino.view(state, kasino.view(state, null).turn);
  const make = (seat, move) => {
    state = kasino.play(state, move, { seat, at: 0 }).state;
    moves.push({ version: moves.length + 1, seat, move: JSON.stringify(move), played_at: 0 });
  };
  const play = (cards = cardsIn(view().hand)) =>
    make(view().turn, { type: "play", ...legalPlays(setup.rules, cards, view().table, 1)[0] });

  while (view().phase === "playing") {
    if (view().turn === 0 && view().history.length >= 46) make(null, { type: "time-out" });
    else play();
  }
  const missed = view().history.find(({ timedOut }) => timedOut).play;
  make(null, { type: "time-out" });
  if (view().turn !== 0) play();
  if (!view().hand.includes(missed)) return null;
  play([missed]);
  make(1, { type: "leave" });
  return { setup: JSON.stringify(setup), opening, moves };
}

test("a turn that ran out of time is not the player's, though their next move is with the same card", () => {
  const log = Array.from({ length: 40 }, (_, seed) => matchWithCardTwice(`${seed}`)).find(Boolean);
  const rounds = ownTurns({ log, seat: 0 }).map(({ round }) => round);
  expect(rounds).toEqual([...Array(23).fill(1), 2]);
});
