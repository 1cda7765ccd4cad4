import type { GameTypes } from "../games/contract.ts";
import type { HostedGame } from "../services/hosted-game.ts";
import type { StartResult } from "../services/own-games.ts";
import { retractStart } from "../services/unseen.ts";
import type { Answer, Context } from "./contract.ts";

/** For the answer to a start. If a game was started, it is taken back should this answer never arrive. */
export function firstScreen<T extends GameTypes, Facts>(
  context: Context,
  hosted: HostedGame<T, Facts>,
  { session, events }: StartResult<T, Facts>,
  answer: Answer,
): Answer {
  const isNew = events.some(({ type }) => type === "started");
  return isNew ? { ...answer, retract: () => retractStart(context, hosted, session) } : answer;
}
