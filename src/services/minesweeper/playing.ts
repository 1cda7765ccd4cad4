import type { Action, Skip, SkipReason } from "../../games/minesweeper/actions.ts";
import { Face, isOpenable } from "../../games/minesweeper/faces.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import type { Cell } from "../../games/minesweeper/grid.ts";
import { isFaceDown } from "../../games/minesweeper/modes.ts";
import { type Hint, liftedHint } from "../../games/minesweeper/solver/hint.ts";
import type { Mode } from "../../games/minesweeper/state.ts";
import { parseTypedMoves, type TypingProblem } from "../../games/minesweeper/typed-moves.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Draft } from "../../host/draft.ts";
import { nullOn, Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { viewIn } from "../answers.ts";
import { wasPlayed } from "../numbered-requests.ts";
import { type ActionResult, act, type CommonEvent, joinTeam, type UiUpdate } from "../sessions.ts";
import { findCurrent } from "./current.ts";
import type { MinesweeperFacts } from "./facts.ts";
import { hosted, type MinesweeperSession } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { hintTask } from "./tasks.ts";

// What a player can do at a board in play.

type BoardEvent =
  | { readonly type: "skipped"; readonly skips: readonly Skip[] }
  | { readonly type: "not-understood"; readonly problem: TypingProblem; readonly typed: string }
  /** A mine that a team had a life to spare for. */
  | { readonly type: "hit"; readonly cell: Cell }
  /** `lifted` are the wrong flags that it took off. */
  | { readonly type: "hint"; readonly hint: Hint; readonly lifted: readonly Cell[] }
  /** Before the first open every cell is safe, and saying so costs nothing. */
  | { readonly type: "free-hint" }
  /** The player had not seen this board, so nothing was played on it. */
  | { readonly type: "unseen" };

export type BoardResult = ActionResult<MinesweeperTypes, MinesweeperFacts, BoardEvent>;
export type BoardUiUpdate = UiUpdate<MinesweeperTypes, BoardEvent>;

/** A game's id, or the board that the player last saw or touched, perhaps among those of one mode. */
export type Target = string | { readonly mode?: Mode };

interface Options {
  readonly ui?: BoardUiUpdate;
}

type BoardDraft = Draft<MinesweeperTypes>;
type Events = readonly (BoardEvent | CommonEvent)[];

/** From an older screen these mean that the action has been played already, which needs no explaining. */
const signsOfRepeat: readonly SkipReason[] = [
  "already-open",
  "already-marked",
  "not-flagged",
  "nothing-to-open",
];

async function atBoard(
  actor: Actor,
  target: Target,
  { ui }: Options,
  action: (draft: BoardDraft, view: MinesweeperView) => Promise<Events>,
): Promise<BoardResult> {
  const { id, isCertain } =
    typeof target === "string" ? { id: target, isCertain: true } : await findCurrent(actor, target.mode);
  return act(actor, hosted, { id, ui }, async (draft, view) =>
    isCertain && !isFaceDown(view) ? action(draft, view) : [{ type: "unseen" }],
  );
}

/** A list of safe cells opens many of its own before it gets to them, which is no news. */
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
  seen = before.actions,
): Promise<BoardEvent[]> {
  joinTeam(actor, hosted, draft);
  // A review and the audit judge the move by the screen that it came from.
  const isBehind = (draft.mode === "coop" || actor.numbered !== undefined) && seen < before.actions;
  const source = { ...(isBehind && { seen }), ...(actor.numbered && { live: true }) };
  const refusal = await draft.play(actor, { type: "cells", actions, ...source });
  if (refusal?.code === "skipped") return [{ type: "skipped", skips: refusal.skipped }];
  if (refusal) throw new Refusal({ code: "not-understood" });
  const { board, skipped, result, mode } = viewIn(hosted, draft, actor);
  const was = before.board.faces;
  const isNewHit = (face: string, cell: Cell): boolean => face === Face.hit && was[cell] !== face;
  const hit = mode === "coop" ? [...(board.leftAs ?? board.faces)].findLastIndex(isNewHit) : -1;
  if (hit >= 0) return [{ type: "hit", cell: hit }];
  if (skipped.length === 0) return [];
  const lastPlaces = new Map(actions.map(({ cell }, place) => [cell, place]));
  const repeated = new Set(
    actions.flatMap(({ cell }, place) => (lastPlaces.get(cell) === place ? [] : [cell])),
  );
  const skips = skipped.filter((skip) => worthMentioning(skip, repeated, was, result?.how === "won"));
  return skips.length > 0 ? [{ type: "skipped", skips }] : [];
}

/** Plays what is still legal, even from an older screen. `seen` is how many actions that screen's board had had. */
export function play(
  actor: Actor,
  id: string,
  actions: Action[],
  options: Options & { readonly seen: number },
): Promise<BoardResult> {
  const isRepeat = ({ cell, reason }: Skip): boolean =>
    signsOfRepeat.includes(reason) ||
    (reason === "flagged" && actions.some((it) => it.cell === cell && it.verb === "flag"));
  return atBoard(actor, id, options, async (draft, view) => {
    const events = await playActions(actor, draft, view, actions, options.seen);
    return events.filter(
      (event) => options.seen === view.actions || event.type !== "skipped" || !event.skips.every(isRepeat),
    );
  });
}

/** One action on the live board: its request's number, and how many actions the board on its screen had had. */
export interface Click extends Action {
  readonly n: number;
  readonly seen: number;
}

/** Clicks that were waiting together share a commit, but each is a move of its own, with events of its own. */
export async function playClicks(
  actor: Actor,
  id: string,
  clicks: readonly Click[],
): Promise<{ readonly session: MinesweeperSession; readonly events: readonly Events[] }> {
  let ofEach: Events[] = [];
  const { session, events: ofAll } = await atBoard(actor, id, {}, async (draft, first) => {
    ofEach = [];
    for (const { n, verb, cell, seen } of clicks) {
      const view = ofEach.length === 0 ? first : viewIn(hosted, draft, actor);
      if (wasPlayed(draft, actor, n)) ofEach.push([]);
      else if (view.result) ofEach.push([{ type: "finished" }]);
      else ofEach.push(await playActions(actor, draft, view, [{ verb, cell }], seen));
    }
    return [];
  });
  return { session, events: clicks.map((_, place) => (ofAll.length > 0 ? ofAll : (ofEach[place] ?? []))) };
}

export function playTyped(
  actor: Actor,
  target: Target,
  typed: string,
  options: Options = {},
): Promise<BoardResult> {
  return atBoard(actor, target, options, async (draft, view) => {
    const parsed = parseTypedMoves(typed, view.board);
    if ("problem" in parsed) return [{ type: "not-understood", problem: parsed.problem, typed }];
    return playActions(actor, draft, view, parsed.actions);
  });
}

/**
 * Under swift controls any move can chord beside a wrong flag, even the one that takes it off. So there
 * a hint first lifts the wrong flags, and then nothing that it advises can set off a mine.
 */
export function hint(actor: Actor, target: Target, options: Options = {}): Promise<BoardResult> {
  return atBoard(actor, target, options, async (draft, before) => {
    if (before.startedAt === null) return [{ type: "free-hint" }];
    joinTeam(actor, hosted, draft);
    await draft.play(actor, {
      type: "hint",
      ...(before.rules.controls === "swift" && { liftsWrongFlags: true }),
    });
    const { board } = viewIn(hosted, draft, actor);
    const lifted = [...board.faces].flatMap((face, cell) =>
      face === before.board.faces[cell] ? [] : [cell],
    );
    const found = await actor.backend.workers.run(hintTask, board, actor.userId);
    const [cell] = lifted;
    const hint = found.kind === "guess" && cell !== undefined ? liftedHint(cell) : found;
    return [{ type: "hint", hint, lifted }];
  });
}

/** Brings a board before its player. A race's stays face down. */
export async function resume(actor: Actor, target: Target, { ui }: Options = {}): Promise<BoardResult> {
  const id = typeof target === "string" ? target : (await findCurrent(actor, target.mode)).id;
  return act(actor, hosted, { id, ui }, async () => []);
}

/** Turns a racer's board face up, which starts their clock. Nothing else does. */
export function beginRacing(actor: Actor, id: string, { ui }: Options = {}): Promise<BoardResult> {
  return act(actor, hosted, { id, ui }, async (draft, view) => {
    if (isFaceDown(view)) await draft.play(actor, { type: "begin" });
    return [];
  });
}

function requireMayEnd(actor: Actor, draft: BoardDraft): void {
  const moderatesHere = actor.canModerate && actor.channelId === draft.channelId;
  if (draft.mode === "coop" && draft.seatOf(actor.userId) !== 0 && !moderatesHere)
    throw new MinesweeperRefusal({ code: "may-not-end" });
}

/** Refuses whoever could not go on to give the game up, before they are asked to confirm. */
export function askToGiveUp(actor: Actor, id: string): Promise<BoardResult> {
  return atBoard(actor, id, {}, async (draft) => {
    requireMayEnd(actor, draft);
    return [];
  });
}

/** A player who has moved since they were asked has changed their mind. A team's other moves change nothing. */
export function giveUp(actor: Actor, id: string, seen: number): Promise<BoardResult> {
  return atBoard(actor, id, {}, async (draft, view) => {
    requireMayEnd(actor, draft);
    if (draft.mode !== "coop" && view.actions !== seen) return [{ type: "stale" }];
    if (draft.seatOf(actor.userId) === null) draft.join(actor);
    await draft.play(actor, hosted.leavingMove);
    return [];
  });
}

/** Ends a co-op game to make room for another. One that has gone or is damaged has made room already. */
export async function endTeamGame(actor: Actor, id: string): Promise<void> {
  await actor.backend.host
    .change(hosted.rules, id, async (draft) => {
      if (draft.mode !== "coop" || draft.seatOf(actor.userId) !== 0)
        throw new Refusal({ code: "not-understood" });
      await draft.play(actor, hosted.leavingMove);
      return async () => null;
    })
    .catch(nullOn("gone", "damaged"));
}
