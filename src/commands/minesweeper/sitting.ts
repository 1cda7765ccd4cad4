import type { Seat } from "../../games/contract.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import type { Sentences } from "../../i18n/index.ts";
import { keepingUp, requireOnlooker } from "../company.ts";
import { type Answer, type Context, Refusal, type Screen } from "../contract.ts";
import { playsPrivately } from "../preferences.ts";
import { sharedDisplay } from "../presentation.ts";
import { post, update } from "../ui/answers.ts";
import { changeDesk, type MinesweeperDraft, type MinesweeperMatch, type Place, placeAt } from "./desk.ts";
import type { Remarks } from "./screens/board.ts";
import { gameScreen, presentationOf } from "./screens/game.ts";
import { raceScreen } from "./screens/race.ts";

// The steps that every press and command shares: find the caller's place, act there, and show it.

/** The caller at their board, while the game is loaded to be changed. */
export interface Sitting {
  readonly context: Context;
  readonly draft: MinesweeperDraft;
  /** As it was before anything was changed. */
  readonly place: Place;
  /** The language of the board's message, which for a team need not be the caller's. */
  readonly say: Sentences;
}

export type Deed = (sitting: Sitting) => Promise<Remarks> | Remarks;

export interface Done {
  readonly place: Place;
  readonly remarks: Remarks;
  /** The board was finished already, so nothing was done. */
  readonly cameLate?: boolean;
}

function seatFor(context: Context, match: MinesweeperMatch): Seat | null {
  const { refusals } = context.say.minesweeper;
  if (match.mode === "coop") {
    requireOnlooker(context, match);
    return null;
  }
  const seat = match.seatOf(context.caller.userId);
  const hasBegun = match.status === "playing" || match.status === "finished";
  if (seat === null || !hasBegun)
    throw new Refusal(match.mode === "race" ? refusals.notRacing : refusals.notYours);
  return seat;
}

export async function loadPlace(context: Context, gameId: string): Promise<Place> {
  const match = await context.host.load(minesweeper, gameId);
  return placeAt(match, seatFor(context, match));
}

/** Does a deed at the caller's board, unless that board is finished. */
export async function atBoard(context: Context, gameId: string, deed: Deed): Promise<Done> {
  const { match, value } = await context.host.change(minesweeper, gameId, async (draft) => {
    const seat = seatFor(context, draft);
    // A racer's clock starts when they first ask for their board.
    if (draft.mode === "race" && (await draft.play(context.caller, { type: "begin" })) === null) {
      changeDesk(draft, seat, { display: sharedDisplay(context, draft) });
    }
    const place = placeAt(draft, seat);
    const { say } = presentationOf(context, place);
    if (place.desk.isReplaced) throw new Refusal(context.say.minesweeper.refusals.replaced);
    if (place.view.result)
      return { seat, cameLate: true, remarks: { notice: `ℹ️ ${say.minesweeper.notices.finished}` } };
    changeDesk(draft, seat, { touchedAt: context.now() });
    return { seat, remarks: await deed({ context, draft, place, say }) };
  });
  return { ...value, place: placeAt(match, value.seat) };
}

export function justLook(): Remarks {
  return {};
}

export function publicScreen(context: Context, match: MinesweeperMatch): Promise<Screen> {
  return match.mode === "race" ? raceScreen(context, match) : gameScreen(context, placeAt(match, null));
}

/** For an answer that is not on the public message of a race or a team, which then has to follow. */
export function withPublicMessage(
  context: Context,
  { place: { match }, cameLate }: Done,
  answer: Answer,
): Answer {
  if (cameLate) return answer;
  const draw = async (): Promise<Screen> =>
    publicScreen(context, await context.host.load(minesweeper, match.id));
  return keepingUp(context, match, answer, { until: null, draw });
}

async function show(context: Context, done: Done, answer: (screen: Screen) => Answer): Promise<Answer> {
  const answered = answer(await gameScreen(context, done.place, done.remarks));
  return done.place.view.mode === "race" ? withPublicMessage(context, done, answered) : answered;
}

export function showInPlace(context: Context, done: Done): Promise<Answer> {
  return show(context, done, update);
}

export async function isPrivatePlace(context: Context, { view, desk }: Place): Promise<boolean> {
  return view.mode === "solo" ? playsPrivately(context, desk.private) : view.mode !== "coop";
}

export async function showAnew(context: Context, done: Done, isPrivate?: boolean): Promise<Answer> {
  const hidden = isPrivate ?? (await isPrivatePlace(context, done.place));
  return show(context, done, (screen) => post(screen, hidden));
}
