import type { VNode } from "preact";
import { isOwn, isRace } from "../../../games/minesweeper/modes.ts";
import type { Result as BoardResult } from "../../../games/minesweeper/view.ts";
import { endingText } from "../../../i18n/wording/minesweeper/ending.ts";
import {
  newRecordText,
  resultHeading,
  resultRemarks,
  streakText,
} from "../../../i18n/wording/minesweeper/result.ts";
import { NewAchievements } from "../achievements/index.tsx";
import { usePage } from "../context.ts";
import { RematchOffer } from "../notices/index.tsx";
import { FocusedHeading } from "../ui/focused-heading.tsx";
import { Icon } from "../ui/icon.tsx";
import { Prose } from "../ui/prose.tsx";
import type { BoardActions } from "./actions.ts";
import { Figures } from "./figures.tsx";
import { Credits, Standings } from "./other-players.tsx";
import { ResultControls } from "./result-controls.tsx";
import type { PageBoard } from "./shown.ts";
import { Times, useTimes } from "./times.tsx";

interface Props {
  readonly game: PageBoard;
  readonly result: BoardResult;
  readonly actions: Pick<BoardActions, "playAgain" | "practise">;
}

export function Result({ game, result, actions }: Props): VNode {
  const { say } = usePage();
  const { view, facts } = game;
  const times = useTimes(game);
  const own = game.results.find(({ seat }) => seat === game.seat);
  const record = isOwn(game) && newRecordText(own?.records, facts.serverRecords, say);
  const streak = streakText(view, own?.streak, say);

  return (
    <>
      <section class={`card stack result ${result.how === "won" ? "won" : "lost"}`}>
        <div>
          <FocusedHeading>
            {result.how === "won" ? <Icon name="trophy" /> : <span class="icon hit-art" />}
            {resultHeading(view, own?.won === true, say).text}
          </FocusedHeading>
          {result.how !== "won" && <p>{endingText(view, result, say)}</p>}
        </div>
        <Figures view={view} result={result} times={times} />
        {record && <p class="record">{record}</p>}
        <RematchOffer game={game} />
        <ResultControls game={game} actions={actions} />
        <NewAchievements result={own} words={say.minesweeperAchievements} />
        {streak && <p>{streak}</p>}
        {resultRemarks(view, result, { seat: game.seat, own: game.results[0] }, say).map(({ text }) => (
          <p>
            <Prose text={text} />
          </p>
        ))}
      </section>
      {!isOwn(game) && (
        <section class="card stack">
          <h2>{say.minesweeperPage.players}</h2>
          {isRace(view) ? <Standings game={game} /> : <Credits game={game} />}
        </section>
      )}
      {times && <Times game={game} times={times} />}
    </>
  );
}
