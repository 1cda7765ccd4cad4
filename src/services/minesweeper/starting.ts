import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { cellCount } from "../../games/minesweeper/grid.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import type { Actor } from "../actor.ts";
import { type OpenOptions, openShared, type SharedGame } from "../lobbies.ts";
import { type OwnStart, replaceOwn, type StartOptions, type StartResult, startOwn } from "../own-games.ts";
import { withLastRules } from "./choices.ts";
import type { MinesweeperFacts } from "./facts.ts";
import { hosted } from "./hosted.ts";

export type BoardStart = StartResult<MinesweeperTypes, MinesweeperFacts>;
export type BoardStartOptions = StartOptions<MinesweeperTypes>;
export type SharedBoard = SharedGame<MinesweeperTypes, MinesweeperFacts>;

/** A game that is to be given up, and how many actions its board had had when the player was asked. */
export interface Asked {
  readonly id: string;
  readonly seen: number;
}

function solo(rules: Rules, options: BoardStartOptions): OwnStart<MinesweeperTypes> {
  const preferences = withLastRules(rules, options.preferences);
  return { ...options, mode: "solo", setup: { mode: "solo", rules, day: null }, preferences };
}

export function startSolo(actor: Actor, rules: Rules, options: BoardStartOptions = {}): Promise<BoardStart> {
  return startOwn(actor, hosted, solo(rules, options));
}

export function replaceSolo(
  actor: Actor,
  { id, seen }: Asked,
  rules: Rules,
  options: BoardStartOptions = {},
): Promise<BoardStart> {
  return replaceOwn(
    actor,
    hosted,
    { id, isAsAsked: (old) => old.viewFor(actor.userId).actions === seen },
    solo(rules, options),
  );
}

export function startCoop(actor: Actor, rules: Rules, options?: OpenOptions): Promise<SharedBoard> {
  return openShared(actor, hosted, { mode: "coop", setup: { mode: "coop", rules, day: null } }, options);
}

/** A race always has an end, so that nobody waits for ever for the board to be shown. */
export function openRace(actor: Actor, asked: Rules, options?: OpenOptions): Promise<SharedBoard> {
  const usualSeconds = (cellCount(asked.size) > cellCount(presets.medium) ? 30 : 10) * 60;
  const rules: Rules = { ...asked, kind: "no-guess", timeLimit: asked.timeLimit ?? usualSeconds };
  return openShared(actor, hosted, { mode: "race", setup: { mode: "race", rules, day: null } }, options);
}
