import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, usePage } from "../context.ts";
import { Leaders, Pager } from "../ui/leaders.tsx";

/** The server's winning games in order of score. */
export function Scores(): VNode {
  const { say } = usePage();
  const [page, setPage] = useState(0);
  const scores = useAnswer("minesweeper/scores", { page });
  return (
    <section class="card stack scores">
      <h2>{say.minesweeper.result.bestScores}</h2>
      {scores && <Leaders entries={scores.entries} format={say.format.number} />}
      {scores && <Pager page={scores.page} pageCount={scores.pageCount} onTurn={setPage} />}
    </section>
  );
}
