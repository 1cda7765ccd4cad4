import { sideLetter } from "../../../games/kasino/sides.ts";
import { sizeOf, tableSizes, turnMinutes } from "../../../games/kasino/table-terms.ts";
import { levels } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { KasinoLobby } from "../../../services/kasino/hosted.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, type Choice, panel, type Row, row, select, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { rulesInForce } from "../phrases.ts";
import { sideMark, sideName } from "./wording.ts";

const bothSides = [0, 1] as const;

function termSelect(match: KasinoLobby, what: "seats" | "limit" | "level", choices: readonly Choice[]): Row {
  return select(controls.arrange.id({ game: match.id, what }), choices[0]?.label ?? "", choices);
}

function limitRow(match: KasinoLobby, say: Sentences): Row {
  const words = say.kasino.lobby;
  const choices = turnMinutes.map((minutes) => ({
    value: String(minutes),
    label: minutes === 0 ? words.noTurnLimit : words.turnLimit(minutes),
    chosen: minutes * 60 === (match.setup.turnSeconds ?? 0),
  }));
  return termSelect(match, "limit", choices);
}

function smallPrint(match: KasinoLobby, say: Sentences): string {
  const rated = say.kasino.ratings[match.facts.rating];
  const closes = say.common.lobby.closes(relativeTime(match.deadlineAt ?? 0));
  return `-# ${[rated, ...rulesInForce(match.setup.rules, say), closes].join(dot)}`;
}

function isLaisto({ setup }: KasinoLobby): boolean {
  return setup.rules.variant === "laisto";
}

function seatLines(match: KasinoLobby, say: Sentences): string[] {
  const { players, sides } = match.setup;
  const names = players.map((_, seat) =>
    seat < match.participants.length ? participantName(match, seat, say) : `*${say.kasino.lobby.freeSeat}*`,
  );
  if (!sides) return names.map((name) => `- ${name}`);
  return bothSides.map((side) => {
    const partners = names.filter((_, seat) => sides[seat] === side);
    return `${sideMark(side)} **${sideName(side, say)}**: ${partners.join(" & ")}`;
  });
}

function sideRow({ id, setup, participants }: KasinoLobby, say: Sentences): Row {
  return row(
    ...bothSides.map((side) =>
      button(controls.joinSide.id({ game: id, side }), {
        label: say.kasino.lobby.joinSide(sideLetter(side)),
        emoji: sideMark(side),
        disabled: participants.filter(({ seat }) => setup.sides?.[seat] === side).length === 2,
      }),
    ),
  );
}

function challengeScreen(match: KasinoLobby, opponentId: string | null, say: Sentences): Screen {
  const game = { game: match.id };
  const opponent = opponentId === null ? say.common.formerPlayer : `<@${opponentId}>`;
  return screen([
    panel([
      text(
        `🃏 ${say.kasino.lobby.challenge(participantName(match, 0, say), opponent, isLaisto(match))}`,
        smallPrint(match, say),
      ),
      limitRow(match, say),
      row(
        button(controls.join.id(game), { label: say.common.lobby.join, colour: "green" }),
        button(controls.leaveLobby.id(game), { label: say.common.lobby.decline }),
        button(controls.withdraw.id(game), { label: say.kasino.lobby.withdraw }),
      ),
    ]),
  ]);
}

export function lobbyScreen(match: KasinoLobby, say: Sentences): Screen {
  const invited = match.participants.find((participant) => participant.invited);
  if (invited) return challengeScreen(match, invited.userId, say);
  const words = say.kasino.lobby;
  const game = { game: match.id };
  const { players } = match.setup;
  const sizes = tableSizes.map((size) => ({
    value: String(size),
    label: size === "pairs" ? words.pairs : words.seats(size),
    chosen: size === sizeOf(match.setup),
  }));
  const fillers = levels.map((value) => ({
    value,
    label: words.computers(say.kasino.levels[value]),
    chosen: value === match.facts.computers,
  }));
  return screen([
    panel([
      text(`### 🃏 ${isLaisto(match) ? words.laistoTitle : words.title}`, ...seatLines(match, say)),
      text(words.filling, smallPrint(match, say)),
      termSelect(match, "seats", sizes),
      limitRow(match, say),
      players.length > 2 && termSelect(match, "level", fillers),
      match.setup.sides && sideRow(match, say),
      row(
        button(controls.join.id(game), { label: say.common.lobby.join, colour: "green" }),
        button(controls.begin.id(game), { label: say.common.lobby.start, colour: "blue" }),
        button(controls.leaveLobby.id(game), { label: say.common.lobby.leave }),
      ),
    ]),
  ]);
}
