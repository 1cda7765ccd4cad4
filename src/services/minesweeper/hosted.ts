import { type MinesweeperTypes, minesweeper } from "../../games/minesweeper/game.ts";
import { sibling } from "../../workers/pool.ts";
import type { Session } from "../answers.ts";
import type { HostedGame } from "../hosted-game.ts";
import { rememberTry } from "./daily-try.ts";
import { type MinesweeperFacts, readFacts } from "./facts.ts";
import { sealed } from "./sealing.ts";

export type MinesweeperSession = Session<MinesweeperTypes, MinesweeperFacts>;

export const mostRacers = 8;
const largestTeam = 50;

export const hosted: HostedGame<MinesweeperTypes, MinesweeperFacts> = {
  rules: minesweeper,
  modes: { solo: "own", daily: "own", coop: "team", race: "lobby", practice: "own", challenge: "own" },
  shared: {
    seats: ({ mode }) => (mode === "race" ? mostRacers : largestTeam),
    beginsWhenFull: false,
    rematch: ({ mode, setup }) => ({ mode, setup }),
  },
  taskModule: sibling("tasks", import.meta.url),
  leavingMove: { type: "give-up" },
  isOver: (view) => view.result !== null,
  conceal: sealed,
  progress: (view) => (view.startedAt === null ? "free" : "under-way"),
  beforeErasure: rememberTry,
  readFacts,
  reportsTo: ({ mode, source }) => (mode === "challenge" ? source : undefined),
};
