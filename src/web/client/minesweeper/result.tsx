import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { endingText } from "../../../commands/minesweeper/screens/cause.ts";
import { heldText, newRecordText, whyUnranked } from "../../../commands/minesweeper/screens/standing.ts";
import { present } from "../../../games/lists.ts";
import { isRepeatMode } from "../../../games/minesweeper/modes.ts";
import type { Result as BoardResult } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { usePage } from "../context.ts";
import { NewAchievements } from "../ui/achievements.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Leaders } from "../ui/leaders.tsx";
import { Link } from "../ui/link.tsx";
import { Prose } from "../ui/prose.tsx";
import type { BoardActions } from "./actions.ts";
import { Credits, Standings } from "./company.tsx";
import { Figures } from "./figures.tsx";
import { Scores } from "./scores.tsx";
import { type BoardSession, isOwn } from "./shown.ts";
import { modeTitle, termsLine } from "./wording.ts";

/** Only a win that is stored for this player reads as a victory. A board that is played again stores none. */
function headingOf({ results, seat, view }: BoardSession, { how }: BoardResult, say: Sentences): string {
  if (how !== "won") return say.common.gameOver;
  return isRepeatMode(view.mode) || results.some((it) => it.seat === seat && it.won)
    ? say.common.victory
    : say.minesweeper.result.cleared;
}

function remarksOn(game: BoardSession, result: BoardResult, say: Sentences): string[] {
  const { view, seat } = game;
  const words = say.minesweeper.result;
  const place = view.racers.findIndex((racer) => racer.seat === seat) + 1;
  return present([
    view.mode === "race" && !view.isOver && words.raceGoesOn,
    view.isHeld && heldText(view, say),
    view.isOver &&
      result.how === "won" &&
      !view.isHeld &&
      place > 0 &&
      words.place(place, view.racers.length),
    result.timeInDoubt && result.how === "won" && words.clockJumped,
    view.mayNeedGuess && result.how !== "won" && say.minesweeper.board.mayNeedGuess,
    isRepeatMode(view.mode) && say.coach.sameBoard.unranked,
    view.isSealed && say.minesweeper.daily.sealed,
    isOwn(game) && whyUnranked(view, result, say),
  ]);
}

interface Props {
  readonly game: BoardSession;
  readonly result: BoardResult;
  readonly actions: Pick<BoardActions, "playAgain" | "practise">;
}

export function Result({ game, result, actions }: Props): VNode {
  const { say } = usePage();
  const { view, facts } = game;
  const words = say.minesweeper.result;
  const own = game.results.find(({ seat }) => seat === game.seat);
  const record = isOwn(game) && newRecordText(own?.records, facts.serverRecords, say);
  const streakText = view.mode === "daily" ? words.dayStreak : say.minesweeper.board.streak;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not a button, which a key that was meant for the board would press.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <section class={`card stack result ${result.how === "won" ? "won" : "lost"}`}>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {result.how === "won" ? <Icon name="trophy" /> : <span class="icon hit-art" />}
            {headingOf(game, result, say)}
          </h2>
          <p>{endingText(view, result, say)}</p>
        </div>
        <Figures view={view} result={result} />
        {record && <p class="record">{record}</p>}
        <div class="buttons">
          {view.mode !== "daily" && view.isOver && (
            <Button kind="primary" onClick={actions.playAgain}>
              {say.common.playAgain}
            </Button>
          )}
          <Link class={view.mode === "daily" ? "button primary" : "button"} to={{ game: game.game }}>
            {words.newGame}
          </Link>
        </div>
        <WaysBack game={game} onPractise={actions.practise} />
        <NewAchievements result={own} words={say.minesweeperAchievements} />
        {own?.streak && <p>{streakText(own.streak.current, own.streak.best)}</p>}
        {remarksOn(game, result, say).map((text) => (
          <p>
            <Prose text={text} />
          </p>
        ))}
        <p class="small">
          {modeTitle(view, say)} · {termsLine(view, say)}
        </p>
      </section>
      {!isOwn(game) && (
        <section class="card stack">
          <h2>{say.minesweeperPage.players}</h2>
          {view.mode === "race" ? <Standings game={game} /> : <Credits game={game} />}
        </section>
      )}
      {view.mode === "daily" && (
        <section class="card stack">
          <h2>{words.bestToday}</h2>
          <Leaders entries={facts.leaders.time ?? []} format={say.format.duration} />
        </section>
      )}
      <Scores isLive={Boolean(view.isLive)} />
    </>
  );
}

function WaysBack({
  game: session,
  onPractise,
}: {
  readonly game: BoardSession;
  onPractise(): unknown;
}): VNode | null {
  const { say } = usePage();
  const { game, id, view, facts } = session;
  if (!view.isOver || view.startedAt === null || view.isSealed) return null;
  return (
    <div class="buttons">
      <Link class="button" to={{ game, page: "review", id }}>
        <Icon name="review" />
        {say.minesweeper.result.review}
      </Link>
      <Link class="button" to={{ game, page: "replay", id }}>
        <Icon name="play" />
        {say.minesweeperPage.replay.title}
      </Link>
      {facts.mayRepeat && !isRepeatMode(view.mode) && (
        <Button icon="restart" onClick={onPractise}>
          {say.coach.sameBoard.practise}
        </Button>
      )}
    </div>
  );
}
