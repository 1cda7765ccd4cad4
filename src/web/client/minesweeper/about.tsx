import type { VNode } from "preact";
import { isOwn, isTeam } from "../../../games/minesweeper/modes.ts";
import { limitText } from "../../../i18n/wording/minesweeper/board.ts";
import { streakText } from "../../../i18n/wording/minesweeper/result.ts";
import { usePage } from "../context.ts";
import { GameGuests } from "../guests/invite.tsx";
import { Button } from "../ui/button.tsx";
import type { PageBoard } from "./shown.ts";
import { termsLine } from "./wording.ts";

/** Beside a board in play: what game it is, and how it is played. */
export function About({ game, onGiveUp }: { readonly game: PageBoard; onGiveUp(): void }): VNode {
  const { say } = usePage();
  const { view, facts } = game;
  const { board, menu } = say.minesweeper;
  const { controls } = say.minesweeperPage;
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
        <p class="small">{termsLine(view, say)}</p>
        {view.rules.timeLimit !== null && view.startedAt === null && (
          <p>{board.timeLimit(limitText(view.rules.timeLimit))}</p>
        )}
        {facts.streak && facts.streak.best > 0 && <p>{streakText(view, facts.streak, say)}</p>}
        {view.assisted && <p>{say.common.assisted}</p>}
        <GameGuests game={game} />
        {facts.may?.giveUp && (view.startedAt !== null || !isOwn(game)) && (
          <Button onClick={onGiveUp}>{menu[isTeam(view) ? "end" : "giveUp"].label}</Button>
        )}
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
