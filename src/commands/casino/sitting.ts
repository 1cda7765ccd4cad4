import type { Seat } from "../../games/contract.ts";
import { kasino } from "../../games/kasino/game.ts";
import { keepingUp } from "../company.ts";
import type { Answer, Context, Screen } from "../contract.ts";
import type { Remarks } from "./screens/figure.ts";
import { matchScreen } from "./screens/table.ts";
import { type KasinoDraft, type KasinoMatch, rememberHandDisplay, requireSeat } from "./seat.ts";

// The steps that every press shares: find the caller's seat, act there, and show it.

export type Deed = (draft: KasinoDraft, seat: Seat) => Promise<Remarks> | Remarks;

export interface Done {
  readonly match: KasinoMatch;
  readonly seat: Seat;
  readonly remarks: Remarks;
  /** The match was finished already, so nothing was done. */
  readonly cameLate?: boolean;
}

/** Does a deed, unless the match is finished or has moved on from the version that was pressed. */
export async function atSeat(
  context: Context,
  press: { readonly game: string; readonly version?: number },
  deed: Deed,
): Promise<Done> {
  const { notices } = context.say.kasino;
  const { match, value } = await context.host.change(kasino, press.game, async (draft) => {
    const seat = requireSeat(context, draft);
    rememberHandDisplay(context, draft, seat);
    if (draft.status === "finished")
      return { seat, cameLate: true, remarks: { notice: `ℹ️ ${notices.finished}` } };
    if ((press.version ?? draft.version) !== draft.version)
      return { seat, remarks: { notice: `ℹ️ ${notices.stale}` } };
    return { seat, remarks: await deed(draft, seat) };
  });
  return { match, ...value };
}

export function justLook(): Remarks {
  return {};
}

/** Answers with the caller's own screen. At a table, the public message then has to follow. */
export async function show(
  context: Context,
  { match, seat, remarks, cameLate }: Done,
  answer: (screen: Screen) => Answer,
): Promise<Answer> {
  const answered = answer(await matchScreen(context, match, seat, remarks));
  if (match.mode === "solo" || cameLate) return answered;
  const draw = async (): Promise<Screen> =>
    matchScreen(context, await context.host.load(kasino, match.id), null);
  return keepingUp(context, match, answered, { until: match.deadlineAt, draw });
}
