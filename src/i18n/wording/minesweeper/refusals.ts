import type { Refusal } from "../../../common/refusal.ts";
import { isRace, modeRules } from "../../../games/minesweeper/modes.ts";
import { timeLimits } from "../../../games/minesweeper/rules.ts";
import { type MinesweeperReason, MinesweeperRefusal } from "../../../services/minesweeper/refusal.ts";
import type { Sentences } from "../../index.ts";

export function explain(refusal: Refusal, say: Sentences): string | null {
  const { refusals, whichBoard } = say.minesweeper;
  if (refusal.reason.code === "not-seated" && Object.hasOwn(modeRules, refusal.reason.mode))
    return refusals[isRace(refusal.reason) ? "notRacing" : "notYours"];
  if (!(refusal instanceof MinesweeperRefusal)) return null;
  const reason: MinesweeperReason = refusal.reason;
  if ("given" in reason) return refusals[reason.code](String(reason.given), reason.most);
  switch (reason.code) {
    case "time-limit":
      return refusals.timeLimit(timeLimits.shortest, timeLimits.longest);
    case "challenge-full":
      return refusals.challengeFull(reason.most);
    case "too-many-repeats":
      return refusals.tooManyRepeats[reason.mode](reason.most);
    case "which-board":
      return whichBoard.title;
    case "no-game":
      return refusals.noGame[reason.mode];
    default:
      return refusals[reason.code];
  }
}
