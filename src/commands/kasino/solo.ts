import { z } from "zod";
import { defaultRules, houseRuleChoices } from "../../games/kasino/house-rules.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import { hosted, type KasinoSnapshot } from "../../services/kasino/hosted.ts";
import { openMatch } from "../../services/kasino/playing.ts";
import { soloState, soloStateIn } from "../../services/kasino/screen-state.ts";
import * as kasino from "../../services/kasino/starting.ts";
import { unfinished } from "../../services/kasino/unfinished.ts";
import {
  type DisplayOptions,
  noOptions,
  packOptions,
  privacyAsked,
  unpackOptions,
} from "../../services/play/display-options.ts";
import type { StartOptions } from "../../services/play/own-games.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import { firstScreen } from "../play/retract.ts";
import { post, postPrivately, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { controls, packRules, unpackRules } from "./controls.ts";
import { sceneOf } from "./scene.ts";
import { lessonScreen } from "./screens/lesson.ts";
import { houseRulesScreen, menuScreen } from "./screens/menu.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { show } from "./show.ts";

// The main menu, and starting a match against the computer.

function isPrivateMatch(
  context: Context,
  { mode, metadata }: KasinoSnapshot,
  prefersPrivate: boolean,
): boolean {
  return !isSolo({ mode }) || (privacyAsked(context, soloStateIn(metadata)) ?? prefersPrivate);
}

function startOptions(options: DisplayOptions): StartOptions {
  return { metadata: soloState.entry({ ...options, isReplaced: false }) };
}

/** A solo match takes on whichever options are given now. */
export async function resume(
  context: Context,
  game: string,
  { display, ...privacy }: DisplayOptions,
): Promise<Answer> {
  const prefersPrivate = await playsPrivately(context);
  const result = await openMatch(context, game, {
    ...(display && { display }),
    ...(privacy.private !== null && privacy),
  });
  return show(context, result, (screen) =>
    post(screen, isPrivateMatch(context, result.snapshot, prefersPrivate)),
  );
}

export async function startSolo(
  context: Context,
  terms: kasino.SoloTerms,
  options: DisplayOptions,
  request?: string,
): Promise<Answer> {
  const prefersPrivate = await playsPrivately(context);
  const started = await kasino.startSolo(context, terms, { ...startOptions(options), request });
  const { snapshot, events } = started;
  const isPrivate = privacyAsked(context, options) ?? prefersPrivate;
  if (!events.some(({ type }) => type === "in-the-way")) {
    const answer = await show(context, { snapshot, events: [] }, (screen) => post(screen, isPrivate));
    return firstScreen(context, hosted, started, answer);
  }
  const abandonId = controls.abandon.id({
    game: snapshot.id,
    version: snapshot.version,
    level: terms.level,
    ...packOptions(context, options),
    rules: terms.rules && packRules(terms.rules),
  });
  // The question tells of both matches, so it is private if either is.
  return post(
    inTheWayScreen(sceneOf(context, snapshot), abandonId),
    isPrivate || isPrivateMatch(context, snapshot, prefersPrivate),
  );
}

export const soloControls: readonly ControlHandler[] = [
  controls.menu.handle(async (context, { variant, ...options }) =>
    update(menuScreen(context, await unfinished(context), options, variant)),
  ),

  controls.newMenu.handle(async (context, { variant, ...options }) =>
    postPrivately(menuScreen(context, await unfinished(context), { ...noOptions, ...options }, variant)),
  ),

  controls.start.handle((context, { level, rules, ...options }, { request }) =>
    startSolo(context, { level, rules: unpackRules(rules) }, unpackOptions(context, options), request),
  ),

  controls.continue.handle((context, { game, ...options }) =>
    resume(context, game, unpackOptions(context, options)),
  ),

  controls.abandon.handle(
    async (context, { game, version, level, rules, ...options }, { isOnPrivateMessage }) => {
      const prefersPrivate = await playsPrivately(context);
      const terms = { level, rules: unpackRules(rules) };
      const started = await kasino.replaceSolo(
        context,
        { id: game, seen: version },
        terms,
        startOptions(unpackOptions(context, options)),
      );
      const isPrivate = isPrivateMatch(context, started.snapshot, prefersPrivate);
      const answer = await show(context, started, (screen) =>
        isPrivate === isOnPrivateMessage ? update(screen) : post(screen, isPrivate),
      );
      return firstScreen(context, hosted, started, answer);
    },
  ),

  controls.lesson.handle(async (context, { page, rules, ...options }) =>
    update(lessonScreen(context, page, options, unpackRules(rules))),
  ),

  controls.houseRules.handle(async (context, { reset, ...options }) =>
    update(
      houseRulesScreen(reset ? await kasino.houseRules.change(context, defaultRules) : context, options),
    ),
  ),

  controls.houseRule.handle(async (context, { name, ...options }, { values }) => {
    const choice = parseInput(z.enum(houseRuleChoices[name]), values[0]);
    return update(houseRulesScreen(await kasino.houseRules.change(context, { [name]: choice }), options));
  }),
];
