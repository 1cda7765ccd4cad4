import { chunks } from "../../../games/lists.ts";
import { countFaces } from "../../../games/minesweeper/actions.ts";
import { openCells } from "../../../games/minesweeper/board.ts";
import { Face, isOpenable } from "../../../games/minesweeper/faces.ts";
import { cellCount, cellName, cellsIn } from "../../../games/minesweeper/grid.ts";
import { flagsAgainst } from "../../../games/minesweeper/hint-marks.ts";
import { modeOf } from "../../../games/minesweeper/modes.ts";
import { presets } from "../../../games/minesweeper/sizes.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { limitText, rulesLine, sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import {
  type BoardSnapshot,
  hintOf,
  tapOf,
  usualTap,
} from "../../../services/minesweeper/chat/screen-state.ts";
import { cornersOf } from "../../../services/minesweeper/chat/window.ts";
import type { Screen } from "../../contract.ts";
import { type Presentation, participantName } from "../../play/presentation.ts";
import { liveSymbol } from "../../sign-in/link.ts";
import { screen } from "../../ui/answers.ts";
import { present, text } from "../../ui/components.ts";
import { relativeTime } from "../../ui/markdown.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { keypad } from "./keypad.ts";

const tapEmoji = { open: "🟦", flag: "🟥", mark: "🟩" } as const;

function ownerOf(snapshot: BoardSnapshot, say: Sentences): string {
  const { seat, view } = snapshot;
  return modeOf(view).visibility === "chosen"
    ? participantName(snapshot, seat ?? 0, say)
    : say.minesweeper.modes[view.mode];
}

/** `Ann · Medium 16×16 · No-guess` */
export function captionOf(snapshot: BoardSnapshot, say: Sentences): string {
  const { view } = snapshot;
  const date = view.day !== null && say.format.day(view.day);
  return present([
    ownerOf(snapshot, say),
    date,
    rulesLine(view.rules, say, true),
    view.isLive && say.play.controls.live,
    view.assisted && say.common.assisted,
    snapshot.onlookers > 0 && !view.isOver && `👀 ${say.watching.count(snapshot.onlookers)}`,
  ]).join(dot);
}

/** The window's cells are read out, since its buttons have no words of their own. */
function altTextOf({ view: { board }, window }: BoardSnapshot, say: Sentences): string {
  const words = say.minesweeper.board;
  const names: Readonly<Record<string, string>> = words.altFaces;
  const faces = cellsIn(board, window).map((cell) => board.faces.charAt(cell));
  const rows = chunks(faces, window.width).map((line, down) =>
    words.altRow(window.row + down + 1, line.map((face) => names[face] ?? face).join(", ")),
  );
  const last = board.lastCell === null ? null : cellName(board, board.lastCell);
  const summary = words.altText(
    sizeTitle(board, say),
    openCells(board.faces),
    countFaces(board.faces, Face.flag),
    last,
  );
  return [summary, `${words.window(cornersOf(board, window))}.`, ...rows].join(" ");
}

export function figureOf(snapshot: BoardSnapshot, presentation: Presentation): Figure {
  const marks = { window: snapshot.window, hint: hintOf(snapshot) ?? undefined };
  return boardFigure(snapshot.view.board, marks, presentation, altTextOf(snapshot, presentation.say));
}

/** Said once, at the first flag of a player who has yet to win. */
function chordTip({ view: { board, rules }, facts }: BoardSnapshot, say: Sentences): string | null {
  const isFirstFlag =
    board.faces[board.lastCell ?? -1] === Face.flag && countFaces(board.faces, Face.flag) === 1;
  return isFirstFlag && rules.controls === "classic" && facts.streak?.best === 0
    ? `-# ${say.minesweeper.board.chordTip}`
    : null;
}

/** Said once, right after the flag that the hint was withdrawn for. */
function withdrawalText({ view, state: { hint } }: BoardSnapshot, say: Sentences): string | null {
  const flags = hint ? flagsAgainst(hint, view) : [];
  return flags.length === 1 && flags[0] === view.board.lastCell ? `💡 ${say.coach.hints.withdrawn}` : null;
}

/** A time limit takes the clock's place. */
function clockText({ view, now }: BoardSnapshot, say: Sentences): string | null {
  if (view.endsAt !== null) return `⏳ ${relativeTime(view.endsAt)}`;
  if (view.rules.timeLimit !== null) return `⏳ ${limitText(view.rules.timeLimit)}`;
  return view.startedAt === null ? null : `⏱️ ${say.format.duration(Math.max(0, now - view.startedAt))}`;
}

/** Before the first move there is nothing to count, so the line names the rules instead. */
function countersLine(snapshot: BoardSnapshot, say: Sentences): string {
  const { view, facts } = snapshot;
  const mines = `💣 ${view.board.mines}`;
  const clock = clockText(snapshot, say);
  if (view.actions === 0) return `-# ${present([captionOf(snapshot, say), mines, clock]).join(dot)}`;
  return `-# ${present([
    ownerOf(snapshot, say),
    mines,
    `🚩 ${view.flagsLeft}`,
    clock,
    modeOf(view).lives > 1 && `❤️ ${view.lives}`,
    view.assisted ? say.common.assisted : facts.streak && `🔥 ${facts.streak.current}`,
  ]).join(dot)}`;
}

function tapLine(snapshot: BoardSnapshot, { say, live }: Presentation): string {
  const { view, window } = snapshot;
  const words = say.minesweeper.board;
  const tap = tapOf(snapshot);
  const opensOnce = tap === "open" && usualTap(snapshot) !== "open";
  const corners = cellCount(window) < cellCount(view.board) && cornersOf(view.board, window);
  const isLarge = cellCount(view.board) >= cellCount(presets.medium);
  const usual = tap === "open" && view.startedAt === null ? words.firstTap : words.taps[tap];
  const hint = hintOf(snapshot);
  const opensHint =
    tap === "flag" && hint && isOpenable(view.board.faces[hint.cell]) && `🟩 ${words.hintOpens}`;
  return present([
    `${tapEmoji[tap]} ${opensOnce ? words.nextTapOpens : usual}`,
    opensHint,
    corners,
    live && isLarge && `${liveSymbol} ${words.playLive}`,
  ]).join(dot);
}

/** The text stands between the board and its buttons, where the eye already is. */
export function boardScreen(
  snapshot: BoardSnapshot,
  presentation: Presentation,
  notice?: string | null,
): Screen {
  const { say } = presentation;
  const { view } = snapshot;
  const words = say.minesweeper.board;
  const figure = figureOf(snapshot, presentation);
  const status = text(
    countersLine(snapshot, say),
    figure.note,
    view.mayNeedGuess && `-# 🎲 ${words.mayNeedGuess}`,
    view.hasWrongFlag && `⚠️ ${words.wrongFlag}`,
    notice ?? withdrawalText(snapshot, say) ?? chordTip(snapshot, say),
    tapLine(snapshot, presentation),
    figure.closeUp,
  );
  return screen([figure.component, status, ...keypad(snapshot, presentation)], [figure.upload]);
}
