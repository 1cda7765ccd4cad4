import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { present } from "../../../games/lists.ts";
import { isDaily, isRanked } from "../../../games/minesweeper/modes.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import type { BoardActions } from "./actions.ts";
import { ShareButton } from "./share.tsx";
import type { PageBoard } from "./shown.ts";

interface Props {
  readonly game: PageBoard;
  readonly actions: Pick<BoardActions, "playAgain" | "practise">;
}

const mostInSight = 3;

/** At most four: the three that are most wanted, and More for the rest. */
export function ResultControls({ game, actions }: Props): VNode {
  const { say } = usePage();
  const [showsMore, setShowsMore] = useState(false);
  const { view, facts } = game;
  const words = say.minesweeperPage.result;
  const link = (label: string, page: string, id?: string): VNode => (
    <Link class="button" to={{ game: game.game, page, id }}>
      {label}
    </Link>
  );
  const controls = present<VNode>([
    isDaily(view) && <ShareButton id={game.id} />,
    view.isOver && !game.event && (
      <Button kind={isDaily(view) ? "plain" : "primary"} onClick={actions.playAgain}>
        {say.common.playAgain}
      </Button>
    ),
    facts.may?.review && link(say.history.links.review, "review", game.id),
    isRanked(view) && link(words.leaderboard, "leaderboards"),
    facts.may?.review && link(say.history.links.replay, "replay", game.id),
    facts.may?.review && facts.may.repeat && (
      <Button onClick={actions.practise}>{say.coach.sameBoard.practise}</Button>
    ),
  ]);
  const hasTerms = view.result?.how === "won";
  return (
    <>
      <div class="result-controls">
        {controls.slice(0, mostInSight)}
        {(controls.length > mostInSight || hasTerms) && (
          <button
            type="button"
            class="button plain"
            aria-expanded={showsMore}
            onClick={() => setShowsMore(!showsMore)}
          >
            {words.more}
            <Icon name="next" />
          </button>
        )}
        {showsMore && controls.slice(mostInSight)}
      </div>
      {showsMore && hasTerms && <p class="small">{say.coach.review.terms}</p>}
    </>
  );
}
