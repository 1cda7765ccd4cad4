import { isRace, isTeam, modeOf } from "../../games/minesweeper/modes.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { eventRound, isRoundOpen } from "../../services/events/round-games.ts";
import { type BoardSnapshot, boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import { hosted, type MinesweeperSnapshot } from "../../services/minesweeper/hosted.ts";
import type { BoardResult } from "../../services/minesweeper/playing.ts";
import { recordingOf } from "../../services/minesweeper/review.ts";
import type { BoardStart, SharedBoard } from "../../services/minesweeper/starting.ts";
import { playerOrPublicView, playerViewIf, publicView } from "../../services/play/actions.ts";
import { privacyAsked } from "../../services/play/display-options.ts";
import { asPublic, hasBegun } from "../../services/play/game-snapshot.ts";
import { publicStyle } from "../../services/play/style.ts";
import type { Answer, Context, Screen } from "../contract.ts";
import { asPublicMessage, withRematchOffer } from "../notices/games.ts";
import { orStill, type Presentation, sharedPresentation } from "../play/presentation.ts";
import { remembered, tracked, unlessSame, withRepost } from "../play/public-message.ts";
import { post, postPrivately, update } from "../ui/answers.ts";
import { gameScreen, presentationOf, teamCopyScreen } from "./screens/game.ts";
import { noticeFor } from "./screens/notices.ts";
import { raceScreen } from "./screens/race.ts";
import { withBoardSummary } from "./screens/summary.ts";
import { replayTask } from "./tasks.ts";

// Turns a service's answer into a message: a screen, its animation, and how it follows the game from then on.

type Result = BoardResult | BoardStart;

function replayFor(
  context: Context,
  snapshot: MinesweeperSnapshot,
  { animated, display, look }: Presentation,
): Promise<Uint8Array | null> | null {
  const isHidden = snapshot.view.isSealed || snapshot.facts.isChallenge;
  // A round's lost boards are all unsealed at once, which would be too many animations.
  if (eventRound.of(snapshot) && snapshot.view.result?.how !== "won") return null;
  if (!animated || !snapshot.view.isOver || isHidden || display !== "picture") return null;
  const making = recordingOf(context, snapshot).then((recording) =>
    context.workers.run(replayTask, { recording, look }, context.userId, "animation"),
  );
  return orStill(context, making);
}

/** A player's own board is redrawn unasked only when it ends, is unsealed or is played live, so that a click stays one request. */
function worthRedrawing({
  view: { isOver, isSealed, result, mode, actions, isLive },
  metadata,
}: Pick<MinesweeperSnapshot, "view" | "metadata">): string {
  return `${isOver} ${isSealed} ${result?.how} ${(isTeam({ mode }) || isLive) && JSON.stringify([actions, publicStyle.of({ metadata })])}`;
}

/** Apart from `drawBoard`, so that a message which is followed does not keep its whole screen in memory. */
function redrawUnless(context: Context, id: string, drawn: string): () => Promise<Screen | null> {
  return async () => {
    const snapshot = await playerViewIf(context, hosted, id, (game) => worthRedrawing(game) !== drawn);
    return snapshot && drawBoard(context, boardOf(snapshot));
  };
}

/** A co-op game's or a race's result, which shows the offer of a rematch. */
function sharedResult(
  context: Context,
  shown: Screen,
  game: MinesweeperSnapshot,
  { say }: Presentation,
  draw: (game: MinesweeperSnapshot) => Promise<Screen>,
): Screen {
  return withRematchOffer(shown, game, say, {
    read: () => playerOrPublicView(context, hosted, game.id),
    draw,
  });
}

export async function drawBoard(
  context: Context,
  board: BoardSnapshot,
  notice?: string | null,
): Promise<Screen> {
  const shown = await boardScreen(context, board, notice);
  return isTeam(board) ? asPublicMessage(shown, hosted, board) : withBoardSummary(shown, board, context.say);
}

async function boardScreen(context: Context, board: BoardSnapshot, notice?: string | null): Promise<Screen> {
  const { id, seat, view } = board;
  const presentation = presentationOf(context, board);
  const replay = await replayFor(context, board, presentation);
  const shown = Object.assign(gameScreen(board, presentation, notice, replay), {
    isSecret: modeOf(view).isContest,
  });
  if (view.isOver && (isTeam(board) || isRace(board)))
    return sharedResult(context, shown, board, presentation, (next) => drawBoard(context, boardOf(next)));
  const isToBeUnsealed = view.isSealed && isRoundOpen(board, board.now);
  if (view.isOver && !isToBeUnsealed) return board.facts.mayRepeat ? remembered(shown, board, seat) : shown;
  return tracked(shown, board, seat, redrawUnless(context, id, worthRedrawing(board)));
}

/** The one message of a team or a race that everyone sees. */
export async function drawPublic(context: Context, game: SharedBoard): Promise<Screen> {
  if (isTeam(game) && hasBegun(game)) return drawBoard(context, boardOf(game));
  const presentation = sharedPresentation(context, game.metadata);
  const shown = asPublicMessage(
    raceScreen(hasBegun(game) ? asPublic(game) : game, presentation),
    hosted,
    game,
  );
  if (game.status === "finished")
    return sharedResult(context, shown, asPublic(game), presentation, (next) => drawPublic(context, next));
  if (game.status === "expired" || game.status === "cancelled") return shown;
  return tracked(shown, game, null, async () =>
    unlessSame(shown, await drawPublic(context, await publicView(context, hosted, game.id))),
  );
}

/** For an answer that is not on the public message of a race or a team, which then has to follow. */
export function withPublicMessage(context: Context, { snapshot, events }: Result, answer: Answer): Answer {
  if (events.some(({ type }) => type === "finished")) return answer;
  const draw = async (): Promise<Screen> =>
    drawPublic(context, await publicView(context, hosted, snapshot.id));
  return withRepost(context, snapshot, answer, { until: null, draw });
}

async function show(
  context: Context,
  result: Result,
  answer: (screen: Screen) => Answer,
  extra?: string,
): Promise<Answer> {
  const board = boardOf(result.snapshot);
  if (board.state.isReplaced) throw new InputError(context.say.minesweeper.refusals.replaced);
  const notice = extra ?? noticeFor(context, board, result.events);
  const answered = answer(await drawBoard(context, board, notice));
  return isRace(board) ? withPublicMessage(context, result, answered) : answered;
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
export function showTeamCopy(context: Context, result: Result, answer = postPrivately): Answer {
  const board = boardOf(result.snapshot);
  const copy = teamCopyScreen(
    board,
    presentationOf(context, board),
    noticeFor(context, board, result.events),
  );
  return withPublicMessage(context, result, answer(copy));
}

/** `prefersPrivate` is what `playsPrivately` gave before the service was called. */
export function isShownPrivately(
  context: Context,
  snapshot: MinesweeperSnapshot,
  prefersPrivate: boolean,
): boolean {
  const { visibility } = modeOf(snapshot);
  return visibility === "chosen"
    ? (privacyAsked(context, boardOf(snapshot).state) ?? prefersPrivate)
    : visibility === "private";
}
