import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { flagsLeft } from "../../../games/minesweeper/actions.ts";
import { isOwn, isTeam } from "../../../games/minesweeper/modes.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { tilesOf } from "../../../render/minesweeper/overlays.ts";
import { usePage, useUnanswered } from "../context.ts";
import { shortcutKey } from "../keys.ts";
import { About } from "./about.tsx";
import { useBoardActions } from "./actions.ts";
import { BoardNote, StatusBar, type TapMode, Toolbar } from "./bars.tsx";
import { Field } from "./field/index.tsx";
import type { FieldScene } from "./field/minefield.ts";
import type { Zoom } from "./field/zoom.ts";
import { OtherGames } from "./other-games.tsx";
import { OtherPlayers } from "./other-players.tsx";
import { withPending } from "./pending.ts";
import { Result } from "./result.tsx";
import type { PageBoard } from "./shown.ts";
import { useBoardSounds } from "./sounds.ts";
import { Strip } from "./strip.tsx";
import { useTeamColours } from "./team-colours.ts";
import { cellsNamedIn, tileText } from "./wording.ts";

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

/** Keys that work anywhere on the page, but in a dialog. */
function useShortcuts(shortcuts: Readonly<Record<string, (() => unknown) | false>>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = latest.current[shortcutKey(event) ?? ""];
      if (!action || event.repeat || document.querySelector("dialog")) return;
      // Firefox can be set to start a search at any letter.
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** A board in play or at its end. It stays in place over a restart. */
export function Board({ game }: { readonly game: PageBoard }): VNode {
  const { say } = usePage();
  const { id, view } = game;
  const { result } = view;
  const [chosen, setChosen] = useState<{ readonly id: string; readonly mode: TapMode } | null>(null);
  const [joinable, setJoinable] = useState(0);
  const zoom = useRef<Zoom>(null);
  const clicks = useUnanswered("minesweeper/click").filter((click) => click.id === id && !result);
  const { faces, waiting } = withPending(view.board, clicks);
  const actions = useBoardActions(game, faces);
  const hint = actions.note?.hint;
  const noteText = actions.note?.text ?? "";
  const tapMode = chosen?.id === id ? chosen.mode : usualTapMode(view);
  const newBoard = result
    ? !game.event && actions.playAgain
    : Boolean(game.facts.may?.restart) && actions.restart;
  // On a phone, the button that brought this board was below it.
  useLayoutEffect(() => void scrollTo(0, 0), [id]);
  useBoardSounds(game, faces);
  useShortcuts({ n: isOwn(game) && newBoard, f2: isOwn(game) && newBoard, h: !result && actions.hint });

  const colours = useTeamColours(game, faces);
  const tiles = useMemo(() => {
    // The last cell is marked only in a team or at the end, as a lone player knows where they clicked.
    const lastCell = result || isTeam(view) ? view.board.lastCell : null;
    return tilesOf({ ...view.board, faces, lastCell }, { hint });
  }, [view, faces, hint]);
  const scene = useMemo(
    (): FieldScene => ({
      faces,
      tiles,
      waiting,
      colours,
      named: cellsNamedIn(noteText),
      describe: (tile) => tileText(tile, say),
    }),
    [tiles, [...waiting].join(), noteText, say],
  );

  return (
    <main
      class={result ? `board-page finished ${result.how}` : "board-page"}
      style={{ "--columns": view.board.width, "--rows": view.board.height }}
    >
      <h1 class="unseen">{say.minesweeper.title}</h1>
      <div class="board-area">
        <Strip game={game} joinable={joinable} />
        <StatusBar
          game={game}
          flags={result ? view.flagsLeft : flagsLeft(view.board.mines, faces)}
          onRestart={isOwn(game) && newBoard}
        />
        {!isOwn(game) && <OtherPlayers game={game} />}
        <Field
          boardId={id}
          label={say.minesweeperPage.field(sizeTitle(view.board, say))}
          size={view.board}
          scene={scene}
          primary={tapMode}
          pointAt={hint?.cell}
          isOverview={result !== null}
          zoom={zoom}
          remembersZoom
          onAction={result ? undefined : actions.click}
        />
        <BoardNote key={`${id} ${!result}`} text={result ? "" : noteText || standingNote(view, say)} />
        {!result && (
          <Toolbar
            tapMode={tapMode}
            hintsLeft={view.hintsLeft}
            onTapMode={(mode) => setChosen({ id, mode })}
            onHint={game.facts.may?.hint ? actions.hint : undefined}
            onZoom={(factor) => zoom.current?.by(factor)}
          />
        )}
      </div>
      <div class="board-side">
        {isOwn(game) && view.startedAt === null && !result && (
          <OtherGames key={id} rules={() => view.rules} onJoinable={setJoinable} />
        )}
        {result ? (
          <Result key={id} game={game} result={result} actions={actions} />
        ) : (
          <About game={game} onGiveUp={actions.giveUp} />
        )}
      </div>
    </main>
  );
}
