import { nullOn, Refusal } from "../../common/refusal.ts";
import type { Action, Skip, SkipReason } from "../../games/minesweeper/actions.ts";
import { Face, isOpenable } from "../../games/minesweeper/faces.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import type { Cell } from "../../games/minesweeper/grid.ts";
import { type HintKind, type HintMarks, hintMarksOf } from "../../games/minesweeper/hint-marks.ts";
import { isFaceDown, isTeam, type Mode, modeOf } from "../../games/minesweeper/modes.ts";
import type { Hint } from "../../games/minesweeper/solver/hint.ts";
import { parseTypedMoves, type TypingProblem } from "../../games/minesweeper/typed-moves.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Draft } from "../../host/draft.ts";
import type { Actor } from "../actor.ts";
import { eventRound, requireFrontEnd } from "../events/round-games.ts";
import { type ActionResult, act, type CommonEvent, joinTeam, touch } from "../play/actions.ts";
import { viewIn } from "../play/game-snapshot.ts";
import { wasPlayed } from "../play/idempotency.ts";
import { sharedDisplay } from "../play/style.ts";
import { mayGiveUp } from "./allowed.ts";
import { type BoardCommand, takeCommand } from "./board-question.ts";
import { windowOver } from "./chat/window.ts";
import { changeScreen, followMove, windowTo } from "./chat/window-moves.ts";
import { boardToPlay, boardToResume, dismissTeamBoards, markReposted } from "./current-board.ts";
import type { MinesweeperFacts } from "./facts.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { hintTask } from "./tasks.ts";

// What a player can do at a board in play. A screen's age is told by its board's own count of actions, and not by
// the game's version, so that racers do not make each other's taps stale.

type BoardEvent =
  | { readonly type: "skipped"; readonly skips: readonly Skip[] }
  | { readonly type: "not-understood"; readonly problem: TypingProblem; readonly typed: string }
  /** A team hit a mine, and had a life to spare. */
  | { readonly type: "hit"; readonly cell: Cell }
  /** `lifted` are the wrong flags that the hint removed. */
  | {
      readonly type: "hint";
      readonly hint: Hint;
      readonly lifted: readonly Cell[];
      readonly marks: HintMarks;
    }
  | { readonly type: "no-hints-left"; readonly most: number }
  /** The press followed a hint that a later move may have made unsafe, so nothing was played. */
  | { readonly type: "hint-withdrawn" }
  /** Before the first open every cell is safe, and saying so costs nothing. */
  | { readonly type: "free-hint" }
  /** The player had not seen this board, so nothing was played on it. */
  | { readonly type: "unseen" };

export type BoardResult = ActionResult<MinesweeperTypes, MinesweeperFacts, BoardEvent>;

/** A game's id, or the board that the player last saw or touched, perhaps among those of one mode. */
export type Target = string | { readonly mode?: Mode };

/** A board that was picked in answer to a question, and how many actions it had had when that was asked. */
export interface PickedBoard {
  readonly id: string;
  readonly seen: number;
}

/** The screen that a press came from. */
interface Source {
  /** The count of actions that the screen showed. */
  readonly seen: number;
  /** The pressed cell was marked by a hint of this kind. */
  readonly follows?: HintKind;
}

type BoardDraft = Draft<MinesweeperTypes>;
type Events = readonly (BoardEvent | CommonEvent)[];

/** From an outdated screen, these skips only mean that the action was played already, so they are not reported. */
const signsOfRepeat: readonly SkipReason[] = [
  "already-open",
  "already-marked",
  "not-flagged",
  "nothing-to-open",
];

type BoardAction = (draft: BoardDraft, view: MinesweeperView) => Promise<Events>;

function atBoard(actor: Actor, id: string, action: BoardAction): Promise<BoardResult> {
  return act(actor, hosted, id, async (draft, view) =>
    isFaceDown(view) ? [{ type: "unseen" }] : action(draft, view),
  );
}

/** As `atBoard`, for a command that may leave its board unnamed. */
async function atTarget(
  actor: Actor,
  target: Target | PickedBoard,
  command: BoardCommand,
  action: BoardAction,
): Promise<BoardResult> {
  if (typeof target === "string") return atBoard(actor, target, action);
  if ("id" in target) {
    // A player who has moved since they were asked has changed their mind. A team's other moves change nothing.
    return atBoard(actor, target.id, async (draft, view) =>
      !isTeam(draft) && view.actions !== target.seen ? [{ type: "stale" }] : action(draft, view),
    );
  }
  const { id, isCertain } = await boardToPlay(actor, target.mode, command);
  return atBoard(actor, id, async (draft, view) => {
    if (command.type === "hint") markReposted(actor, draft);
    return isCertain ? action(draft, view) : [{ type: "unseen" }];
  });
}

/** Answers "Which board?". It returns the command that was waiting, for the caller to play on the picked board. */
export async function answerQuestion(actor: Actor, questionId: string): Promise<BoardCommand> {
  const command = await takeCommand(actor, questionId);
  await dismissTeamBoards(actor);
  return command;
}

/** Whether to report a skip. A cell that an earlier action of the same batch opened is not worth reporting. */
function worthMentioning(
  { cell, reason }: Skip,
  repeated: ReadonlySet<Cell>,
  before: string,
  hasWon: boolean,
): boolean {
  if (hasWon) return !signsOfRepeat.includes(reason);
  const isFlooded = reason === "already-open" && isOpenable(before[cell]);
  return !isFlooded || repeated.has(cell);
}

async function playActions(
  actor: Actor,
  draft: BoardDraft,
  before: MinesweeperView,
  actions: Action[],
  { seen, follows }: Source = { seen: before.actions },
): Promise<BoardEvent[]> {
  requireFrontEnd(actor, eventRound.of(draft));
  // A second press finds its cell open or flagged, and is skipped like any other.
  const advice = actions.every(({ cell }) => isOpenable(before.board.faces[cell])) ? follows : undefined;
  if (advice === "guess" && seen !== before.actions) return [{ type: "hint-withdrawn" }];
  joinTeam(actor, hosted, draft);
  // A review and the audit judge the move by the screen that it came from.
  const isBehind = (isTeam(draft) || actor.frontEnd === "live") && seen < before.actions;
  const source = { ...(isBehind && { seen }), ...(actor.frontEnd === "live" && { live: true }) };
  const refusal = await draft.play(actor, {
    type: "cells",
    actions,
    ...source,
    ...(advice && { hinted: true }),
  });
  if (refusal?.code === "hint-withdrawn") return [{ type: "hint-withdrawn" }];
  if (refusal?.code === "skipped") return [{ type: "skipped", skips: refusal.skipped }];
  if (refusal) throw new Refusal({ code: "not-understood" });
  const { board, skipped, result } = viewIn(hosted, draft, actor);
  const was = before.board.faces;
  const isNewHit = (face: string, cell: Cell): boolean => face === Face.hit && was[cell] !== face;
  const hit = modeOf(draft).lives > 1 ? [...(board.leftAs ?? board.faces)].findLastIndex(isNewHit) : -1;
  if (hit >= 0) return [{ type: "hit", cell: hit }];
  if (skipped.length === 0) return [];
  const lastPlaces = new Map(actions.map(({ cell }, place) => [cell, place]));
  const repeated = new Set(
    actions.flatMap(({ cell }, place) => (lastPlaces.get(cell) === place ? [] : [cell])),
  );
  const skips = skipped.filter((skip) => worthMentioning(skip, repeated, was, result?.how === "won"));
  return skips.length > 0 ? [{ type: "skipped", skips }] : [];
}

/** Plays what is still legal, even from an older screen. */
export function play(actor: Actor, id: string, actions: Action[], options: Source): Promise<BoardResult> {
  const isRepeat = ({ cell, reason }: Skip): boolean =>
    signsOfRepeat.includes(reason) ||
    (reason === "flagged" && actions.some((it) => it.cell === cell && it.verb === "flag"));
  return atBoard(actor, id, async (draft, view) => {
    const events = await playActions(actor, draft, view, actions, options);
    followMove(actor, draft, view, actions[0]?.cell);
    return events.filter(
      (event) => options.seen === view.actions || event.type !== "skipped" || !event.skips.every(isRepeat),
    );
  });
}

/** One action on the live board: `n` is its request's number. */
export interface Click extends Action, Source {
  readonly n: number;
  readonly arrivedAt: number;
}

/** Clicks that were waiting together share a commit, but each is a move of its own, with events of its own. */
export async function playClicks(
  actor: Actor,
  id: string,
  clicks: readonly Click[],
): Promise<{ readonly snapshot: MinesweeperSnapshot; readonly events: readonly Events[] }> {
  let lastRun: { readonly draft: BoardDraft; readonly ofEach: Events[] } | undefined;
  const { snapshot, events: ofAll } = await atBoard(actor, id, async (draft, first) => {
    const ofEach: Events[] = [];
    lastRun = { draft, ofEach };
    for (const { n, verb, cell, seen, follows, arrivedAt } of clicks) {
      const view = ofEach.length === 0 ? first : viewIn(hosted, draft, actor);
      if (wasPlayed(draft, actor, n)) ofEach.push([]);
      else if (view.result || draft.isPastDeadline(arrivedAt)) ofEach.push([{ type: "finished" }]);
      else
        ofEach.push(
          await playActions({ ...actor, arrivedAt }, draft, view, [{ verb, cell }], { seen, follows }),
        );
    }
    return [];
  });
  // The events count only if their draft is the one that is shown, which then shares its metadata. After a conflict
  // `act` may find these clicks played already, and answer from a new draft without running the action again.
  const ofEach = lastRun?.draft.metadata === snapshot.metadata ? lastRun.ofEach : [];
  return { snapshot, events: clicks.map((_, place) => (ofAll.length > 0 ? ofAll : (ofEach[place] ?? []))) };
}

export function playTyped(actor: Actor, target: Target | PickedBoard, typed: string): Promise<BoardResult> {
  return atTarget(actor, target, { type: "move", moves: typed }, async (draft, view) => {
    const parsed = parseTypedMoves(typed, view.board);
    if ("problem" in parsed) return [{ type: "not-understood", problem: parsed.problem, typed }];
    const seen = typeof target === "object" && "seen" in target ? target.seen : view.actions;
    const events = await playActions(actor, draft, view, parsed.actions, { seen });
    followMove(actor, draft, view);
    return events;
  });
}

/**
 * Under swift controls any move can chord beside a wrong flag, even the one that takes it off. So there
 * a hint first lifts the wrong flags, and then nothing that it advises can set off a mine.
 */
export function hint(actor: Actor, target: Target | PickedBoard): Promise<BoardResult> {
  return atTarget(actor, target, { type: "hint" }, async (draft, before) => {
    if (before.startedAt === null) return [{ type: "free-hint" }];
    if (!before.mayHint) return [{ type: "no-hints-left", most: modeOf(before).hints }];
    joinTeam(actor, hosted, draft);
    await draft.play(actor, {
      type: "hint",
      ...(before.rules.controls === "swift" && { liftsWrongFlags: true }),
    });
    const after = viewIn(hosted, draft, actor);
    const { board } = after;
    const lifted = [...board.faces].flatMap((face, cell) =>
      face === before.board.faces[cell] ? [] : [cell],
    );
    const hint = await actor.backend.workers.run(hintTask, board, actor.userId);
    const marks = hintMarksOf(hint, after);
    changeScreen(actor, draft, {
      ...windowTo(windowOver(board, marks.cell, marks.proof)),
      nextTap: null,
      hint: marks,
    });
    return [{ type: "hint", hint, lifted, marks }];
  });
}

/** Shows a board to its player again. A race board stays face down. */
export async function resume(actor: Actor, target: Target): Promise<BoardResult> {
  if (typeof target === "string") return touch(actor, hosted, target);
  return touch(actor, hosted, await boardToResume(actor, target.mode), (draft) => markReposted(actor, draft));
}

/** Turns a racer's board face up, which starts their clock. Nothing else does. */
export function beginRacing(actor: Actor, id: string): Promise<BoardResult> {
  return act(actor, hosted, id, async (draft, view) => {
    if (isFaceDown(view)) await draft.play(actor, { type: "begin" });
    // The board starts in the race's display, which is saved so that the racer's later choice can take over.
    if (view.startedAt === null)
      changeScreen(actor, draft, { display: sharedDisplay(actor, draft.metadata) });
    return [];
  });
}

function requireMayEnd(actor: Actor, draft: BoardDraft): void {
  if (!mayGiveUp(actor, draft)) throw new MinesweeperRefusal({ code: "may-not-end" });
}

/** Checks that the actor may give the game up, before they are asked to confirm. */
export function askToGiveUp(actor: Actor, id: string): Promise<BoardResult> {
  return atBoard(actor, id, async (draft) => {
    requireMayEnd(actor, draft);
    return [];
  });
}

/** A player who has moved since they were asked has changed their mind. A team's other moves change nothing. */
export function giveUp(actor: Actor, id: string, seen: number): Promise<BoardResult> {
  return atBoard(actor, id, async (draft, view) => {
    requireMayEnd(actor, draft);
    if (!isTeam(draft) && view.actions !== seen) return [{ type: "stale" }];
    if (draft.seatOf(actor.userId) === null) draft.join(actor);
    await draft.play(actor, hosted.leavingMove);
    return [];
  });
}

/** Ends a co-op game to make room for another. One that has gone or is damaged has made room already. */
export async function endTeamGame(actor: Actor, id: string): Promise<void> {
  await actor.backend.host
    .change(hosted.rules, id, async (draft) => {
      if (!isTeam(draft) || draft.seatOf(actor.userId) !== 0) throw new Refusal({ code: "not-understood" });
      await draft.play(actor, hosted.leavingMove);
    })
    .catch(nullOn("gone", "damaged"));
}
