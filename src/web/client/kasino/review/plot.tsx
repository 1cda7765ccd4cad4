import type { VNode } from "preact";
import type { MatchReview } from "../../../../games/kasino/review/review.ts";
import { usePage } from "../../context.ts";

interface Props {
  readonly review: MatchReview;
  /** 1 or 0 if the match was played to its end. */
  readonly end: number | null;
}

/** The chance of winning, move by move, with a numbered mark on each noted move. */
export function Plot({ review: { chances, notes }, end }: Props): VNode {
  const { say } = usePage();
  const { percent } = say.format;
  const words = say.kasinoReview;
  const shares = [...chances.map(({ chance }) => chance), ...(end === null ? [] : [end])];
  const x = (place: number): number => (100 * place) / Math.max(1, shares.length - 1);
  const points = shares.map((share, place) => `${x(place)},${100 - 100 * share}`).join(" ");
  const rounds = [...new Set(chances.map(({ round }) => round))];
  const spoken = rounds.map(
    (round) => `${words.round(round)}: ${percent(chances.findLast((it) => it.round === round)?.chance ?? 0)}`,
  );
  return (
    <div class="chances" role="img" aria-label={`${words.plot} ${spoken.join(", ")}`}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} ${x(shares.length - 1)},100`} />
        <path d="M0 50H100" />
        <polyline points={points} />
      </svg>
      {[1, 0.5, 0].map((share) => (
        <span class="small share" style={{ top: `${100 - 100 * share}%` }}>
          {percent(share)}
        </span>
      ))}
      {rounds.map((round) => (
        <span class="small round" style={{ left: `${x(chances.findIndex((it) => it.round === round))}%` }}>
          <span>{round === 1 ? words.round(round) : round}</span>
        </span>
      ))}
      {notes.map(({ round, move, chance }, rank) => (
        <b
          class="note-number"
          style={{
            left: `${x(chances.findIndex((it) => it.round === round && it.move === move))}%`,
            top: `${100 - 100 * chance}%`,
          }}
        >
          {rank + 1}
        </b>
      ))}
    </div>
  );
}
