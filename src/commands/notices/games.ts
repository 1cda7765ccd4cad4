import { nullOn } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Sentences } from "../../i18n/index.ts";
import { mayPostGame, publicKind } from "../../services/notices/public-message.ts";
import { reportPosted, unheardFor } from "../../services/notices/unheard.ts";
import { publicView } from "../../services/play/actions.ts";
import type { GameInfo, GameSnapshot } from "../../services/play/game-snapshot.ts";
import type { HostedGame } from "../../services/play/hosted-game.ts";
import type { SharedGame } from "../../services/play/lobbies.ts";
import type { Context, Screen } from "../contract.ts";
import { participantName, shownName } from "../play/presentation.ts";
import { deletedScreen, invitedTo, viewerOf } from "../play/public-message.ts";
import { text } from "../ui/components.ts";
import type { NoticeHandler } from "./contract.ts";

// What a shared game's screens need of the notices.

/** Posts a game that was opened on a page, and keeps its public message up to date where no press does. */
export function publicNotices<T extends GameTypes, Facts>(
  hosted: HostedGame<T, Facts>,
  drawPublic: (context: Context, game: SharedGame<T, Facts>) => Screen | Promise<Screen>,
): NoticeHandler {
  return {
    kind: publicKind(hosted),
    earlier: "follow",
    async draw(context, notice) {
      if (!notice.wasPosted && !mayPostGame(notice)) return null;
      const game = await publicView(context, hosted, notice.subject).catch(nullOn("gone"));
      if (!game) return notice.wasPosted && !mayPostGame(notice) ? deletedScreen() : null;
      return { ...(await drawPublic(context, game)), pings: notice.wasPosted ? [] : invitedTo(game) };
    },
    mayPost: mayPostGame,
    async report(context, { subject, wasPosted }, isHeard) {
      if (!wasPosted) await reportPosted(context, hosted, subject, isHeard);
    },
  };
}

/** Marks a screen as its game's public message, which notices may then edit. */
export function asPublicMessage(screen: Screen, hosted: HostedGame, { id }: GameInfo): Screen {
  return { ...screen, carriesNotices: true, notice: { kind: publicKind(hosted), subject: id } };
}

function withLine(screen: Screen, line: string | null): Screen {
  return line ? { ...screen, components: [...screen.components, text(line)] } : screen;
}

/** A shared game's result, which is drawn again whenever the offer of a rematch changes. */
export function withRematchOffer<Game extends GameSnapshot>(
  screen: Screen,
  { id, version, seat, rematchOffer: offer }: Game,
  say: Sentences,
  again: { read(): Promise<Game>; draw(game: Game): Screen | Promise<Screen> },
): Screen {
  const line = offer && say.notices[offer.hasBegun ? "rematchBegun" : "rematchOffered"](shownName(offer.by));
  async function redraw(): Promise<Screen | null> {
    const game = await again.read();
    return JSON.stringify(game.rematchOffer) === JSON.stringify(offer) ? null : again.draw(game);
  }
  const tracking = { gameId: id, viewer: viewerOf(seat), version, isResult: true, redraw };
  return { ...withLine(screen, line && `🔁 ${line}`), carriesNotices: true, tracking };
}

/** A player's own screen, which tells them if the player whom the game waits for could not be mentioned. */
export function withUnheard(screen: Screen, hosted: HostedGame, game: GameSnapshot, say: Sentences): Screen {
  const seat = unheardFor(hosted, game, game.seat)?.seat ?? null;
  if (seat === null) return screen;
  const words = say.notices;
  return withLine(
    screen,
    `🔕 ${words.unmentioned(participantName(game, seat, say))} ${words.sendThemTo(`<#${game.channelId}>`)}`,
  );
}
