import { dayMs, dayOf } from "../../../games/days.ts";
import { chunks } from "../../../games/lists.ts";
import { countFaces } from "../../../games/minesweeper/actions.ts";
import { openCells } from "../../../games/minesweeper/board.ts";
import { Face } from "../../../games/minesweeper/faces.ts";
import { cellCount, cellName, cellsIn } from "../../../games/minesweeper/grid.ts";
import { dailyStreakBoard, sizeCategory, streakBoard } from "../../../games/minesweeper/rankings.ts";
import type { Hint } from "../../../games/minesweeper/solver/hint.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { BoardMarks } from "../../../render/minesweeper/marks.ts";
import { readStreak } from "../../../storage/streaks.ts";
import type { Context, Screen } from "../../contract.ts";
import { type Presentation, sitterName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { present, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { type Place, tapOf } from "../desk.ts";
import { cornersOf } from "../window.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { keypad } from "./keypad.ts";
import { limitText, rulesLine, sizeTitle } from "./wording.ts";

/** What one render says that the next will not. */
export interface Remarks {
  readonly notice?: string | null;
  readonly hint?: Hint;
}

const tapEmoji = { open: "🟦", flag: "🟥", mark: "🟩" } as const;

/** `Ann · Medium 16×16 · No-guess · Classic` */
export function captionOf({ match, seat, view }: Place, say: Sentences): string {
  const who = view.mode === "solo" ? sitterName(match, seat ?? 0, say) : say.minesweeper.modes[view.mode];
  const date = view.day !== null && say.format.date(view.day * dayMs);
  return present([
    who,
    date,
    rulesLine(view.rules, say),
    view.assisted && say.minesweeper.board.assisted,
  ]).join(dot);
}

/** The window's cells are read out, since its buttons have no words of their own. */
function altTextOf({ view: { board }, window }: Place, say: Sentences): string {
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

export function figureOf(place: Place, presentation: Presentation, hint?: Hint): Figure {
  const marks: BoardMarks = {
    window: place.window,
    hint: hint && { ...hint, proof: hint.kind === "safe" ? hint.proof : [] },
  };
  return boardFigure(place.view.board, marks, presentation, altTextOf(place, presentation.say));
}

async function standingOf(context: Context, { view }: Place, say: Sentences): Promise<string | null> {
  const words = say.minesweeper.board;
  if (view.mode === "coop") return `❤️ ${words.lives(view.lives)}`;
  if (view.mode === "race") return null;
  const name =
    view.mode === "daily" ? dailyStreakBoard : streakBoard(sizeCategory(view.rules.size), view.rules.kind);
  const { current, best } = await readStreak(
    context.db,
    context.caller.userId,
    name,
    view.day ?? dayOf(context.now()),
  );
  return `🔥 ${words.streak(view.assisted ? 0 : current, best)}`;
}

function countsLine({ view }: Place, say: Sentences): string {
  const words = say.minesweeper;
  return `💣 ${words.mines(view.board.mines)}${dot}🚩 ${words.board.flagsLeft(view.flagsLeft)}`;
}

function limitLine({ view }: Place, say: Sentences): string | null {
  const words = say.minesweeper.board;
  if (view.rules.timeLimit === null) return null;
  if (view.endsAt === null) return `⏳ ${words.timeLimit(limitText(view.rules.timeLimit))}`;
  return `⏳ ${words.timeRunsOut(relativeTime(view.endsAt))}`;
}

function tapLine(place: Place, say: Sentences): string {
  const { view, window, desk } = place;
  const words = say.minesweeper.board;
  const tap = tapOf(place);
  const opensOnce = tap === "open" && tapOf({ ...place, desk: { ...desk, nextTap: null } }) !== "open";
  const corners = cellCount(window) < cellCount(view.board) && words.window(cornersOf(view.board, window));
  return present([`${tapEmoji[tap]} ${opensOnce ? words.nextTapOpens : words.taps[tap]}`, corners]).join(dot);
}

/** The text stands between the board and its buttons, where the eye already is. */
export async function boardScreen(
  context: Context,
  place: Place,
  presentation: Presentation,
  { notice, hint }: Remarks,
): Promise<Screen> {
  const { say } = presentation;
  const { view } = place;
  const words = say.minesweeper.board;
  const figure = figureOf(place, presentation, hint);
  const elapsed = view.startedAt === null ? 0 : Math.max(0, context.now() - view.startedAt);
  const status = text(
    `-# ${captionOf(place, say)}`,
    figure.note,
    view.mayNeedGuess && `-# 🎲 ${words.mayNeedGuess}`,
    countsLine(place, say),
    present([`⏱️ ${say.format.duration(elapsed)}`, await standingOf(context, place, say)]).join(dot),
    limitLine(place, say),
    view.hasWrongFlag && `⚠️ ${words.wrongFlag}`,
    notice ?? (view.startedAt === null && `-# ${words.firstOpen}`),
    tapLine(place, say),
  );
  return screen([figure.component, status, ...keypad(place, hint?.cell ?? null, say)], [figure.upload]);
}
