import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { sizeTitle } from "../../../commands/minesweeper/screens/wording.ts";
import { flagsLeft } from "../../../games/minesweeper/actions.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { tilesOf } from "../../../render/minesweeper/marks.ts";
import { usePage, useUnanswered } from "../context.ts";
import { Confirm, type Question } from "../ui/dialog.tsx";
import { About } from "./about.tsx";
import { useBoardActions } from "./actions.ts";
import { BoardNote, StatusBar, type TapMode, Toolbar } from "./bars.tsx";
import { Company } from "./company.tsx";
import { Field } from "./field/index.tsx";
import type { Scene } from "./field/minefield.ts";
import type { Zoom } from "./field/zoom.ts";
import { withPending } from "./pending.ts";
import { Result } from "./result.tsx";
import { type BoardSession, isOwn } from "./shown.ts";
import { useTeamColours } from "./team-colours.ts";
import { tileText } from "./wording.ts";

/** What stands under the board while nothing else is said. */
function standingNote(view: MinesweeperView, say: Sentences): string {
  const words = say.minesweeper.board;
  if (view.startedAt === null) return words.firstOpen;
  if (view.hasWrongFlag) return words.wrongFlag;
  return view.mayNeedGuess ? words.mayNeedGuess : "";
}

/** Under swift controls a finger mostly flags. A mouse has a button for each. */
function usualTapMode({ rules, startedAt }: MinesweeperView): TapMode {
  const isSwift = rules.controls === "swift" && startedAt !== null;
  return isSwift && matchMedia("(pointer: coarse)").matches ? "flag" : "open";
}

/** Letters that work anywhere on the page, but in a dialog. */
function useShortcuts(shortcuts: Readonly<Record<string, (() => unknown) | false>>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const press = ({ key, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const action = latest.current[key.toLowerCase()];
      if (action && !(repeat || altKey || ctrlKey || metaKey || document.querySelector("dialog"))) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** A board in play or at its end. It stays in place over a restart, and so keeps its zoom. */
export function Board({ game }: { readonly game: BoardSession }): VNode {
  const { say } = usePage();
  const { id, view } = game;
  const { result } = view;
  const [question, setQuestion] = useState<Question | null>(null);
  const [chosen, setChosen] = useState<{ readonly id: string; readonly mode: TapMode } | null>(null);
  const zoom = useRef<Zoom>(null);
  const actions = useBoardActions(game, setQuestion);
  const hint = actions.note?.hint;
  const tapMode = chosen?.id === id ? chosen.mode : usualTapMode(view);
  const mayRestart = view.mode === "solo" || view.mode === "practice";
  const newBoard = result ? actions.playAgain : mayRestart && actions.restart;
  useShortcuts({ n: isOwn(game) && newBoard, h: !result && actions.hint });

  const clicks = useUnanswered("minesweeper/click").filter((click) => click.id === id && !result);
  const { faces, waiting } = withPending(view.board, clicks);
  const colours = useTeamColours(game, faces);
  const tiles = useMemo(() => {
    // Alone, a player knows where they clicked last.
    const lastCell = result || view.mode === "coop" ? view.board.lastCell : null;
    return tilesOf({ ...view.board, faces, lastCell }, { hint });
  }, [view, faces, hint]);
  const scene = useMemo(
    (): Scene => ({ faces, tiles, waiting, colours, describe: (tile) => tileText(tile, say) }),
    [tiles, [...waiting].join(), say],
  );

  return (
    <main
      class={result ? `board-page finished ${result.how}` : "board-page"}
      style={{ "--columns": view.board.width, "--rows": view.board.height }}
    >
      <h1 class="unseen">{say.minesweeper.title}</h1>
      <div class="board-area">
        <StatusBar
          game={game}
          flags={result ? view.flagsLeft : flagsLeft(view.board.mines, faces)}
          onRestart={isOwn(game) && newBoard}
        />
        {!isOwn(game) && <Company game={game} />}
        <Field
          label={say.minesweeperPage.field(sizeTitle(view.board, say))}
          size={view.board}
          scene={scene}
          primary={tapMode}
          pointAt={hint?.cell}
          isOverview={result !== null}
          zoom={zoom}
          onAction={result ? undefined : actions.click}
        />
        <BoardNote
          key={`${id} ${!result}`}
          text={result ? "" : (actions.note?.text ?? standingNote(view, say))}
        />
        {!result && (
          <Toolbar
            tapMode={tapMode}
            onTapMode={(mode) => setChosen({ id, mode })}
            onHint={actions.hint}
            onZoom={(factor) => zoom.current?.by(factor)}
          />
        )}
      </div>
      <div class="board-side">
        {result ? (
          <Result key={id} game={game} result={result} actions={actions} />
        ) : (
          <About game={game} onGiveUp={actions.giveUp} />
        )}
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </main>
  );
}
