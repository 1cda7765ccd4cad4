import { levels } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { KasinoLobby } from "../../../services/kasino/hosted.ts";
import { tableSizes, turnMinutes } from "../../../services/kasino/starting.ts";
import type { Screen } from "../../contract.ts";
import { participantName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, type Choice, panel, type Row, row, select, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { changedRules } from "./wording.ts";

function arranger(match: KasinoLobby, what: "seats" | "limit" | "level", choices: readonly Choice[]): Row {
  return select(controls.arrange.id({ game: match.id, what }), choices[0]?.label ?? "", choices);
}

function limitRow(match: KasinoLobby, say: Sentences): Row {
  const words = say.kasino.lobby;
  const choices = turnMinutes.map((minutes) => ({
    value: String(minutes),
    label: minutes === 0 ? words.noTurnLimit : words.turnLimit(minutes),
    chosen: minutes * 60 === (match.setup.turnSeconds ?? 0),
  }));
  return arranger(match, "limit", choices);
}

function smallPrint(match: KasinoLobby, say: Sentences): string {
  const rated = say.kasino.ratings[match.facts.rating];
  const closes = say.common.lobby.closes(relativeTime(match.deadlineAt ?? 0));
  return `-# ${[rated, ...changedRules(match.setup.rules, say), closes].join(dot)}`;
}

function challengeScreen(match: KasinoLobby, opponentId: string | null, say: Sentences): Screen {
  const game = { game: match.id };
  const opponent = opponentId === null ? say.common.formerPlayer : `<@${opponentId}>`;
  return screen([
    panel([
      text(
        `🃏 ${say.kasino.lobby.challenge(participantName(match, 0, say), opponent)}`,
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
  const seats = players.map(
    (_, seat) =>
      `- ${seat < match.participants.length ? participantName(match, seat, say) : `*${words.freeSeat}*`}`,
  );
  const sizes = tableSizes.map((size) => ({
    value: String(size),
    label: words.seats(size),
    chosen: size === players.length,
  }));
  const fillers = levels.map((value) => ({
    value,
    label: words.computers(say.kasino.levels[value]),
    chosen: value === match.facts.computers,
  }));
  return screen([
    panel([
      text(`### 🃏 ${words.title}`, ...seats),
      text(words.filling, smallPrint(match, say)),
      arranger(match, "seats", sizes),
      limitRow(match, say),
      players.length > 2 && arranger(match, "level", fillers),
      row(
        button(controls.join.id(game), { label: say.common.lobby.join, colour: "green" }),
        button(controls.begin.id(game), { label: say.common.lobby.start, colour: "blue" }),
        button(controls.leaveLobby.id(game), { label: say.common.lobby.leave }),
      ),
    ]),
  ]);
}
