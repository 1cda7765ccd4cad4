import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isDaily, isRanked } from "../../../games/minesweeper/modes.ts";
import { dot } from "../../../i18n/formats.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import type { ShownTimes } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";
import { Leaders } from "../leaderboards/leaders.tsx";
import type { PageBoard } from "./shown.ts";

/** What the player's own finished game compares with. Undefined until the answer, and in a mode with no ranking. */
export function useTimes({ id, seat, view }: PageBoard): ShownTimes | undefined {
  const { ask } = usePage();
  const [times, setTimes] = useState<ShownTimes>();
  useEffect(() => {
    if (isRanked(view) && seat !== null) ask("minesweeper/times", { id }).then(setTimes);
  }, [id]);
  return times;
}

export function Times({
  game: { view },
  times,
}: {
  readonly game: PageBoard;
  readonly times: ShownTimes;
}): VNode | null {
  const { say } = usePage();
  const words = say.minesweeperPage.times;
  if (times.entries.length === 0) return null;
  const kind = [say.minesweeper.kinds[view.rules.kind], say.play.controls[view.isLive ? "live" : "chat"]];
  return (
    <section class="card stack times">
      {isDaily(view) ? (
        <h2>{say.minesweeper.result.bestToday}</h2>
      ) : (
        <div>
          <h2>{times.areOwn ? words.own : words.best}</h2>
          <p class="small">{[sizeTitle(view.board, say), ...(times.areOwn ? [] : kind)].join(dot)}</p>
        </div>
      )}
      <Leaders entries={times.entries} format={say.format.preciseDuration} />
    </section>
  );
}
