import { isRefusal } from "../../common/refusal.ts";
import type { GameTypes, Seat } from "../../games/contract.ts";
import { sentences } from "../../i18n/index.ts";
import { eventRound } from "../../services/events/round-games.ts";
import { isMentionable } from "../../services/notices/outbox.ts";
import type { GameInfo, GameSnapshot, Lobby } from "../../services/play/game-snapshot.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import { hasLiveMoves } from "../../services/play/idempotency.ts";
import { beginLobby, joinLobby, leaveLobby, type SharedGame } from "../../services/play/lobbies.ts";
import { retractJoin, retractStart } from "../../services/play/retract.ts";
import type { Answer, Context, ControlHandler, PublicMessage, Screen, Tracking } from "../contract.ts";
import { note, postToChannel, update } from "../ui/answers.ts";
import type { LobbyControls } from "./lobby-screen.ts";

// Messages that follow a game, and the one public message of a game for several people.

/** The live board makes several moves a second, which is more edits than Discord takes. */
const liveRestMs = 1500;

export function viewerOf(seat: Seat | null): string {
  return seat === null ? "everyone" : String(seat);
}

/** A shared game goes when its only player deletes their data, and their language goes with it. */
export function deletedScreen(): Screen {
  return note(`🚪 ${sentences.en.common.lobby.cancelled}`);
}

/** For a `redraw`: null if the new screen reads as the one that is shown. */
export function unlessSame(shown: Screen, next: Screen): Screen | null {
  return JSON.stringify(next.components) === JSON.stringify(shown.components) ? null : next;
}

export function tracked(
  screen: Screen,
  game: GameInfo,
  seat: Seat | null,
  redraw: Tracking["redraw"],
): Screen {
  const restMs = hasLiveMoves(game) ? liveRestMs : 0;
  const orDeleted = (): Promise<Screen | null> =>
    redraw().catch((error: unknown) => (isRefusal(error, "gone") ? deletedScreen() : Promise.reject(error)));
  const tracking = {
    gameId: game.id,
    viewer: viewerOf(seat),
    version: game.version,
    restMs,
    redraw: seat === null ? orDeleted : redraw,
  };
  return Object.assign({}, screen, { tracking });
}

/** For a result that may have to be drawn over later: see `replacesResults` and `summary`. */
export function remembered(screen: Screen, { id }: GameInfo, seat: Seat | null): Screen {
  const version = Number.POSITIVE_INFINITY;
  return { ...screen, tracking: { gameId: id, viewer: viewerOf(seat), version, redraw: async () => null } };
}

export function invitedTo({ participants }: GameInfo): string[] {
  return participants.flatMap(({ invited, userId }) => (invited && isMentionable(userId) ? userId : []));
}

/** Posts a new game's public message, which notifies only someone who is challenged. If it never arrives, the game is cancelled. */
export function postForEveryone(
  context: Context,
  hosted: HostedGame,
  game: GameInfo,
  screen: Screen,
): Answer {
  return postToChannel({ ...screen, pings: invitedTo(game) }, () => retractStart(context, hosted, game));
}

/**
 * Answers a Join that took a seat. If Discord refuses the newcomer's name, it would refuse every later edit too. An
 * answer that is only lost does no harm, as the message catches up.
 */
export function showJoined(
  context: Context,
  hosted: HostedGame,
  game: Lobby | GameSnapshot,
  screen: Screen,
): Answer {
  return {
    kind: "update",
    screen,
    retract: async (isRefusal) => isRefusal && retractJoin(context, hosted, game),
  };
}

/** Answers the buttons of `lobbyScreen`. `drawPublic` draws the game's public message, begun or not. */
export function lobbyHandlers<T extends GameTypes, Facts>(
  controls: LobbyControls,
  hosted: HostedGame<T, Facts>,
  drawPublic: (context: Context, game: SharedGame<T, Facts>) => Screen | Promise<Screen>,
): ControlHandler[] {
  const running =
    (service: typeof leaveLobby) =>
    async (context: Context, { game }: { game: string }) =>
      update(await drawPublic(context, await service(context, hosted, game)));
  return [
    controls.join.handle(async (context, { game }) => {
      const joined = await joinLobby(context, hosted, game);
      return showJoined(context, hosted, joined, await drawPublic(context, joined));
    }),
    controls.begin.handle(running(beginLobby)),
    ...[controls.leave, controls.withdraw].flatMap((leaving) => leaving?.handle(running(leaveLobby)) ?? []),
  ];
}

/** For an answer given in private. Only a press in the game's own channel can post its public message anew. */
export function withRepost(
  { channelId, audience }: Context,
  game: GameInfo,
  answer: Answer,
  message: Omit<PublicMessage, "gameId" | "viewer">,
): Answer {
  const canPost = !eventRound.of(game) && channelId === game.channelId && audience !== "forced-private";
  return canPost ? { ...answer, repost: { gameId: game.id, viewer: viewerOf(null), ...message } } : answer;
}
