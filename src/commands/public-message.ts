import type { Seat } from "../games/contract.ts";
import type { Sentences } from "../i18n/index.ts";
import type { GameInfo, Lobby, Session } from "../services/answers.ts";
import type { HostedGame } from "../services/hosted-game.ts";
import { hasLiveMoves } from "../services/numbered-requests.ts";
import { retractJoin, retractStart } from "../services/unseen.ts";
import type { Answer, Context, PublicMessage, Screen, Tracking } from "./contract.ts";
import { note } from "./ui/answers.ts";

// Messages that follow a game, and the one public message of a game for several people.

/** The live board makes several moves a second, which is more edits than Discord takes. */
const liveRestMs = 1500;

export function viewerOf(seat: Seat | null): string {
  return seat === null ? "everyone" : String(seat);
}

export function tracked(
  screen: Screen,
  { id, version, ui }: GameInfo,
  seat: Seat | null,
  redraw: Tracking["redraw"],
): Screen {
  const restMs = hasLiveMoves(ui) ? liveRestMs : 0;
  return { ...screen, tracking: { gameId: id, viewer: viewerOf(seat), version, restMs, redraw } };
}

export function closedLobbyScreen({ status }: Lobby, say: Sentences): Screen {
  return note(`🚪 ${status === "cancelled" ? say.common.lobby.cancelled : say.common.lobby.expired}`);
}

/** Posts a new game's public message, which notifies only someone who is challenged. Unseen, it is called off. */
export function postForEveryone(
  context: Context,
  hosted: HostedGame,
  game: GameInfo,
  screen: Screen,
): Answer {
  const retract = (): Promise<boolean> => retractStart(context, hosted, game);
  const ping = game.participants.find(({ invited }) => invited)?.userId ?? undefined;
  return { kind: "post", screen: { ...screen, ping }, private: false, needsAudience: true, retract };
}

/**
 * Answers a Join that took a seat. If Discord refuses the newcomer's name, it would refuse every later edit too. An
 * answer that is only lost does no harm, as the message catches up.
 */
export function showJoined(
  context: Context,
  hosted: HostedGame,
  game: Lobby | Session,
  screen: Screen,
): Answer {
  return {
    kind: "update",
    screen,
    retract: async (isRefusal) => isRefusal && retractJoin(context, hosted, game),
  };
}

/** For an answer given in private. Only a press in the game's own channel can post its public message anew. */
export function withRepost(
  { channelId, audience }: Context,
  game: GameInfo,
  answer: Answer,
  message: Omit<PublicMessage, "gameId" | "viewer">,
): Answer {
  const canPost = channelId === game.channelId && audience !== "forced-private";
  return canPost ? { ...answer, repost: { gameId: game.id, viewer: viewerOf(null), ...message } } : answer;
}
