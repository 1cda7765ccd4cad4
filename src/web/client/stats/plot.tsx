import type { VNode } from "preact";
import { usePage } from "../context.ts";

interface Props {
  readonly title: string;
  /** The oldest first. There is at least one. */
  readonly values: readonly number[];
  best(...values: number[]): number;
  format(value: number): string;
}

const [width, height, margin] = [300, 80, 6];

/** A line through some wins, with the best one marked. Its caption gives the figures, and stands alone for one win. */
export function Plot({ title, values, best, format }: Props): VNode {
  const { say } = usePage();
  const [lowest, highest, record] = [Math.min(...values), Math.max(...values), best(...values)];
  const spots = values.map((value, at) => ({
    cx: margin + (width - 2 * margin) * (at / (values.length - 1)),
    cy: margin + (height - 2 * margin) * (highest === lowest ? 0.5 : (highest - value) / (highest - lowest)),
  }));
  return (
    <figure class="trend">
      <figcaption>
        <b>{title}</b>
        <span class="small">{say.stats.page.trend(format(record), format(values.at(-1) ?? record))}</span>
      </figcaption>
      {values.length > 1 && (
        <>
          <div class="small figures" aria-hidden="true">
            <span>{format(highest)}</span>
            {highest > lowest && <span>{format(lowest)}</span>}
          </div>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <polyline points={spots.map(({ cx, cy }) => `${cx},${cy}`).join(" ")} />
            {spots.map((spot, at) => (
              <circle
                {...spot}
                r={values[at] === record ? 5 : 2.5}
                class={values[at] === record ? "best" : undefined}
              />
            ))}
          </svg>
        </>
      )}
    </figure>
  );
}
