import { createHmac } from "node:crypto";
import { dayMs, dayOf } from "../../games/days.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { type Rules, usualRules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import { installationSecret } from "../../storage/meta.ts";
import { findResult } from "../../storage/results.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import type { DisplayChoice } from "../preferences.ts";
import { shownName } from "../presentation.ts";
import { gameInTheWay } from "../saved-games.ts";
import { post, postPrivately, screen } from "../ui/answers.ts";
import { button, panel, present, row, text } from "../ui/components.ts";
import { dot, relativeTime } from "../ui/markdown.ts";
import { lastChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { changeDesk, placeAt } from "./desk.ts";
import { lastFinished } from "./finding.ts";
import { clearedShare, inTheWayScreen } from "./screens/questions.ts";
import { progressBar } from "./screens/race.ts";
import { atBoard, type Done, loadPlace, showAnew, showInPlace } from "./sitting.ts";
import { createOwnGame, replaceGame } from "./starting.ts";

/** The controls are the same for everyone too, as there is one leaderboard. */
const dailyRules: Rules = { ...usualRules, size: presets.medium };

/** Today's result if the try is used, and otherwise today's board. */
async function todaysGame(context: Context, display: DisplayChoice): Promise<Done> {
  const day = dayOf(context.now());
  const played = await lastFinished(context, ["daily"], day * dayMs);
  if (played?.view.day === day) {
    const notice = `📅 ${context.say.minesweeper.daily.alreadyPlayed(relativeTime((day + 1) * dayMs))}`;
    return {
      place: display ? { ...played, desk: { ...played.desk, display } } : played,
      remarks: { notice },
    };
  }
  // Keyed with a secret, so that the source and the date are not enough to work the board out.
  const seed = createHmac("sha256", await installationSecret(context.db, "daily"))
    .update(String(day))
    .digest("hex");
  const desk = { display: display ?? lastChoices(context).display };
  return createOwnGame(context, { mode: "daily", rules: dailyRules, day }, desk, seed);
}

export async function startDaily(context: Context, display: DisplayChoice): Promise<Answer> {
  const match = await gameInTheWay(context, minesweeper, "daily");
  if (!match) return showAnew(context, await todaysGame(context, display));
  const place = placeAt(match, 0);
  if (place.view.day !== dayOf(context.now())) {
    const abandonId = controls.abandonDaily.id({ game: match.id, seen: place.view.actions });
    return postPrivately(inTheWayScreen(place, abandonId, true, context.say));
  }
  const done = await atBoard(context, match.id, ({ draft }) => {
    if (display) changeDesk(draft, 0, { display });
    return {};
  });
  return showAnew(context, done);
}

/** Tells how it went, and nothing of where anything is. */
async function share(context: Context, gameId: string): Promise<Answer> {
  const { caller, say } = context;
  const { view } = await loadPlace(context, gameId);
  if (view.day === null || !view.result) throw new Refusal(say.common.problems.notUnderstood);
  const { daily, result: words, board } = say.minesweeper;
  const won = view.result.how === "won";
  const cleared = won ? 1 : clearedShare(view);
  const outcome = won
    ? `🏆 ${daily.cleared(say.format.duration(view.result.durationMs ?? 0))}`
    : `💥 ${daily.gotTo(cleared)}`;
  const streak = (await findResult(context.db, gameId, caller.userId))?.streak;
  const summary = text(
    `📅 ${daily.shared(shownName(context.player.nickname ?? caller.name), say.format.date(view.day * dayMs))}`,
    progressBar(cleared),
    present([outcome, view.assisted && board.assisted]).join(dot),
    streak && streak.current > 0 && `🔥 ${words.dayStreak(streak.current, streak.best)}`,
  );
  const invitation = row(button(controls.daily.id({}), { label: daily.play, colour: "green" }));
  return post(screen([panel([summary, invitation])]), false);
}

export const dailyControls: readonly ControlHandler[] = [
  controls.daily.handle((context) => startDaily(context, null)),
  controls.share.handle((context, { game }) => share(context, game)),
  controls.abandonDaily.handle(async (context, asked) =>
    showInPlace(context, await replaceGame(context, asked, (old) => todaysGame(context, old.desk.display))),
  ),
];
