import type { VNode } from "preact";
import { paceOf } from "../../../commands/minesweeper/screens/standing.ts";
import { present } from "../../../games/lists.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import { usePage } from "../context.ts";

/** A finished board's time, score, 3BV and efficiency, and what those mean. */
export function Figures({
  view,
  result,
}: {
  readonly view: MinesweeperView;
  readonly result: Result;
}): VNode | null {
  const { say } = usePage();
  const { format } = say;
  const words = say.minesweeperPage.figures;
  const { durationMs, score, threeBV, solvedThreeBV } = result;
  if (durationMs === null) return null;
  const { speed, efficiency } = paceOf(view, result);
  const isKnown = threeBV > 0;
  const figures = present<readonly [string, string]>([
    [say.minesweeper.result.time, format.duration(durationMs)],
    score !== null && [say.minesweeper.result.score, format.number(score)],
    isKnown && ["3BV", solvedThreeBV === threeBV ? `${threeBV}` : `${solvedThreeBV}/${threeBV}`],
    isKnown && ["3BV/s", format.number(speed, 2)],
    isKnown && [words.efficiency, format.percent(efficiency)],
    [words.moves, format.number(view.actions)],
  ]);
  return (
    <>
      <dl class="figure-grid">
        {figures.map(([name, value]) => (
          <div>
            <dt class="small">{name}</dt>
            <dd class="figures">{value}</dd>
          </div>
        ))}
      </dl>
      <details class="small">
        <summary>{words.question}</summary>
        {say.coach.review.terms}
      </details>
    </>
  );
}
