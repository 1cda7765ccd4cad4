import { chunks } from "../../../games/lists.ts";
import { countFaces } from "../../../games/minesweeper/actions.ts";
import { openCells } from "../../../games/minesweeper/board.ts";
import { Face, isOpenable } from "../../../games/minesweeper/faces.ts";
import { cellCount, cellName, cellsIn } from "../../../games/minesweeper/grid.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Screen } from "../../contract.ts";
import { type Presentation, participantName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { present, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { type BoardSession, hintOf, tapOf, usualTap } from "../ui-state.ts";
import { cornersOf } from "../window.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { keypad } from "./keypad.ts";
import { limitText, rulesLine, sizeTitle } from "./wording.ts";

const tipMoves = 10;
const tapEmoji = { open: "🟦", flag: "🟥", mark: "🟩" } as const;

function ownerOf(session: BoardSession, say: Sentences): string {
  const { seat, view } = session;
  return view.mode === "solo" ? participantName(session, seat ?? 0, say) : say.minesweeper.modes[view.mode];
}

/** `Ann · Medium 16×16 · No-guess · Classic` */
export function captionOf(session: BoardSession, say: Sentences): string {
  const { view } = session;
  const date = view.day !== null && say.format.day(view.day);
  return present([
    ownerOf(session, say),
    date,
    rulesLine(view.rules, say),
    view.isLive && say.play.controls.live,
    view.assisted && say.minesweeper.board.assisted,
  ]).join(dot);
}

/** The window's cells are read out, since its buttons have no words of their own. */
function altTextOf({ view: { board }, window }: BoardSession, say: Sentences): string {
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

export function figureOf(session: BoardSession, presentation: Presentation): Figure {
  const marks = { window: session.window, hint: hintOf(session) ?? undefined };
  return boardFigure(session.view.board, marks, presentation, altTextOf(session, presentation.say));
}

function stakeText({ view, facts: { streak } }: BoardSession, say: Sentences): string | null {
  const words = say.minesweeper.board;
  if (view.mode === "coop") return `❤️ ${words.lives(view.lives)}`;
  return streak && `🔥 ${words.streak(view.assisted ? 0 : streak.current, streak.best)}`;
}

/** For a game's first moves, where no notice needs the room. */
function tipText({ view }: BoardSession, say: Sentences): string | null {
  const words = say.minesweeper.board;
  if (view.startedAt === null) return `-# ${words.firstOpen}`;
  return view.rules.controls === "classic" && view.actions < tipMoves ? `-# ${words.chordTip}` : null;
}

function countsLine({ view }: BoardSession, say: Sentences): string {
  const words = say.minesweeper;
  return `💣 ${words.mines(view.board.mines)}${dot}🚩 ${words.board.flagsLeft(view.flagsLeft)}`;
}

function clockText({ view, now }: BoardSession, say: Sentences): string {
  return `⏱️ ${say.format.duration(view.startedAt === null ? 0 : Math.max(0, now - view.startedAt))}`;
}

/** The caption and the counters in one line. */
function briefCaptionOf(session: BoardSession, say: Sentences): string {
  const { view, facts } = session;
  return present([
    ownerOf(session, say),
    view.assisted && say.minesweeper.board.assisted,
    `💣 ${view.board.mines}`,
    `🚩 ${view.flagsLeft}`,
    clockText(session, say),
    view.mode === "coop"
      ? `❤️ ${view.lives}`
      : facts.streak && `🔥 ${view.assisted ? 0 : facts.streak.current}`,
  ]).join(dot);
}

function limitLine({ view }: BoardSession, say: Sentences): string | null {
  const words = say.minesweeper.board;
  if (view.rules.timeLimit === null) return null;
  if (view.endsAt === null) return `⏳ ${words.timeLimit(limitText(view.rules.timeLimit))}`;
  return `⏳ ${words.timeRunsOut(relativeTime(view.endsAt))}`;
}

function tapLine(session: BoardSession, say: Sentences): string {
  const { view, window } = session;
  const words = say.minesweeper.board;
  const tap = tapOf(session);
  const opensOnce = tap === "open" && usualTap(session) !== "open";
  const corners = cellCount(window) < cellCount(view.board) && words.window(cornersOf(view.board, window));
  const hint = hintOf(session);
  const opensHint =
    tap === "flag" && hint && isOpenable(view.board.faces[hint.cell]) && `🟩 ${words.hintOpens}`;
  return present([
    `${tapEmoji[tap]} ${opensOnce ? words.nextTapOpens : words.taps[tap]}`,
    opensHint,
    corners,
  ]).join(dot);
}

/** The text stands between the board and its buttons, where the eye already is. */
export function boardScreen(
  session: BoardSession,
  presentation: Presentation,
  notice?: string | null,
): Screen {
  const { say } = presentation;
  const { view } = session;
  const words = say.minesweeper.board;
  const figure = figureOf(session, presentation);
  // A hint takes the counters' room, so that the picture and the buttons still fit a phone's screen.
  const isBrief = presentation.display === "picture" && Boolean(notice && hintOf(session));
  const status = text(
    `-# ${isBrief ? briefCaptionOf(session, say) : captionOf(session, say)}`,
    figure.note,
    view.mayNeedGuess && `-# 🎲 ${words.mayNeedGuess}`,
    !isBrief && countsLine(session, say),
    !isBrief && present([clockText(session, say), stakeText(session, say)]).join(dot),
    limitLine(session, say),
    view.hasWrongFlag && `⚠️ ${words.wrongFlag}`,
    notice ?? tipText(session, say),
    tapLine(session, say),
    figure.closeUp,
  );
  return screen([figure.component, status, ...keypad(session, presentation)], [figure.upload]);
}
