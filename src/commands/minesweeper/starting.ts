import { isDeepStrictEqual } from "node:util";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { rulesSchema } from "../../games/minesweeper/rules.ts";
import type { MinesweeperSetup } from "../../games/minesweeper/state.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { playsPrivately } from "../preferences.ts";
import { gameInTheWay } from "../saved-games.ts";
import { post } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { packWishes, unpackWishes } from "../wishes.ts";
import { type Choices, lastChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { warning } from "./deeds.ts";
import { changeDesk, type Desk, type Place, placeAt } from "./desk.ts";
import { minesweeperPreferences } from "./preferences.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { atBoard, type Done, isPrivatePlace, justLook, showAnew, showInPlace } from "./sitting.ts";

/** A solo or daily game. The player can have one of each, which the database itself holds them to. */
export async function createOwnGame(
  context: Context,
  setup: MinesweeperSetup,
  desk: Partial<Desk>,
  seed?: string,
): Promise<Done> {
  const { caller } = context;
  const match = await context.host.create(
    minesweeper,
    { ...caller, mode: setup.mode, setup, seed },
    async (draft) => {
      draft.sit(caller, { slot: `minesweeper/${setup.mode}` });
      await draft.begin();
      changeDesk(draft, 0, { ...desk, touchedAt: context.now() });
    },
  );
  return { place: placeAt(match, 0), remarks: {} };
}

async function createSolo(context: Context, choices: Choices): Promise<Done> {
  const { rules, ...desk } = choices;
  if (!isDeepStrictEqual(choices, lastChoices(context)))
    await minesweeperPreferences.change(context, choices);
  return createOwnGame(context, { mode: "solo", rules, day: null }, desk);
}

/** Gives a game up for a new one, unless it has moved on since the player was asked. */
export async function replaceGame(
  context: Context,
  asked: { readonly game: string; readonly seen: number },
  create: (old: Place) => Promise<Done>,
): Promise<Done> {
  const done = await atBoard(context, asked.game, async (sitting) => {
    const { draft, place, say } = sitting;
    if (draft.sitters.length > 1 || place.seat === null || place.view.actions !== asked.seen) {
      return warning(sitting, say.minesweeper.notices.movedOn);
    }
    await draft.play(context.caller, { type: "give-up" });
    changeDesk(draft, place.seat, { isReplaced: true });
    return {};
  });
  return done.place.desk.isReplaced ? create(done.place) : done;
}

function choicesOf({ view, desk }: Place): Choices {
  return { rules: view.rules, display: desk.display, private: desk.private };
}

/** The same again, but under the controls that the player may have chosen since. */
function choicesAfter(context: Context, place: Place): Choices {
  const { controls: scheme } = lastChoices(context).rules;
  return { ...choicesOf(place), rules: { ...place.view.rules, controls: scheme } };
}

function abandonId(context: Context, { match, view }: Place, { rules, ...wishes }: Choices): string {
  return controls.abandon.id({
    game: match.id,
    seen: view.actions,
    ...rules.size,
    ...rules,
    limit: rules.timeLimit ?? 0,
    ...packWishes(context, wishes),
  });
}

/** A board that is not opened yet is no game in progress, so it is dropped without asking. */
export async function startSolo(context: Context, choices: Choices): Promise<Answer> {
  const match = await gameInTheWay(context, minesweeper, "solo");
  if (!match) return showAnew(context, await createSolo(context, choices));
  const old = placeAt(match, 0);
  if (old.view.startedAt === null) {
    const asked = { game: match.id, seen: old.view.actions };
    return showAnew(context, await replaceGame(context, asked, () => createSolo(context, choices)));
  }
  const isPrivate = await playsPrivately(context, choices.private);
  return post(inTheWayScreen(old, abandonId(context, old, choices), isPrivate, context.say), isPrivate);
}

/** For a button, which is easily pressed twice: the board that the first press made serves the second too. */
async function startSoloOnce(context: Context, choices: Choices): Promise<Answer> {
  const match = await gameInTheWay(context, minesweeper, "solo");
  const place = match && placeAt(match, 0);
  const isFresh = place?.view.actions === 0 && isDeepStrictEqual(choicesOf(place), choices);
  return isFresh ? showAnew(context, { place, remarks: {} }) : startSolo(context, choices);
}

export function playSoloAgain(context: Context, finished: Place): Promise<Answer> {
  return startSoloOnce(
    context,
    finished.view.mode === "solo" ? choicesAfter(context, finished) : lastChoices(context),
  );
}

/** Shows a game in the place of the offer to resume or abandon it, unless that would expose a private one. */
async function answerPrompt(context: Context, done: Done, promptIsPrivate: boolean): Promise<Answer> {
  const wouldExpose = !promptIsPrivate && (await isPrivatePlace(context, done.place));
  return wouldExpose ? showAnew(context, done) : showInPlace(context, done);
}

export const startingControls: readonly ControlHandler[] = [
  controls.play.handle((context) => startSoloOnce(context, lastChoices(context))),

  controls.restart.handle(async (context, asked) =>
    showInPlace(
      context,
      await replaceGame(context, asked, (old) => createSolo(context, choicesAfter(context, old))),
    ),
  ),

  controls.abandon.handle(async (context, asked) => {
    const choices: Choices = {
      rules: parseInput(context, rulesSchema, { ...asked, size: asked, timeLimit: asked.limit || null }),
      ...unpackWishes(context, asked),
    };
    const done = await replaceGame(context, asked, () => createSolo(context, choices));
    return answerPrompt(context, done, await playsPrivately(context, choices.private));
  }),

  controls.resume.handle(async (context, { game, promptIsPrivate }) =>
    answerPrompt(context, await atBoard(context, game, justLook), promptIsPrivate),
  ),
];
