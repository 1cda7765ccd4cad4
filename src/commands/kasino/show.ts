import { nullOn } from "../../common/refusal.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import type { Sentences } from "../../i18n/index.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { adviceText, faultText } from "../../i18n/wording/kasino/match.ts";
import { hosted, type KasinoSnapshot } from "../../services/kasino/hosted.ts";
import type { MatchResult } from "../../services/kasino/playing.ts";
import { soloStateIn } from "../../services/kasino/screen-state.ts";
import type { MatchStart, SharedMatch } from "../../services/kasino/starting.ts";
import { playerOrPublicView, playerView, publicView } from "../../services/play/actions.ts";
import { asPublic, hasBegun } from "../../services/play/game-snapshot.ts";
import { hasLiveMoves } from "../../services/play/idempotency.ts";
import type { Answer, Context, Screen } from "../contract.ts";
import { asPublicMessage, withRematchOffer, withUnheard } from "../notices/games.ts";
import { orStill, sharedPresentation } from "../play/presentation.ts";
import { remembered, tracked, withRepost } from "../play/public-message.ts";
import { note, update } from "../ui/answers.ts";
import { type Highlights, sceneOf } from "./scene.ts";
import { marksOf } from "./screens/figure.ts";
import { tableLobbyScreen } from "./screens/lobby.ts";
import { withMatchSummary } from "./screens/summary.ts";
import { matchScreen } from "./screens/table.ts";
import { animationTask } from "./tasks.ts";

// Turns a service's answer into a message: a screen, its animation, and how it follows the match from then on.

type Result = MatchResult | MatchStart;

function highlightsOf({ snapshot, events: [event] }: Result, say: Sentences): Highlights {
  const { notices } = say.kasino;
  switch (event?.type) {
    case "finished":
    case "stale":
      return { notice: `ℹ️ ${notices[event.type]}` };
    case "not-your-turn":
      return { notice: `ℹ️ ${notices.notYourTurn}` };
    case "choosing": {
      const wrong = faultText(event, snapshot.view, say);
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

export function calledOffScreen({ say }: Context): Screen {
  return note(`🚪 ${say.common.lobby["called-off"]}`);
}

/** For the buttons of a match that waits for its players. It may be called off with no way to edit their message. */
export function unlessCalledOff<Fields extends { readonly game: string }>(
  answer: (context: Context, fields: Fields) => Promise<Answer>,
): (context: Context, fields: Fields, press: { readonly isOnPrivateMessage: boolean }) => Promise<Answer> {
  return async (context, fields, { isOnPrivateMessage }) =>
    (await answer(context, fields).catch(nullOn("called-off"))) ??
    update(
      isOnPrivateMessage
        ? calledOffScreen(context)
        : publicScreen(context, await publicView(context, hosted, fields.game)),
    );
}

/** At a table, a hand is redrawn after every move. A solo match is only if it ends elsewhere or is played live. */
function redrawOwn(context: Context, id: string): () => Promise<Screen | null> {
  return async () => {
    const snapshot = await playerView(context, hosted, id).catch(nullOn("called-off"));
    if (!snapshot) return calledOffScreen(context);
    return isSolo(snapshot) && snapshot.status === "playing" && !hasLiveMoves(snapshot)
      ? null
      : drawOwn(context, { snapshot, events: [] });
  };
}

export async function drawOwn(context: Context, result: Result): Promise<Screen> {
  const { snapshot, events } = result;
  const scene = sceneOf(context, snapshot, highlightsOf(result, context.say));
  const slides =
    scene.animated && scene.display === "picture" && events.some(({ type }) => type === "played");
  const turn = { view: scene.view, marks: marksOf(scene), look: scene.look };
  const job = slides && context.workers.run(animationTask, turn, context.userId, "animation");
  const shown = matchScreen({ ...scene, animation: job ? await orStill(context, job) : null });
  if (snapshot.status === "finished") {
    const read = (): Promise<KasinoSnapshot> => playerView(context, hosted, snapshot.id);
    const draw = (next: KasinoSnapshot): Promise<Screen> => drawOwn(context, { snapshot: next, events: [] });
    return scene.isSolo
      ? withMatchSummary(remembered(shown, snapshot, snapshot.seat), scene)
      : withRematchOffer(shown, snapshot, context.say, { read, draw });
  }
  const followed = tracked(
    { ...withUnheard(shown, hosted, snapshot, context.say), isSecret: !scene.isSolo },
    snapshot,
    snapshot.seat,
    redrawOwn(context, snapshot.id),
  );
  return scene.isSolo ? withMatchSummary(followed, scene) : followed;
}

/** A table's public message, from its lobby to its result. */
export function drawPublic(context: Context, table: SharedMatch): Screen {
  return asPublicMessage(publicScreen(context, table), hosted, table);
}

function publicScreen(context: Context, table: SharedMatch): Screen {
  const presentation = sharedPresentation(context, table.metadata);
  const redraw = async (): Promise<Screen> =>
    drawPublic(context, await publicView(context, hosted, table.id));
  if (!hasBegun(table)) {
    const lobby = tableLobbyScreen(table, presentation);
    return table.status === "lobby" ? tracked(lobby, table, null, redraw) : lobby;
  }
  const shown = matchScreen(sceneOf(context, asPublic(table)));
  if (table.status === "playing") return tracked(shown, table, null, redraw);
  const read = (): Promise<KasinoSnapshot> => playerOrPublicView(context, hosted, table.id);
  return withRematchOffer(shown, asPublic(table), presentation.say, {
    read,
    draw: (next) => drawPublic(context, next),
  });
}

/** Answers with the caller's own screen. At a table, the public message then has to follow. */
export async function show(
  context: Context,
  result: Result,
  answer: (screen: Screen) => Answer,
): Promise<Answer> {
  const { snapshot, events } = result;
  if (soloStateIn(snapshot.metadata).isReplaced) throw new InputError(context.say.kasino.refusals.replaced);
  const answered = answer(await drawOwn(context, result));
  if (isSolo(snapshot) || events.some(({ type }) => type === "finished")) return answered;
  const draw = async (): Promise<Screen> =>
    drawPublic(context, await publicView(context, hosted, snapshot.id));
  return withRepost(context, snapshot, answered, { until: snapshot.view.turnEndsAt, draw });
}
