import { nullOn } from "../../common/refusal.ts";
import { eventRules } from "../../games/events/game.ts";
import { explain } from "../../i18n/wording/events.ts";
import * as organising from "../../services/events/organising.ts";
import { playRound, setPresence } from "../../services/events/playing.ts";
import { type EventSnapshot, readEvent } from "../../services/events/reading.ts";
import { nullIfMovedOn } from "../../services/events/refusal.ts";
import { sharedDisplay } from "../../services/play/style.ts";
import type { Answer, Context, ControlHandler, Feature, Press } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { sharedStyle } from "../play/presentation.ts";
import { playLive } from "../sign-in/link.ts";
import { postPrivately, update, updateAndTell } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls } from "./controls.ts";
import { noticeHandlers } from "./notices.ts";
import { eventCommand, postEvent } from "./opening.ts";
import { drawOwn, drawPublic, type EventGame, gameNamed, keepingPublic } from "./show.ts";

function handlers(games: readonly EventGame[]): ControlHandler[] {
  /** Draws the pressed message again, which is the public one or a private copy. */
  async function redraw(context: Context, event: EventSnapshot, press: Press): Promise<Answer> {
    const by = { context, games };
    return press.isOnPrivateMessage
      ? keepingPublic(by, event, update(drawOwn(by, event)))
      : update(await drawPublic(by, event));
  }

  /** It answers with a message of its own, as a crowd's presses would otherwise each edit the public one. */
  async function play(context: Context, id: string): Promise<Answer> {
    const by = { context, games };
    const played = await playRound(context, id).catch(nullOn("live-only"));
    if (!played) return playLive(context, { game: eventRules.name, id });
    const shown = await gameNamed(by, played.game).events.draw(context, played);
    const { channelId } = played.snapshot;
    return keepingPublic(by, { id, channelId }, postPrivately({ ...shown, carriesNotices: true }));
  }

  function showOwn(context: Context, event: EventSnapshot, notice?: string): Answer {
    const by = { context, games };
    const answer = postPrivately(drawOwn(by, event, notice));
    return event.endsAt === null ? answer : keepingPublic(by, event, answer);
  }

  const pressPlay = controls.play.handle(async (context, { event: id }, press) => {
    const answer = await play(context, id).catch(nullIfMovedOn);
    if (answer) return answer;
    // The pressed message is behind, or it would have no Play.
    const [by, event] = [{ context, games }, await readEvent(context, id)];
    if (press.isOnPrivateMessage || event.endsAt === null) return redraw(context, event, press);
    return updateAndTell(await drawPublic(by, event), drawOwn(by, event));
  });

  return [
    controls.presence.handle(async (context, { event: id, to }, press) => {
      const event = await setPresence(context, id, to).catch(nullIfMovedOn);
      if (!event) return redraw(context, await readEvent(context, id), press);
      // Once there are standings, the public message does not show who has joined.
      const isShown = press.isOnPrivateMessage || event.standings.length === 0;
      return isShown ? redraw(context, event, press) : showOwn(context, event);
    }),

    { ...pressPlay, isForCrowd: true },

    controls.next.handle(async (context, { event: id, round }) => {
      const event = await readEvent(context, id);
      if (event.phase === "round" && event.round > round) return play(context, id);
      const isAhead = event.endsAt !== null && event.round < event.setup.rounds;
      return showOwn(context, event, isAhead ? context.say.events.playAppears : undefined);
    }),

    controls.show.handle(async (context, { event }) => showOwn(context, await readEvent(context, event))),

    controls.start.handle(async (context, { event, round }, press) =>
      redraw(context, await organising.startRound(context, event, round), press),
    ),

    controls.resume.handle(async (context, { event }, press) =>
      redraw(context, await organising.resumeEvent(context, event), press),
    ),

    controls.endRound.handle(async (context, { event, round }, press) =>
      redraw(context, await organising.endRound(context, event, round), press),
    ),

    controls.remove.handle(async (context, { event }, press) => {
      const userId = parseInput(field.userId, press.values[0]);
      return redraw(context, await organising.removePlayer(context, event, userId), press);
    }),

    controls.end.handle(async (context, { event, isSure }, press) =>
      isSure || !press.isOnPrivateMessage
        ? redraw(context, await organising.endEvent(context, event), press)
        : update(drawOwn({ context, games }, await readEvent(context, event), null, true)),
    ),

    controls.again.handle(async (context, { event }) => {
      const style = sharedStyle(context, sharedDisplay(context, (await readEvent(context, event)).metadata));
      return postEvent({ context, games }, () => organising.openNextWeek(context, event, style));
    }),
  ];
}

/** None if no game has events. */
export function eventFeatures(all: readonly GameFeature[]): Feature[] {
  const games = all.filter((game): game is EventGame => game.events !== undefined);
  return games.length > 0
    ? [{ command: eventCommand(games), controls: handlers(games), notices: noticeHandlers(games), explain }]
    : [];
}
