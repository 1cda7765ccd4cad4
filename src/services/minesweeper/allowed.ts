import { isRanked, isTeam, modeOf } from "../../games/minesweeper/modes.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import type { Permission } from "../play/game-snapshot.ts";
import type { BoardFacts } from "./facts.ts";

/** What a player may do at a board now. */
export interface Allowed {
  readonly hint: Permission;
  /** It is confirmed only if it would end a streak. */
  readonly restart: Permission;
  readonly giveUp: boolean;
  /** Giving up or restarting now would count as a loss. */
  readonly leavingLoses: boolean;
  /** Open its review and its replay. */
  readonly review: boolean;
  /** Play its board again, as practice or as a challenge. */
  readonly repeat: boolean;
}

/** A team's game can be ended by whoever started it, and by a moderator of its channel. */
export function mayGiveUp(actor: Actor, game: SavedGame): boolean {
  const moderatesHere = actor.canModerate && actor.channelId === game.channelId;
  return !isTeam(game) || game.seatOf(actor.userId) === 0 || moderatesHere;
}

export function allowedAt(actor: Actor, game: SavedGame, view: MinesweeperView, facts: BoardFacts): Allowed {
  const { isPractice, isRepeat, restart } = modeOf(view);
  const hasStarted = view.startedAt !== null;
  const hasStake = hasStarted && !isPractice;
  const restartCosts = hasStake && Boolean(facts.streak?.current);
  return {
    hint: modeOf(view).hints === 0 ? null : hasStake && !isTeam(view) && !view.assisted ? "confirm" : "free",
    restart: restart && (restartCosts ? "confirm" : "free"),
    giveUp: mayGiveUp(actor, game),
    leavingLoses: hasStarted && isRanked(view),
    review: hasStarted && view.isOver && !view.isSealed && !actor.guestOf,
    repeat: hasStarted && facts.mayRepeat && !isRepeat && !actor.guestOf,
  };
}
