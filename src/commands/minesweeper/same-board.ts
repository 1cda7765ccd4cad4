import { type Sentences, sentences } from "../../i18n/index.ts";
import * as challenges from "../../services/minesweeper/challenges.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { practise } from "../../services/minesweeper/same-board.ts";
import { look } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler, Screen } from "../contract.ts";
import { post, updateAndTell } from "../ui/answers.ts";
import { firstScreen } from "../unseen.ts";
import { controls } from "./controls.ts";
import { boardPreferences } from "./preferences.ts";
import { challengeScreen } from "./screens/challenge.ts";
import { displayAfter } from "./screens/game.ts";
import { drawBoard, showAnew } from "./show.ts";
import { startOptions } from "./starting.ts";
import { boardOf } from "./ui-state.ts";

// A finished board again: as practice, or as a challenge to the channel.

export async function startPractice(context: Context, id: string): Promise<Answer> {
  const display = displayAfter(context, await look(context, hosted, id));
  const started = await practise(context, id, startOptions({ display }));
  return firstScreen(context, hosted, started, await showAnew(context, started, true));
}

/** In its poster's language, whoever makes it change. */
function drawChallenge(context: Context, challenge: challenges.Challenge, say: Sentences): Screen {
  const { id, version } = challenge;
  const redraw = async (): Promise<Screen> =>
    drawChallenge(context, await challenges.readChallenge(context, id), say);
  const tracking = { gameId: id, viewer: `challenge/${context.channelId}`, version, redraw };
  return { ...challengeScreen(challenge, say), tracking };
}

export const sameBoardControls: readonly ControlHandler[] = [
  controls.practise.handle((context, { game }) => startPractice(context, game)),

  controls.challenge.handle(async (context, { game }) => ({
    ...post(drawChallenge(context, await challenges.postChallenge(context, game), context.say), false),
    needsAudience: true,
    retract: () => challenges.retractChallenge(context, game),
  })),

  // The press also renews the token by which the post follows its table.
  controls.takeChallenge.handle(async (context, { game, language }) => {
    const before = await challenges.readChallenge(context, game);
    const options = startOptions({ display: boardPreferences.of(context).display });
    const board = boardOf((await challenges.takeChallenge(context, game, options)).session);
    const notice = board.view.result && `ℹ️ ${context.say.coach.sameBoard.hadTry}`;
    return updateAndTell(
      drawChallenge(context, before, sentences[language]),
      await drawBoard(context, board, notice),
    );
  }),
];
