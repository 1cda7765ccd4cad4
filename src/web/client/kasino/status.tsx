import type { VNode } from "preact";
import { ranOutOfTime } from "../../../commands/kasino/phrases.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import type { Frame } from "./frames.ts";
import { plain, playText, seatName } from "./wording.ts";

interface Props {
  readonly match: ShownMatch;
  readonly frame: Frame;
  readonly canPlay: boolean;
}

/** The latest play, and whose turn it is. */
export function Status({ match, frame: { view, landing }, canPlay }: Props): VNode {
  const { say } = usePage();
  const { table, notices, refusals } = say.kasino;
  const { turn, history } = view;
  const latest = landing ? match.view.history.find(({ play }) => play === landing.play) : history.at(-1);
  const own = view.seats[view.seat ?? 0];
  const isAwaited = turn !== null && turn !== view.seat && !landing;
  return (
    <>
      {latest && <span>{playText(match, latest, say)}</span>}
      <b>
        {match.hasLeft && (own && ranOutOfTime(own) ? notices.timedOut : refusals.hasLeft)}
        {canPlay && say.kasinoPage.yourTurn}
        {!match.hasLeft && isAwaited && plain(table.turnOf, seatName(match, turn, say))}
      </b>
    </>
  );
}
