import { ComponentType } from "discord-api-types/v10";
import { eventRules } from "../../games/events/game.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import { bestInChat, rowWords } from "../../i18n/wording/event-rows.ts";
import type { PodiumCard } from "../../render/podium/picture.ts";
import type { EventRow, EventSnapshot } from "../../services/events/reading.ts";
import type { Screen } from "../contract.ts";
import { inviteGuestButton } from "../guests/controls.ts";
import { type Presentation, shownName } from "../play/presentation.ts";
import { liveSymbol, playLiveButton } from "../sign-in/link.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  button,
  type Maybe,
  panel,
  picture,
  present,
  type Row,
  row,
  text,
} from "../ui/components.ts";
import { shortenToEmoji } from "../ui/lengths.ts";
import { placeMark, relativeTime } from "../ui/markdown.ts";
import { controls } from "./controls.ts";

/** An event, and the words that its game gives it. */
export interface EventScene extends Pick<Presentation, "say" | "live"> {
  readonly event: EventSnapshot;
  readonly gameTitle: string;
  readonly variantLabel: string;
}

const mostNames = 20;
const mostRows = 10;

/** A message takes 200 emoji, and this one has up to twenty names. */
function nameOf(name: string): string {
  return shownName(shortenToEmoji(name, 6));
}

function names(people: readonly { readonly name: string }[], most: number, say: Sentences): string {
  const shown = people.slice(0, most).map(({ name }) => nameOf(name));
  return say.format.list(present([...shown, people.length > most && say.events.more(people.length - most)]));
}

function termsText({ event: { setup }, say, variantLabel }: EventScene): string {
  const words = say.events;
  return present([
    variantLabel,
    words.rounds(setup.rounds),
    setup.system === "time-trial" && words.roundLimit(setup.roundMs / 60_000),
    setup.frontEnds !== "both" && words.frontEnds[setup.frontEnds],
  ]).join(dot);
}

function winnersText({ event, say }: EventScene): string {
  const winners = event.standings.filter(({ place }) => place === 1);
  return winners.length > 0
    ? `🏆 ${say.events.wins(names(winners, 3, say), winners.length)}`
    : say.events.over;
}

function phaseLines(scene: EventScene): Maybe<string>[] {
  const { event, say } = scene;
  const { setup, standings, reason } = event;
  const words = say.events;
  const ends = relativeTime(event.endsAt ?? 0);
  switch (event.phase) {
    case "lobby": {
      const time = `<t:${Math.round(Number(setup.startsAt) / 1000)}:F>`;
      return [
        words.systems[setup.system],
        `⏰ ${setup.startsAt ? words.startsAt(time, ends) : words.openerStarts(event.opener && nameOf(event.opener))}`,
      ];
    }
    case "round": {
      const done = standings.filter(({ latest }) => latest !== null).length;
      return [
        `**${words.round(event.round, setup.rounds)}**`,
        `⏳ ${words.progress(done, done + event.toCome, ends)}`,
      ];
    }
    case "break":
      return [`☕ ${words.nextRound(ends)}`];
    case "paused":
      return [`⏸️ ${words.paused[reason === "outage" ? reason : "nobody-played"]} ${words.resumeHelp(ends)}`];
    case "called-off":
      return [`🚪 ${reason === "expired" ? words.expired : words.calledOff}`];
    case "finished": {
      const { title } = words.achievements.champion;
      const earners = standings.filter(({ seat }) => event.newChampions.includes(seat));
      return [
        `## ${winnersText(scene)}`,
        earners.length > 0 && `🎖️ ${say.achievements.earnedBy(title, names(earners, 3, say))}`,
      ];
    }
  }
}

function rowLine({ event, say }: EventScene, standing: EventRow): string {
  const { points, tieBreak, held, isMarked } = rowWords(event.setup, standing, say);
  const mark = standing.place ? placeMark(standing.place, event.phase === "finished") : "–";
  return present([
    `${mark} ${nameOf(standing.name)}`,
    `**${points}**`,
    isMarked ? `${tieBreak} ${liveSymbol}` : tieBreak,
    held && `⚖️ ${held}`,
  ]).join(dot);
}

/** The leaders, and the row of `ownSeat` wherever it is. Until anyone has a result, those who have joined. */
function tableLines(scene: EventScene, ownSeat: number | null): Maybe<string>[] {
  const { event, say } = scene;
  const { standings, players, setup } = event;
  if (standings.length === 0) {
    const isShown = event.endsAt !== null && players.length > 0;
    // The newest first, so that whoever presses Join sees their own name.
    return [isShown && say.events.joined(players.length, names(players.toReversed(), mostNames, say))];
  }
  const shown = standings.filter(({ seat }, index) => index < mostRows || seat === ownSeat);
  const best = bestInChat(setup, standings);
  const smallPrint = present([
    standings.length > shown.length && say.events.more(standings.length - shown.length),
    best && `${liveSymbol} ${say.play.marked}`,
    setup.system === "swiss" && say.events.tieBreakHelp,
  ]);
  return [
    ...shown.map((standing) => rowLine(scene, standing)),
    best && `💬 ${say.events.bestInChat(nameOf(best.name))}`,
    smallPrint.length > 0 && `-# ${smallPrint.join(dot)}`,
  ];
}

function card(scene: EventScene, ownSeat: number | null, note?: Maybe<string>): Screen["components"][number] {
  const table = present(tableLines(scene, ownSeat));
  return panel([
    text(`### 🎪 ${scene.say.events.title(scene.gameTitle)}`, `-# ${termsText(scene)}`, ...phaseLines(scene)),
    table.length > 0 && text(...table),
    note && text(note),
  ]);
}

function presenceButton({ event, say }: EventScene, to: "in" | "away" | "left"): Button {
  const label = { in: say.common.lobby.join, away: say.events.buttons.sitOut, left: say.common.lobby.leave }[
    to
  ];
  const colour = to === "in" && event.phase !== "round" ? "green" : "grey";
  return button(controls.presence.id({ event: event.id, to }), { label, colour });
}

function playButton(id: string, say: Sentences): Button {
  return button(controls.play.id({ event: id }), { label: say.events.buttons.play, colour: "green" });
}

/** What moves the event on in its present phase. */
function mainButton({ event: { id, phase, round }, say }: EventScene): Button {
  const { buttons } = say.events;
  if (phase === "round") return playButton(id, say);
  if (phase === "paused")
    return button(controls.resume.id({ event: id }), { label: buttons.resume, colour: "blue" });
  if (phase === "lobby" || phase === "break")
    return button(controls.start.id({ event: id, round: round + 1 }), {
      label: say.common.lobby.start,
      colour: "blue",
    });
  return button(controls.again.id({ event: id }), { label: buttons.again, colour: "green" });
}

/** The ways on to the event's page. Null while the live board is off, or the event is for chat only. */
function liveRow(scene: EventScene, offersGuests: boolean): Row | null {
  const { id, setup } = scene.event;
  if (!scene.live || setup.frontEnds === "chat") return null;
  const { name } = eventRules;
  return row(
    playLiveButton(scene, { game: name, id }),
    offersGuests && inviteGuestButton(scene, name, scene.event),
  );
}

export function podiumCard(scene: EventScene): PodiumCard {
  const { event, say } = scene;
  return {
    title: say.events.title(scene.gameTitle),
    places: event.standings
      .slice(0, 3)
      .flatMap((it) =>
        it.place ? { name: it.name, rank: it.place, value: rowWords(event.setup, it, say).points } : [],
      ),
    unnamed: say.post.player,
    summary: termsText(scene),
  };
}

/** The one public message, from the lobby to the podium. */
export function publicScreen(scene: EventScene, podium: Uint8Array | null): Screen {
  const { event, say } = scene;
  const upload = podium && { name: "podium.png", data: podium };
  const [join, main] = [event.endsAt !== null && presenceButton(scene, "in"), mainButton(scene)];
  const hasMore = event.endsAt !== null || event.standings.length > mostRows;
  const more = hasMore && button(controls.show.id({ event: event.id }), { label: say.events.buttons.more });
  return screen(
    [
      upload && picture(upload, say.events.title(scene.gameTitle)),
      card(scene, null),
      event.phase === "round" ? row(main, join, more) : row(join, main, more),
      event.phase === "lobby" && liveRow(scene, true),
    ],
    [upload],
  );
}

function organiserRows({ event: { id, phase, round, version }, say }: EventScene, isEnding: boolean): Row[] {
  const { buttons } = say.events;
  return [
    row(
      phase === "round" && button(controls.endRound.id({ event: id, round }), { label: buttons.endRound }),
      button(controls.end.id({ event: id, isSure: isEnding }), {
        label: isEnding ? buttons.confirmEnd : buttons.end,
        colour: isEnding ? "red" : "grey",
      }),
    ),
    row({
      type: ComponentType.UserSelect,
      custom_id: controls.remove.id({ event: id, uses: version }),
      placeholder: buttons.remove,
    }),
  ];
}

/** A private copy, with the viewer's own row and whatever they may do. `isEnding` asks to confirm End event. */
export function ownScreen(scene: EventScene, notice?: string | null, isEnding = false): Screen {
  const { event, say } = scene;
  const { presence, may, mayOrganise } = event;
  if (event.endsAt === null) return screen([card(scene, event.seat, notice), row(mainButton(scene))]);
  const buttons = present([
    may.moveOn && mainButton(scene),
    may.sitOut && presenceButton(scene, "away"),
    may.join && presenceButton(scene, "in"),
    may.leave && presenceButton(scene, "left"),
  ]);
  return screen([
    card(scene, event.seat, notice ?? (presence && say.events.presence[presence])),
    buttons.length > 0 && row(...buttons),
    liveRow(scene, may.inviteGuests),
    ...(mayOrganise ? organiserRows(scene, isEnding) : []),
  ]);
}
