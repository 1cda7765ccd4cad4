import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, usePage } from "../context.ts";
import { Choice } from "../ui/choice.tsx";
import { PagedLeaders } from "../ui/leaders.tsx";

/** The server's winning games in order of score. It begins at the list that a game is on, if it is given one. */
export function Scores({ isLive = true }: { readonly isLive?: boolean }): VNode {
  const { say } = usePage();
  const [wanted, setWanted] = useState({ page: 0, playedIn: isLive ? ("live" as const) : ("chat" as const) });
  const scores = useAnswer("minesweeper/scores", wanted);
  return (
    <section class="card stack scores">
      <h2>{say.minesweeper.result.bestScores}</h2>
      <Choice
        label={say.minesweeperPage.playedIn}
        labels={say.play.controls}
        value={wanted.playedIn}
        onChoose={(playedIn) => setWanted({ page: 0, playedIn })}
      />
      {scores && <PagedLeaders scores={scores} onTurn={(page) => setWanted({ ...wanted, page })} />}
    </section>
  );
}
