import type { VNode } from "preact";
import { limitText } from "../../../commands/minesweeper/screens/wording.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import type { BoardSession } from "./shown.ts";
import { modeTitle, termsLine } from "./wording.ts";

/** Beside a board in play: what game it is, and how it is played. */
export function About({ game, onGiveUp }: { readonly game: BoardSession; onGiveUp(): void }): VNode {
  const { say } = usePage();
  const { view, facts } = game;
  const { board, menu, result } = say.minesweeper;
  const { controls } = say.minesweeperPage;
  const streakText = view.mode === "daily" ? result.dayStreak : board.streak;
  const list = (kind: string, lines: readonly (readonly string[])[]): VNode => (
    <dl class={`how-to ${kind}`}>
      {lines.map(([how = "", what]) => (
        <div>
          <dt>{kind === "keys" ? how.split(" ").map((key) => <kbd>{key}</kbd>) : how}</dt>
          <dd>{what}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <>
      <section class="card stack">
        <div>
          <h2>{modeTitle(view, say)}</h2>
          <p class="small">{termsLine(view, say)}</p>
        </div>
        {view.rules.timeLimit !== null && view.startedAt === null && (
          <p>{board.timeLimit(limitText(view.rules.timeLimit))}</p>
        )}
        {facts.streak && <p>{streakText(facts.streak.current, facts.streak.best)}</p>}
        {view.assisted && <p>{board.assisted}</p>}
        <div class="buttons">
          <Link class="button" to={{ game: game.game }}>
            {result.newGame}
          </Link>
          {view.mode !== "coop" && <Button onClick={onGiveUp}>{menu.giveUp.label}</Button>}
          {view.mode === "coop" && game.seat === 0 && <Button onClick={onGiveUp}>{menu.end.label}</Button>}
        </div>
      </section>
      <section class="card stack">
        <h2>{controls.title}</h2>
        {list("mouse", controls.mouse)}
        {list("touch", controls.touch)}
        {list("keys", controls.keys)}
      </section>
    </>
  );
}
