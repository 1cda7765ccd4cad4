import type { VNode } from "preact";
import { present } from "../../../games/lists.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import { paceOf } from "../../../i18n/wording/minesweeper/result.ts";
import type { ShownTimes } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";

interface Props {
  readonly view: MinesweeperView;
  readonly result: Result;
  readonly times?: ShownTimes;
}

/** A win's time, its gap to the player's best, their place and their pace. A loss has only its time. */
export function Figures({ view, result, times }: Props): VNode | null {
  const { say } = usePage();
  const { format } = say;
  const words = say.minesweeperPage.figures;
  const { durationMs, score, threeBV } = result;
  if (durationMs === null) return null;
  if (result.how !== "won")
    return <p class="figures">{`${say.minesweeper.result.time} ${format.preciseDuration(durationMs)}`}</p>;

  const { speed, efficiency } = paceOf(view, result);
  const figures = present<readonly [string, string]>([
    score !== null && [say.minesweeper.result.score, format.number(score)],
    ["3BV", format.number(threeBV)],
    ["3BV/s", format.number(speed, 2)],
    [words.efficiency, format.percent(efficiency)],
  ]);
  const { gapMs = null, place = null } = times ?? {};
  return (
    <>
      <div class="winning-time">
        <b class="figures">{format.preciseDuration(durationMs)}</b>
        <div class="small figures">
          {gapMs !== null && <p class={gapMs < 0 ? "ahead" : undefined}>{words.gap(gapMs)}</p>}
          {place && <p>{words.place(place.rank, place.playerCount)}</p>}
        </div>
      </div>
      <dl class="figure-grid">
        {figures.map(([name, value]) => (
          <div>
            <dt class="small">{name}</dt>
            <dd class="figures">{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
