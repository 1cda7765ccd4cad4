import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { modeOf } from "../../../games/minesweeper/modes.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Icon } from "../ui/icon.tsx";
import { Prose } from "../ui/prose.tsx";
import { Clock } from "./clock.tsx";
import type { PageBoard } from "./shown.ts";

interface StatusProps {
  readonly game: PageBoard;
  readonly flags: number;
  readonly onRestart: (() => unknown) | false;
}

export function StatusBar({ game: { view, facts, results }, flags, onRestart }: StatusProps): VNode {
  const { say } = usePage();
  const words = say.minesweeper.board;
  const streak = facts.streak ?? (onRestart ? results[0]?.streak : null);
  const counter = (icon: VNode, value: number, text: string): VNode => (
    <span class="counter" role="img" aria-label={text} title={text}>
      {icon}
      {value}
    </span>
  );
  return (
    <div class="card status-bar">
      <span class="counters">
        {counter(<span class="icon flag-art" />, flags, words.flagsLeft(flags))}
        {streak &&
          counter(<Icon name="streak" />, streak.current, say.common.streak(streak.current, streak.best))}
        {modeOf(view).lives > 1 && counter(<Icon name="heart" />, view.lives, words.lives(view.lives))}
      </span>
      {onRestart ? (
        <Button icon="restart" label={say.minesweeper.menu.restart.label} onClick={onRestart} />
      ) : (
        <span />
      )}
      <span class="clock">
        <Clock view={view} />
        {view.endsAt !== null && !view.result && (
          <span class="small">
            <Countdown to={view.endsAt} words={say.minesweeperPage.timeLeft} />
          </span>
        )}
      </span>
    </div>
  );
}

/** It keeps the room that a long hint took, or the board would jump under the click that follows the hint. */
export function BoardNote({ text }: { readonly text: string }): VNode {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text && note.current)
      note.current.style.minHeight = `${note.current.getBoundingClientRect().height}px`;
  }, [text]);
  return (
    <p ref={note} class="board-note" role="status">
      {text && <Prose text={text} />}
    </p>
  );
}

export type TapMode = "open" | "flag";

interface ToolbarProps {
  readonly tapMode: TapMode;
  /** Null where hints have no limit. */
  readonly hintsLeft: number | null;
  onTapMode(mode: TapMode): void;
  /** Left out in a mode that has no hints. */
  readonly onHint: (() => unknown) | undefined;
  onZoom(factor: number): void;
}

const zoomStep = 1.25;

export function Toolbar({ tapMode, hintsLeft, onTapMode, onHint, onZoom }: ToolbarProps): VNode {
  const { say } = usePage();
  const words = say.minesweeperPage;
  return (
    <div class="toolbar">
      <fieldset class="segments" aria-label={words.tapMode}>
        {(["open", "flag"] as const).map((mode) => (
          <button type="button" class={mode} aria-pressed={mode === tapMode} onClick={() => onTapMode(mode)}>
            <Icon name={mode} />
            {say.minesweeper.board[mode]}
          </button>
        ))}
      </fieldset>
      {onHint && (
        <Button icon="hint" label={say.minesweeper.menu.hint.label} onClick={onHint}>
          {hintsLeft !== null && <span class="hints-left" data-count={hintsLeft} />}
        </Button>
      )}
      <Button icon="zoom-out" label={words.zoomOut} onClick={() => onZoom(1 / zoomStep)} />
      <Button icon="zoom-in" label={words.zoomIn} onClick={() => onZoom(zoomStep)} />
    </div>
  );
}
