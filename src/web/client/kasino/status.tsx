import type { VNode } from "preact";
import { absenceText } from "../../../i18n/wording/kasino/absence.ts";
import { hasLeftText } from "../../../i18n/wording/kasino/match.ts";
import { playText, seatName } from "../../../i18n/wording/kasino/players.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import type { Frame } from "./frames.ts";
import { named, withoutMarkdown } from "./wording.ts";

interface Props {
  readonly match: ShownMatch;
  readonly frame: Frame;
  readonly canPlay: boolean;
}

/** The latest play, and whose turn it is. */
export function Status({ match, frame: { view, landing }, canPlay }: Props): VNode {
  const { say } = usePage();
  const { table } = say.kasino;
  const { turn, history } = view;
  const latest = landing ? match.view.history.find(({ play }) => play === landing.play) : history.at(-1);
  const absence = absenceText(named(match, say));
  const isAwaited = turn !== null && turn !== view.seat && !landing;
  return (
    <>
      {(absence || latest) && (
        <span>{absence ?? (latest && playText(named(match, say), latest, false))}</span>
      )}
      <b>
        {match.hasLeft && hasLeftText(view, say)}
        {canPlay && say.kasinoPage.yourTurn}
        {!match.hasLeft && isAwaited && withoutMarkdown(table.turnOf(seatName(named(match, say), turn)))}
      </b>
    </>
  );
}
