import { nullOn, Refusal } from "../../common/refusal.ts";
import { sentences } from "../../i18n/index.ts";
import { eventNotices } from "../../services/events/notices.ts";
import { type EventSnapshot, readEvent, readEventAfter } from "../../services/events/reading.ts";
import type { Answer, Context, Screen } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { orStill, type Presentation, sharedPresentation } from "../play/presentation.ts";
import { unlessSame, viewerOf } from "../play/public-message.ts";
import { podiumPng } from "../podium/index.ts";
import { note } from "../ui/answers.ts";
import type { GameEvents } from "./contract.ts";
import { type EventScene, ownScreen, podiumCard, publicScreen } from "./screens.ts";

// Turns an event into a message, and says how that follows it from then on.

export type EventGame = GameFeature & { readonly events: GameEvents };

/** The caller, and the games that have events. */
export interface EventContext {
  readonly context: Context;
  readonly games: readonly EventGame[];
}

/** A crowd finishes many games a second, which is more edits than Discord takes. */
const restMs = 2000;
const viewer = viewerOf(null);

export function gameNamed({ games }: Pick<EventContext, "games">, name: string): EventGame {
  const game = games.find(({ hosted }) => hosted.rules.name === name);
  if (!game) throw new Refusal({ code: "not-understood" });
  return game;
}

function sceneOf(
  by: EventContext,
  event: EventSnapshot,
  { say, live }: Pick<Presentation, "say" | "live">,
): EventScene {
  const { rankings, events } = gameNamed(by, event.setup.game);
  const variantLabel = events.variantLabel(say, event.setup.variant);
  return { event, say, live, gameTitle: rankings.title(say), variantLabel };
}

/** An event goes when its only player deletes their data, and their language goes with it. */
export function deletedScreen(): Screen {
  return note(`🚪 ${sentences.en.events.calledOff}`);
}

export async function drawPublic(by: EventContext, event: EventSnapshot): Promise<Screen> {
  const { context } = by;
  const { id, phase, standings } = event;
  const presentation = sharedPresentation(context, event.metadata);
  const scene = sceneOf(by, event, presentation);
  const hasPodium = phase === "finished" && standings[0]?.place === 1 && presentation.display === "picture";
  const podium = hasPodium ? await orStill(context, podiumPng(context.workers, podiumCard(scene), id)) : null;
  const shown = publicScreen(scene, podium);
  async function redraw(): Promise<Screen | null> {
    const next = await readEvent(context, id).catch(nullOn("gone"));
    return next ? unlessSame(shown, await drawPublic(by, next)) : deletedScreen();
  }
  const version = event.endsAt === null ? Number.POSITIVE_INFINITY : event.version;
  const tracking = { gameId: id, viewer, version, restMs, redraw };
  return { ...shown, tracking, carriesNotices: true, notice: { kind: eventNotices.message, subject: id } };
}

/** Each of 200 players may have one, so it is drawn again only when a round begins or ends. */
export function drawOwn(
  by: EventContext,
  event: EventSnapshot,
  notice?: string | null,
  isEnding?: boolean,
): Screen {
  const { context } = by;
  const shown = ownScreen(sceneOf(by, event, context), notice, isEnding);
  async function redraw(): Promise<Screen | null> {
    const next = await readEventAfter(context, event);
    return next && drawOwn(by, next);
  }
  const tracking = { gameId: event.id, viewer: context.userId, version: event.version, redraw };
  return event.endsAt === null ? shown : { ...shown, tracking, carriesNotices: true };
}

/** For an answer in private: posts the public message anew if it can no longer be edited. */
export function keepingPublic(
  by: EventContext,
  event: Pick<EventSnapshot, "id" | "channelId">,
  answer: Answer,
): Answer {
  const { context } = by;
  if (context.channelId !== event.channelId || context.audience === "forced-private") return answer;
  const draw = async (): Promise<Screen> => drawPublic(by, await readEvent(context, event.id));
  return { ...answer, repost: { gameId: event.id, viewer, until: null, draw } };
}
