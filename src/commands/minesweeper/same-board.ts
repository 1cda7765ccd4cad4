import { isRace } from "../../games/minesweeper/modes.ts";
import { type Sentences, sentences } from "../../i18n/index.ts";
import * as challenges from "../../services/minesweeper/challenges.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { practise } from "../../services/minesweeper/repeats.ts";
import { playerOrPublicView, playerView } from "../../services/play/actions.ts";
import type { Answer, Context, ControlHandler, Screen } from "../contract.ts";
import { firstScreen } from "../play/retract.ts";
import { postToChannel, updateAndTell } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import { challengeScreen } from "./screens/challenge.ts";
import { displayAfter } from "./screens/game.ts";
import { drawBoard, drawPublic, showAnew } from "./show.ts";
import { startOptions } from "./starting.ts";

// A finished board again: as practice, or as a challenge to the channel.

export async function startPractice(context: Context, id: string): Promise<Answer> {
  const display = displayAfter(context, await playerView(context, hosted, id));
  const started = await practise(context, id, startOptions({ display }));
  return firstScreen(context, hosted, started, await showAnew(context, started, true));
}

/** The result that the channel sees. It hides the board from the moment that the challenge is saved. */
async function drawCoveredResult(context: Context, id: string): Promise<Screen> {
  const game = await playerOrPublicView(context, hosted, id);
  return isRace(game) ? drawPublic(context, game) : drawBoard(context, boardOf(game));
}

/** In its poster's language, whoever makes it change, until the poster deletes their data. */
function drawChallenge(context: Context, challenge: challenges.Challenge, say: Sentences): Screen {
  const { id, version } = challenge;
  const redraw = async (): Promise<Screen> =>
    drawChallenge(context, await challenges.readChallenge(context, id), say);
  const tracking = { gameId: id, viewer: `challenge/${context.channelId}`, version, redraw };
  return { ...challengeScreen(challenge, challenge.isPosterErased ? sentences.en : say), tracking };
}

export const sameBoardControls: readonly ControlHandler[] = [
  controls.practise.handle((context, { game }) => startPractice(context, game)),

  controls.challenge.handle(async (context, { game }) => {
    const shown = drawChallenge(context, await challenges.postChallenge(context, game), context.say);
    const answer = postToChannel(shown, () => challenges.retractChallenge(context, game));
    return { ...answer, replacesResults: { gameId: game, screen: await drawCoveredResult(context, game) } };
  }),

  // The press also renews the token by which the post follows its table.
  controls.takeChallenge.handle(async (context, { game, language }) => {
    const before = await challenges.readChallenge(context, game);
    const options = startOptions({ display: boardPreferences.of(context).display });
    const board = boardOf((await challenges.takeChallenge(context, game, options)).snapshot);
    const notice = board.view.result && `ℹ️ ${context.say.coach.sameBoard.hadTry}`;
    return updateAndTell(
      drawChallenge(context, before, sentences[language]),
      await drawBoard(context, board, notice),
    );
  }),
];
