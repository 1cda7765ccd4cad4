import type { KasinoTypes } from "../../games/kasino/game.ts";
import { defaultRules, type Variant } from "../../games/kasino/house-rules.ts";
import type { EventRounds } from "../events/contract.ts";
import { sharedDisplay } from "../play/style.ts";
import { handDisplay } from "./screen-state.ts";

/** Each round is a one-round match. Someone who is paired with nobody meets the hard computer. */
export const eventRounds: EventRounds<KasinoTypes> = {
  system: "swiss",
  mode: "event",
  minutes: { standard: 25, laisto: 25 },

  // Each table has a shuffle of its own, or one could tell another what the deck holds.
  deal: (_, { variant, table }) => ({
    setup: {
      rules: { ...defaultRules, target: "one-round", variant: variant as Variant },
      players: [null, table.length === 1 ? "hard" : null],
      turnSeconds: 60,
    },
  }),

  onShownUp(actor, match) {
    match.setMetadata(
      handDisplay(match.seatOf(actor.userId) ?? 0).entry(sharedDisplay(actor, match.metadata)),
    );
  },

  closingMove: { type: "stop" },

  score(match, seat) {
    const { seats, rules, ending } = match.viewFor(null);
    // In laisto points are penalties, so a player scores those that their opponent had to take.
    const score = seats[rules.variant === "laisto" ? 1 - seat : seat]?.total ?? 0;
    return { won: ending?.winner === seat, score };
  },

  progress(match) {
    const { deal, dealsInRound } = match.viewFor(null);
    return (deal - 1) / dealsInRound;
  },
};
