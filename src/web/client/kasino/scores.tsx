import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Variant } from "../../../games/kasino/house-rules.ts";
import type { Level } from "../../../games/kasino/types.ts";
import { useAnswer, usePage } from "../context.ts";
import { Choice } from "../ui/choice.tsx";
import { PagedLeaders } from "../ui/leaders.tsx";

interface Props {
  readonly variant: Variant;
  /** Those shown at first. */
  readonly ranking?: "wins" | "streak" | "rating";
  readonly level?: Level;
}

export function Scores({
  variant,
  ranking: firstRanking = "wins",
  level: firstLevel = "normal",
}: Props): VNode {
  const { say } = usePage();
  const [board, setBoard] = useState({ ranking: firstRanking, level: firstLevel, page: 0 });
  const scores = useAnswer("kasino/scores", { ...board, variant });
  const { wins, streak, rating } = say.leaderboard.rankings;
  const isRating = board.ranking === "rating";
  return (
    <section class="card stack">
      <h2>
        {say.kasinoPage.highScores}
        {variant === "laisto" && !isRating && ` · ${say.kasino.variants.laisto}`}
      </h2>
      <Choice
        label={say.kasinoPage.ranking}
        labels={{ wins, streak, rating }}
        value={board.ranking}
        onChoose={(ranking) => setBoard({ ...board, ranking, page: 0 })}
      />
      {!isRating && (
        <Choice
          label={say.kasinoPage.level}
          labels={say.kasino.levels}
          value={board.level}
          onChoose={(level) => setBoard({ ...board, level, page: 0 })}
        />
      )}
      {scores && <PagedLeaders scores={scores} onTurn={(page) => setBoard({ ...board, page })} />}
    </section>
  );
}
