import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { cellCount } from "../../games/minesweeper/grid.ts";
import { isRace, type Mode } from "../../games/minesweeper/modes.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import type { Actor } from "../actor.ts";
import { type OpenOptions, openShared, type SharedGame } from "../play/lobbies.ts";
import {
  type OwnStart,
  type Replaced,
  replaceOwn,
  type StartOptions,
  type StartResult,
  startOwn,
} from "../play/own-games.ts";
import { withLastRules } from "./choices.ts";
import type { MinesweeperFacts } from "./facts.ts";
import { hosted } from "./hosted.ts";

export type BoardStart = StartResult<MinesweeperTypes, MinesweeperFacts>;
export type SharedBoard = SharedGame<MinesweeperTypes, MinesweeperFacts>;

/** A game that is to be given up, and how many actions its board had had when the player was asked. */
export interface ReplacedGame {
  readonly id: string;
  readonly seen: number;
}

function solo(rules: Rules, options: StartOptions): OwnStart<MinesweeperTypes> {
  const preferences = withLastRules(rules, options.preferences);
  return { ...options, mode: "solo", setup: { mode: "solo", rules, day: null }, preferences };
}

export function startSolo(actor: Actor, rules: Rules, options: StartOptions = {}): Promise<BoardStart> {
  return startOwn(actor, hosted, solo(rules, options));
}

export function asAsked(actor: Actor, { id, seen }: ReplacedGame): Replaced<MinesweeperTypes> {
  return { id, isAsAsked: (old) => old.viewFor(actor.userId).actions === seen };
}

export function replaceSolo(
  actor: Actor,
  asked: ReplacedGame,
  rules: Rules,
  options: StartOptions = {},
): Promise<BoardStart> {
  return replaceOwn(actor, hosted, asAsked(actor, asked), solo(rules, options));
}

/** Starts a team's board, or opens a race's lobby. */
export function openSharedBoard(
  actor: Actor,
  mode: Mode,
  rules: Rules,
  options?: OpenOptions,
): Promise<SharedBoard> {
  const setup = {
    mode,
    rules,
    day: null,
    ...(isRace({ mode }) && { rules: raceRules(rules), orientation: 0 }),
  };
  return openShared(actor, hosted, { mode, setup }, options);
}

/** A race always has a time limit, so that nobody waits for ever for the board to be shown. */
function raceRules(asked: Rules): Rules {
  const usualSeconds = (cellCount(asked.size) > cellCount(presets.medium) ? 30 : 10) * 60;
  return { ...asked, kind: "no-guess", timeLimit: asked.timeLimit ?? usualSeconds };
}
