import { minesweeper } from "../../../games/minesweeper/game.ts";
import type { Context, Screen } from "../../contract.ts";
import { ownPresentation, type Presentation, sharedPresentation } from "../../presentation.ts";
import { type Place, placeAt, viewerOf } from "../desk.ts";
import { boardScreen, type Remarks } from "./board.ts";
import { resultScreen } from "./result.ts";

export function presentationOf(context: Context, { match, seat, desk }: Place): Presentation {
  return seat === null ? sharedPresentation(context, match) : ownPresentation(context, desk.display);
}

/** Others' moves in a race change the game, but not this racer's board. */
function looksDifferent({ view: before }: Place, { view: after }: Place): boolean {
  return (
    before.actions !== after.actions ||
    before.isOver !== after.isOver ||
    before.result?.how !== after.result?.how
  );
}

/** The board or the result. It follows the game if a team, or a clock, can change it. */
export async function gameScreen(context: Context, place: Place, remarks: Remarks = {}): Promise<Screen> {
  const { match, seat, view } = place;
  const presentation = presentationOf(context, place);
  const shown = view.result
    ? await resultScreen(context, place, view.result, presentation, remarks.notice)
    : await boardScreen(context, place, presentation, remarks);
  if (view.isOver || (seat !== null && view.endsAt === null)) return shown;
  const redraw = async (): Promise<Screen | null> => {
    const next = placeAt(await context.host.load(minesweeper, match.id), seat);
    return looksDifferent(place, next) ? gameScreen(context, next) : null;
  };
  return { ...shown, live: { gameId: match.id, viewer: viewerOf(seat), version: match.version, redraw } };
}
