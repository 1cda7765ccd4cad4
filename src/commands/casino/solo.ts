import { z } from "zod";
import { kasino } from "../../games/kasino/game.ts";
import { defaultRules, houseRuleChoices } from "../../games/kasino/house-rules.ts";
import type { Level } from "../../games/kasino/types.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { playsPrivately } from "../preferences.ts";
import { gameInTheWay } from "../saved-games.ts";
import { post, postPrivately, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { noWishes, packWishes, unpackWishes, type Wishes } from "../wishes.ts";
import { controls } from "./controls.ts";
import { houseRulesScreen, lessonScreen, menuScreen } from "./screens/menu.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { changeSoloScreen, houseRules, type KasinoMatch, sceneOf, soloScreenOf } from "./seat.ts";
import { atSeat, type Done, show } from "./sitting.ts";

// The main menu, and starting a match against the computer.

async function createSolo(context: Context, level: Level, wishes: Wishes): Promise<Done> {
  const { caller, player } = context;
  const setup = { rules: houseRules.of(player), players: [null, level], turnSeconds: null };
  const match = await context.host.create(kasino, { ...caller, mode: "solo", setup }, async (draft) => {
    draft.sit(caller, { slot: "kasino/solo" });
    changeSoloScreen(draft, wishes);
    await draft.begin();
  });
  return { match, seat: 0, remarks: {} };
}

async function showAnew(context: Context, done: Done): Promise<Answer> {
  const isPrivate =
    done.match.mode !== "solo" || (await playsPrivately(context, soloScreenOf(done.match).private));
  return show(context, done, (screen) => post(screen, isPrivate));
}

/** A solo match takes on whichever wishes are given now. */
export async function resume(context: Context, game: string, wishes: Wishes): Promise<Answer> {
  const done = await atSeat(context, { game }, (draft) => {
    const old = soloScreenOf(draft);
    if (draft.mode === "solo")
      changeSoloScreen(draft, {
        display: wishes.display ?? old.display,
        private: wishes.private ?? old.private,
      });
    return {};
  });
  return showAnew(context, done);
}

/** The question stays private if either match is, as each of its answers is shown in its place. */
async function askToAbandon(
  context: Context,
  old: KasinoMatch,
  level: Level,
  wishes: Wishes,
): Promise<Answer> {
  const abandonId = controls.abandon.id({
    game: old.id,
    version: old.version,
    level,
    ...packWishes(context, wishes),
  });
  const isPrivate =
    (await playsPrivately(context, wishes.private)) ||
    (await playsPrivately(context, soloScreenOf(old).private));
  return post(inTheWayScreen(sceneOf(context, old, 0), abandonId), isPrivate);
}

export async function startSolo(context: Context, level: Level, wishes: Wishes): Promise<Answer> {
  const old = await gameInTheWay(context, kasino, "solo");
  return old
    ? askToAbandon(context, old, level, wishes)
    : showAnew(context, await createSolo(context, level, wishes));
}

/** For a button, which is easily pressed twice: the match that the first press made serves the second too. */
async function startSoloOnce(context: Context, level: Level, wishes: Wishes): Promise<Answer> {
  const old = await gameInTheWay(context, kasino, "solo");
  const view = old?.view(0);
  const isFresh = view?.round === 1 && view.history.length === 0 && view.seats[1]?.computer === level;
  return old && isFresh ? resume(context, old.id, wishes) : startSolo(context, level, wishes);
}

export const soloControls: readonly ControlHandler[] = [
  controls.menu.handle(async (context, wishes) => update(await menuScreen(context, wishes))),

  controls.newMenu.handle(async (context) =>
    postPrivately(await menuScreen(context, packWishes(context, noWishes))),
  ),

  controls.start.handle((context, { level, ...wishes }) =>
    startSoloOnce(context, level, unpackWishes(context, wishes)),
  ),

  controls.continue.handle((context, { game, ...wishes }) =>
    resume(context, game, unpackWishes(context, wishes)),
  ),

  controls.abandon.handle(async (context, { game, version, level, ...wishes }) => {
    const done = await atSeat(context, { game, version }, async (draft) => {
      if (draft.mode !== "solo") return {};
      await draft.play(context.caller, { type: "leave" });
      changeSoloScreen(draft, { isReplaced: true });
      return {};
    });
    if (!soloScreenOf(done.match).isReplaced) return show(context, done, update);
    return show(context, await createSolo(context, level, unpackWishes(context, wishes)), update);
  }),

  controls.lesson.handle(async (context, { page, ...wishes }) => update(lessonScreen(context, page, wishes))),

  controls.houseRules.handle(async (context, { reset, ...wishes }) =>
    update(houseRulesScreen(reset ? await houseRules.change(context, defaultRules) : context, wishes)),
  ),

  controls.houseRule.handle(async (context, { name, ...wishes }, { values }) => {
    const choice = parseInput(context, z.enum(houseRuleChoices[name]), values[0]);
    return update(houseRulesScreen(await houseRules.change(context, { [name]: choice }), wishes));
  }),
];
