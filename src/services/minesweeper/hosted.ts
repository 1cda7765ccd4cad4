import { type MinesweeperTypes, minesweeper } from "../../games/minesweeper/game.ts";
import { isRace, modeOf, modeRules, modes } from "../../games/minesweeper/modes.ts";
import { sibling } from "../../workers/pool.ts";
import type { GameSnapshot } from "../play/game-snapshot.ts";
import { type HostedGame, seatingsOf } from "../play/hosted-game.ts";
import { changeState, stateIn } from "./chat/screen-state.ts";
import { rememberTry } from "./daily-try.ts";
import { eventRounds } from "./event-rounds.ts";
import { type MinesweeperFacts, readFacts } from "./facts.ts";
import { conceal } from "./sealing.ts";

export type MinesweeperSnapshot = GameSnapshot<MinesweeperTypes, MinesweeperFacts>;

export const mostRacers = 8;
const largestTeam = 50;

export const hosted: HostedGame<MinesweeperTypes, MinesweeperFacts> = {
  rules: minesweeper,
  modes: seatingsOf(modeRules),
  shared: {
    seats: (setup) => (isRace(setup) ? mostRacers : largestTeam),
    beginsWhenFull: false,
    notStarted: ({ racers }) =>
      racers.filter(({ hasBegun, ending }) => !hasBegun && !ending).map(({ seat }) => seat),
    stayed: ({ racers }, seat) => racers.some((racer) => racer.seat === seat && racer.hasBegun),
    rematch: ({ mode, setup }) => ({ mode, setup: isRace(setup) ? { ...setup, orientation: 0 } : setup }),
  },
  hasDaily: true,
  events: eventRounds,
  taskModule: sibling("tasks", import.meta.url),
  onReplacedInChat: (old) => changeState(old, 0, { isReplaced: true }),
  leavingMove: { type: "give-up" },
  isOver: (view) => view.result !== null,
  conceal,
  options: {
    // Any other board is shown in private to keep its mines secret, which is no choice of its player's.
    of: (game) => (modeOf(game).visibility === "chosen" ? stateIn(game.metadata, 0) : null),
    change: (game, changes) => changeState(game, 0, changes),
  },
  progress: (view) => (view.startedAt === null ? "free" : "under-way"),
  runnersUp: {
    categories: modes.filter((mode) => isRace({ mode })),
    hasCleared: (view) => view.result?.how === "won",
  },
  beforeErasure: rememberTry,
  readFacts,
  reportsTo: (setup) => (modeOf(setup).isContest ? setup.source : undefined),
};
