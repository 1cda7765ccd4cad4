import { useMemo, useState } from "preact/hooks";
import { present } from "../../../games/lists.ts";
import type { Action, SkipReason } from "../../../games/minesweeper/actions.ts";
import { cellAt, cellName, middleOf } from "../../../games/minesweeper/grid.ts";
import {
  currentMarks,
  flagsAgainst,
  type HintKind,
  type HintMarks,
  hintKindOf,
  temporaryMarks,
} from "../../../games/minesweeper/hint-marks.ts";
import { isDaily, isRanked, isTeam, playAgainStarts } from "../../../games/minesweeper/modes.ts";
import { skipsText } from "../../../i18n/wording/minesweeper/board.ts";
import { hintsLeftText, hintText } from "../../../i18n/wording/minesweeper/hints.ts";
import type { MinesweeperAnswers } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";
import type { PageBoard } from "./shown.ts";
import { start } from "./starting.ts";

/** What is said under the board. */
interface Note {
  readonly id: string;
  readonly text: string;
  readonly hint?: HintMarks;
}

export interface BoardActions {
  readonly note: Note | null;
  click(action: Action): void;
  hint(): unknown;
  restart(): unknown;
  playAgain(): unknown;
  practise(): unknown;
  giveUp(): void;
}

/** Skips that get a note. The other reasons are plain from the board, and frequent for a quick player. */
const worthSaying: readonly SkipReason[] = ["no-flags-left", "not-adjacent", "too-many-flags"];

/** A safe hint's cell opens and its proven mines are flagged, whatever a tap does elsewhere, as in chat. */
function asHinted(
  { verb, cell }: Action,
  hint: HintMarks | undefined,
): Action & { readonly follows?: HintKind } {
  if (!hint || (verb !== "open" && verb !== "flag")) return { verb, cell };
  const follows = hintKindOf(hint);
  if (hint.mines.includes(cell)) return { verb: "flag", cell, follows };
  if (cell === hint.cell && (follows === "safe" || verb === "open")) return { verb: "open", cell, follows };
  return { verb, cell };
}

/** `faces` has the flags that are still on their way, as one of those can withdraw a hint too. */
export function useBoardActions(game: PageBoard, faces: string): BoardActions {
  const page = usePage();
  const { say, ask, tell } = page;
  const { id, view, facts } = game;
  const { board, actions: seen } = view;
  const { confirm, menu, notices } = say.minesweeper;
  const [note, setNote] = useState<Note | null>(null);

  function showEvents([event]: MinesweeperAnswers["click"] = []): void {
    const latest = (page.latest() as PageBoard | null)?.view ?? view;
    if (event?.type === "hint") {
      const { hint, lifted, marks } = event;
      setNote({ id, text: hintText(board, hint, lifted, say, { hintsLeft: latest.hintsLeft }), hint: marks });
    } else if (event?.type === "free-hint") {
      const cell = cellAt(board, middleOf(board));
      setNote({
        id,
        text: say.minesweeper.hint.beforeStart(cellName(board, cell)),
        hint: temporaryMarks(cell, latest),
      });
    } else if (event?.type === "no-hints-left") tell(say.coach.hints.noneLeft(event.most));
    else if (event?.type === "hint-withdrawn") setNote({ id, text: say.coach.hints.notPlayed });
    else if (event?.type === "skipped" && event.skips.some(({ reason }) => worthSaying.includes(reason)))
      setNote({ id, text: skipsText(board, event.skips, say) });
    else if (event?.type === "hit")
      setNote({ id, text: say.minesweeperPage.hit(cellName(board, event.cell)) });
    else if (event?.type === "stale") tell(notices.movedOn);
    else setNote((old) => (old?.hint ? old : null));
  }

  const askForHint = (): Promise<void> => ask("minesweeper/hint", { id }).then(showEvents);
  const practise = (): Promise<unknown> => ask("minesweeper/practise", { id });
  async function playAgain(): Promise<unknown> {
    const next = playAgainStarts(view);
    if (next === "rematch")
      return (await ask("common/rematch", { game: game.game, id })) !== undefined && page.showGame();
    if (next === "same-board") return practise();
    if (isDaily(view)) tell(say.minesweeper.daily.soloInstead);
    return start(page, { after: id });
  }
  async function restart(on: PageBoard, isConfirmed = false): Promise<unknown> {
    if (on.facts.may?.restart !== "free" && !isConfirmed) {
      const text = say.minesweeperPage.streakAtStake(on.facts.streak?.current ?? 0);
      const onYes = (): unknown => restart(on, true);
      return page.confirm({ title: confirm.restart, text, yes: confirm.yes.restart, onYes });
    }
    const [event] = (await ask("minesweeper/restart", { id, seen: on.view.actions })) ?? [];
    if (event?.type === "finished") return playAgain();
    if (event?.type !== "stale") return;
    // A quick player's last click was still on its way, so the board is judged again as it is now.
    return isConfirmed ? tell(notices.movedOn) : restart(page.latest() as PageBoard);
  }
  const current = useMemo((): Note | null => {
    if (note?.id !== id || view.result) return null;
    if (!note.hint) return note;
    const screen = { ...view, board: { ...board, faces } };
    const hint = currentMarks(note.hint, screen);
    if (hint) return { ...note, hint };
    return flagsAgainst(note.hint, screen).length > 0 ? { id, text: say.coach.hints.withdrawn } : null;
  }, [note, id, view, faces, say]);

  return {
    note: current,
    click: (action) =>
      void ask("minesweeper/click", { id, seen, ...asHinted(action, current?.hint) }).then(showEvents),
    hint() {
      if (facts.may?.hint !== "confirm") return askForHint();
      const cost = isRanked(view) ? `${menu.hint.description}.` : say.minesweeperPage.hint.inRace;
      const text = present([cost, hintsLeftText(view, say)]).join(" ");
      const { question: title, yes } = say.page.hint;
      return page.confirm({ title, text, yes, onYes: askForHint });
    },
    restart: () => restart(game),
    practise,
    playAgain,
    giveUp() {
      const kind = isTeam(view) ? "end" : "giveUp";
      page.confirm({
        title: confirm[kind],
        text: facts.may?.leavingLoses ? confirm.costs : undefined,
        yes: confirm.yes[kind],
        onYes: () => ask("minesweeper/giveUp", { id, seen }).then(showEvents),
      });
    },
  };
}
