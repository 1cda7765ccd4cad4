import type { GameTypes } from "../../games/contract.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import type { StartResult } from "../../services/play/own-games.ts";
import { retractStart } from "../../services/play/retract.ts";
import type { Answer, Context } from "../contract.ts";

/** For the answer to a start. If a game was started, it is taken back should this answer never arrive. */
export function firstScreen<T extends GameTypes, Facts>(
  context: Context,
  hosted: HostedGame<T, Facts>,
  { snapshot, events }: StartResult<T, Facts>,
  answer: Answer,
): Answer {
  const isNew = events.some(({ type }) => type === "started");
  return isNew ? { ...answer, retract: () => retractStart(context, hosted, snapshot) } : answer;
}
