import { minesweeper } from "../../../games/minesweeper/game.ts";
import { isSecretMode } from "../../../games/minesweeper/state.ts";
import type { Context, Screen } from "../../contract.ts";
import { ownPresentation, type Presentation, sharedPresentation } from "../../presentation.ts";
import { type Place, placeAt, viewerOf } from "../desk.ts";
import { boardScreen, type Remarks } from "./board.ts";
import { resultScreen } from "./result.ts";

export function presentationOf(context: Context, { match, seat, desk }: Place): Presentation {
  return seat === null ? sharedPresentation(context, match) : ownPresentation(context, desk.display);
}

/** A player's own board is redrawn unasked only when it ends, so that their click stays one request. */
function needsRedrawing({ seat, view: before }: Place, { view: after }: Place): boolean {
  const hasEnded = before.isOver !== after.isOver || before.result?.how !== after.result?.how;
  return hasEnded || (seat === null && before.actions !== after.actions);
}

/** The board or the result. It follows the game if a team, or a clock, can change it. */
export async function gameScreen(context: Context, place: Place, remarks: Remarks = {}): Promise<Screen> {
  const { match, seat, view } = place;
  const presentation = presentationOf(context, place);
  const drawn = view.result
    ? await resultScreen(context, place, view.result, presentation, remarks.notice)
    : await boardScreen(context, place, presentation, remarks);
  const shown = { ...drawn, isSecret: isSecretMode(view.mode) };
  if (view.isOver || (seat !== null && view.endsAt === null)) return shown;
  const redraw = async (): Promise<Screen | null> => {
    const next = placeAt(await context.host.load(minesweeper, match.id), seat);
    return needsRedrawing(place, next) ? gameScreen(context, next) : null;
  };
  return { ...shown, live: { gameId: match.id, viewer: viewerOf(seat), version: match.version, redraw } };
}
