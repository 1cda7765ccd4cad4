import { useState } from "preact/hooks";
import { hintText } from "../../../commands/minesweeper/screens/explanation.ts";
import { skipsText } from "../../../commands/minesweeper/screens/wording.ts";
import type { Action, SkipReason } from "../../../games/minesweeper/actions.ts";
import { cellAt, cellName, middleOf } from "../../../games/minesweeper/grid.ts";
import { isPlayedAlone, isRepeatMode } from "../../../games/minesweeper/modes.ts";
import { pointedAt } from "../../../games/minesweeper/solver/explain.ts";
import type { BoardMarks } from "../../../render/minesweeper/marks.ts";
import type { MinesweeperAnswers } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";
import type { Question } from "../ui/dialog.tsx";
import { type BoardSession, isOwn } from "./shown.ts";
import { start } from "./starting.ts";

/** What is said under the board. */
interface Note {
  readonly id: string;
  readonly text: string;
  readonly hint?: BoardMarks["hint"];
  /** A hint is over when its cell no longer has this face. */
  readonly face?: string;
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

/** The others can be seen on the board, and come many times a game to a quick player. */
const worthSaying: readonly SkipReason[] = ["no-flags-left", "not-adjacent", "too-many-flags"];
/** Up to this many moves, a board with no streak at stake is restarted unasked. */
const fewMoves = 3;

export function useBoardActions(game: BoardSession, onQuestion: (question: Question) => void): BoardActions {
  const page = usePage();
  const { say, ask, tell } = page;
  const { id, view, facts } = game;
  const { board, actions: seen } = view;
  const { confirm, menu, notices } = say.minesweeper;
  const [note, setNote] = useState<Note | null>(null);

  function hear([event]: MinesweeperAnswers["click"] = []): void {
    const point = (text: string, hint: NonNullable<Note["hint"]>): void =>
      setNote({ id, text, hint, face: (page.latest() as BoardSession | null)?.view.board.faces[hint.cell] });
    if (event?.type === "hint") {
      const { hint, lifted } = event;
      point(hintText(board, hint, lifted, say), {
        ...hint,
        proof: hint.kind === "safe" ? pointedAt(hint) : [],
      });
    } else if (event?.type === "free-hint") {
      const cell = cellAt(board, middleOf(board));
      point(say.minesweeper.hint.beforeStart(cellName(board, cell)), { cell, proof: [], wrongFlag: null });
    } else if (event?.type === "skipped" && event.skips.some(({ reason }) => worthSaying.includes(reason)))
      setNote({ id, text: skipsText(board, event.skips, say) });
    else if (event?.type === "hit")
      setNote({ id, text: say.minesweeperPage.hit(cellName(board, event.cell)) });
    else if (event?.type === "stale") tell(notices.movedOn);
    else setNote((old) => (old?.hint ? old : null));
  }

  const askForHint = (): Promise<void> => ask("minesweeper/hint", { id }).then(hear);
  const practise = (): Promise<unknown> => ask("minesweeper/practise", { id });
  async function replace(): Promise<unknown> {
    if (view.mode !== "practice") return start(page, view.rules, onQuestion, { id, seen });
    const events = await ask("minesweeper/giveUp", { id, seen });
    return !events || events[0]?.type === "stale" ? hear(events) : practise();
  }
  const isCurrent =
    note?.id === id && !view.result && (!note.hint || board.faces[note.hint.cell] === note.face);

  return {
    note: isCurrent ? note : null,
    click: (action) => void ask("minesweeper/click", { id, seen, ...action }).then(hear),
    hint() {
      const isFree = view.mode === "coop" || view.mode === "practice";
      if (isFree || view.startedAt === null || view.assisted) return askForHint();
      const text = isPlayedAlone(view.mode) ? `${menu.hint.description}.` : say.minesweeperPage.hint.inRace;
      const { question: title, yes } = say.minesweeperPage.hint;
      return onQuestion({ title, text, yes, no: confirm.no, onYes: askForHint });
    },
    restart() {
      const isFree = view.startedAt === null || view.mode === "practice";
      if (isFree || (seen <= fewMoves && !facts.streak?.current)) return replace();
      const { restart: title, costs: text, no } = confirm;
      return onQuestion({ title, text, yes: confirm.yes.restart, no, onYes: replace });
    },
    practise,
    async playAgain() {
      if (isRepeatMode(view.mode)) return practise();
      if (isOwn(game)) return start(page, view.rules, onQuestion);
      if ((await ask("common/rematch", { game: game.game, id })) !== undefined) page.showGame();
    },
    giveUp() {
      const kind = view.mode === "coop" ? "end" : "giveUp";
      onQuestion({
        title: confirm[kind],
        text: isPlayedAlone(view.mode) && view.startedAt !== null ? confirm.costs : undefined,
        yes: confirm.yes[kind],
        no: confirm.no,
        onYes: () => ask("minesweeper/giveUp", { id, seen }).then(hear),
      });
    },
  };
}
