import type { Sentences } from "../../i18n/index.ts";
import { asPublic, hasBegun } from "../../services/answers.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import type { MatchResult } from "../../services/kasino/playing.ts";
import type { MatchStart, Table } from "../../services/kasino/starting.ts";
import { look, watch } from "../../services/sessions.ts";
import { type Answer, type Context, InputError, type Screen } from "../contract.ts";
import { orStill, sharedPresentation } from "../presentation.ts";
import { closedLobbyScreen, tracked, withRepost } from "../public-message.ts";
import { adviceText, faultText } from "./phrases.ts";
import { type Highlights, sceneOf, soloStateIn } from "./scene.ts";
import { marksOf } from "./screens/figure.ts";
import { lobbyScreen } from "./screens/lobby.ts";
import { matchScreen } from "./screens/table.ts";
import { animationTask } from "./tasks.ts";

// Turns a service's answer into a message: a screen, its animation, and how it follows the match from then on.

type Result = MatchResult | MatchStart;

function highlightsOf({ session, events: [event] }: Result, say: Sentences): Highlights {
  const { notices } = say.kasino;
  switch (event?.type) {
    case "finished":
    case "stale":
      return { notice: `ℹ️ ${notices[event.type]}` };
    case "not-your-turn":
      return { notice: `ℹ️ ${notices.notYourTurn}` };
    case "choosing": {
      const wrong = faultText(event, session.view, say);
      return { chosen: event.play, picked: event.take, notice: wrong && `⚠️ ${wrong}` };
    }
    case "advice": {
      const { play, take } = event.advice;
      return {
        chosen: play,
        picked: take,
        advisesTrail: take.length === 0,
        notice: `💡 ${adviceText(event.advice, say)}`,
      };
    }
    default:
      return {};
  }
}

/** Among people a hand follows every move. A solo match is redrawn unasked only when it ends elsewhere, or goes on on a page. */
function redrawOwn(context: Context, id: string): () => Promise<Screen | null> {
  return async () => {
    const session = await look(context, hosted, id);
    return session.mode === "solo" && session.status === "playing" && !session.ui.wasLive
      ? null
      : drawOwn(context, { session, events: [] });
  };
}

export async function drawOwn(context: Context, result: Result): Promise<Screen> {
  const { session, events } = result;
  const scene = sceneOf(context, session, highlightsOf(result, context.say));
  const slides =
    scene.animated && scene.display === "picture" && events.some(({ type }) => type === "played");
  const turn = { view: scene.view, marks: marksOf(scene), look: scene.look };
  const job = slides && context.workers.run(animationTask, turn, context.userId, "animation");
  const shown = matchScreen({ ...scene, animation: job ? await orStill(context, job) : null });
  if (session.status === "finished") return shown;
  return tracked(
    { ...shown, isSecret: !scene.isSolo },
    session,
    session.seat,
    redrawOwn(context, session.id),
  );
}

/** A table's public message, from its lobby to its result. */
export function drawPublic(context: Context, table: Table): Screen {
  const { say } = sharedPresentation(context, table.ui);
  const redraw = async (): Promise<Screen> => drawPublic(context, await watch(context, hosted, table.id));
  if (!hasBegun(table)) {
    return table.status === "lobby"
      ? tracked(lobbyScreen(table, say), table, null, redraw)
      : closedLobbyScreen(table, say);
  }
  const shown = matchScreen(sceneOf(context, asPublic(table)));
  return table.status === "finished" ? shown : tracked(shown, table, null, redraw);
}

/** Answers with the caller's own screen. At a table, the public message then has to follow. */
export async function show(
  context: Context,
  result: Result,
  answer: (screen: Screen) => Answer,
): Promise<Answer> {
  const { session, events } = result;
  if (soloStateIn(session.ui).isReplaced) throw new InputError(context.say.kasino.refusals.replaced);
  const answered = answer(await drawOwn(context, result));
  if (session.mode === "solo" || events.some(({ type }) => type === "finished")) return answered;
  const draw = async (): Promise<Screen> => drawPublic(context, await watch(context, hosted, session.id));
  return withRepost(context, session, answered, { until: session.deadlineAt, draw });
}
