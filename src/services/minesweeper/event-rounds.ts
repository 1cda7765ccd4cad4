import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { orientationOfTry } from "../../games/minesweeper/orientation.ts";
import { usualRules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import { tryIn } from "../../games/minesweeper/tries.ts";
import type { EventRounds } from "../events/contract.ts";
import { sharedDisplay } from "../play/style.ts";
import { boardPreferences } from "./chat/preferences.ts";
import { changeState } from "./chat/screen-state.ts";
import { rulesAfter } from "./choices.ts";

const mode = "event";

/** Each round is one opened no-guess board, which every player has in their own orientation. */
export const eventRounds: EventRounds<MinesweeperTypes> = {
  system: "time-trial",
  mode,
  minutes: { small: 5, tiny: 3, medium: 15, large: 30 },

  deal(actor, { variant, seed, table: [seat = 0], secondsLeft }) {
    const size = presets[variant as keyof typeof presets];
    const rules = rulesAfter(actor, { ...usualRules, size, timeLimit: secondsLeft });
    const orientation = orientationOfTry(size, seat);
    return { seed, setup: { mode, rules, day: null, orientation } };
  },

  onShownUp(actor, game) {
    changeState(game, 0, {
      display: sharedDisplay(actor, game.metadata) ?? boardPreferences.of(actor).display,
    });
  },

  closingMove: { type: "time-out" },

  progress: (game) => tryIn(game.viewFor(null)).progress,

  score(game) {
    const view = game.viewFor(null);
    const { ending, progress, durationMs, timeInDoubt, isHeld } = tryIn(view);
    const won = ending === "won";
    return {
      won,
      score: Math.floor(progress * 1000) / 1000,
      ...(won && !timeInDoubt && durationMs !== null && { timeMs: Math.max(1, durationMs) }),
      ...(view.isLive && { isLive: true }),
      ...(isHeld && { isHeld }),
    };
  },
};
