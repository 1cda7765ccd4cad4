import { isSecretMode } from "../../games/minesweeper/state.ts";
import { asPublic, hasBegun } from "../../services/answers.ts";
import { hosted, type MinesweeperSession } from "../../services/minesweeper/hosted.ts";
import type { BoardResult } from "../../services/minesweeper/playing.ts";
import { recordingOf } from "../../services/minesweeper/review.ts";
import type { BoardStart, SharedBoard } from "../../services/minesweeper/starting.ts";
import { lookIf, watch } from "../../services/sessions.ts";
import { type Answer, type Context, InputError, type Screen } from "../contract.ts";
import { privacyAsked } from "../display-options.ts";
import { orStill, type Presentation, sharedPresentation } from "../presentation.ts";
import { tracked, withRepost } from "../public-message.ts";
import { post, postPrivately, update } from "../ui/answers.ts";
import { gameScreen, presentationOf, teamCopyScreen } from "./screens/game.ts";
import { noticeFor } from "./screens/notices.ts";
import { raceScreen } from "./screens/race.ts";
import { replayTask } from "./tasks.ts";
import { type BoardSession, boardOf } from "./ui-state.ts";

// Turns a service's answer into a message: a screen, its animation, and how it follows the game from then on.

type Result = BoardResult | BoardStart;

function replayFor(
  context: Context,
  session: MinesweeperSession,
  { animated, display, look }: Presentation,
): Promise<Uint8Array | null> | null {
  if (!animated || !session.view.isOver || session.view.isSealed || display !== "picture") return null;
  const making = recordingOf(context, session).then((recording) =>
    context.workers.run(replayTask, { recording, look }, context.userId, "animation"),
  );
  return orStill(context, making);
}

/** A player's own board is redrawn unasked only when it ends or is played live, so that a click stays one request. */
function worthRedrawing({
  view: { isOver, result, mode, actions, isLive },
  ui,
}: Pick<MinesweeperSession, "view" | "ui">): string {
  return `${isOver} ${result?.how} ${(mode === "coop" || isLive) && JSON.stringify([actions, ui.style])}`;
}

/** Apart from `drawBoard`, so that a message which is followed does not keep its whole screen in memory. */
function redrawUnless(context: Context, id: string, drawn: string): () => Promise<Screen | null> {
  return async () => {
    const session = await lookIf(context, hosted, id, (game) => worthRedrawing(game) !== drawn);
    return session && drawBoard(context, boardOf(session));
  };
}

export async function drawBoard(
  context: Context,
  board: BoardSession,
  notice?: string | null,
): Promise<Screen> {
  const { id, seat, view } = board;
  const presentation = presentationOf(context, board);
  const replay = await replayFor(context, board, presentation);
  const shown = { ...gameScreen(board, presentation, notice, replay), isSecret: isSecretMode(view.mode) };
  return view.isOver ? shown : tracked(shown, board, seat, redrawUnless(context, id, worthRedrawing(board)));
}

/** The one message of a team or a race that everyone sees. */
export async function drawPublic(context: Context, game: SharedBoard): Promise<Screen> {
  if (game.mode === "coop" && hasBegun(game)) return drawBoard(context, boardOf(game));
  const shown = raceScreen(hasBegun(game) ? asPublic(game) : game, sharedPresentation(context, game.ui));
  if (game.status !== "lobby" && game.status !== "playing") return shown;
  return tracked(shown, game, null, async () => {
    const next = await drawPublic(context, await watch(context, hosted, game.id));
    return JSON.stringify(next.components) === JSON.stringify(shown.components) ? null : next;
  });
}

/** For an answer that is not on the public message of a race or a team, which then has to follow. */
export function withPublicMessage(context: Context, { session, events }: Result, answer: Answer): Answer {
  if (events.some(({ type }) => type === "finished")) return answer;
  const draw = async (): Promise<Screen> => drawPublic(context, await watch(context, hosted, session.id));
  return withRepost(context, session, answer, { until: null, draw });
}

async function show(
  context: Context,
  result: Result,
  answer: (screen: Screen) => Answer,
  extra?: string,
): Promise<Answer> {
  const board = boardOf(result.session);
  if (board.state.isReplaced) throw new InputError(context.say.minesweeper.refusals.replaced);
  const notice = extra ?? noticeFor(context, board, result.events);
  const answered = answer(await drawBoard(context, board, notice));
  return board.mode === "race" ? withPublicMessage(context, result, answered) : answered;
}

export function showInPlace(context: Context, result: Result, notice?: string): Promise<Answer> {
  return show(context, result, update, notice);
}

export function showAnew(
  context: Context,
  result: Result,
  isPrivate: boolean,
  notice?: string,
): Promise<Answer> {
  return show(context, result, (screen) => post(screen, isPrivate), notice);
}

/** A team's board has one set of buttons, on its public message, so a private copy has none. */
export function showTeamCopy(context: Context, result: Result): Answer {
  const board = boardOf(result.session);
  const copy = teamCopyScreen(
    board,
    presentationOf(context, board),
    noticeFor(context, board, result.events),
  );
  return withPublicMessage(context, result, postPrivately(copy));
}

/** `usually` is what `playsPrivately` gave before the service was called. */
export function isPrivateGame(context: Context, session: MinesweeperSession, usually: boolean): boolean {
  return session.mode === "solo"
    ? (privacyAsked(context, boardOf(session).state) ?? usually)
    : session.mode !== "coop";
}
