import { isGuest } from "../../../common/guests.ts";
import { sideLetter } from "../../../games/kasino/sides.ts";
import { sizeOf, tableSizes, turnMinutes } from "../../../games/kasino/table-terms.ts";
import { levels } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { rulesInForce } from "../../../i18n/wording/kasino/match.ts";
import type { KasinoLobby } from "../../../services/kasino/hosted.ts";
import type { Screen } from "../../contract.ts";
import { inviteGuestButton } from "../../guests/controls.ts";
import { type LobbyContent, lobbyScreen } from "../../play/lobby-screen.ts";
import { type Presentation, participantName } from "../../play/presentation.ts";
import { button, type Choice, type Row, row, select } from "../../ui/components.ts";
import { mention } from "../../ui/markdown.ts";
import { controls, tableLobby } from "../controls.ts";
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

function challengeContent(match: KasinoLobby, opponentId: string | null, say: Sentences): LobbyContent {
  const opponent =
    opponentId === null || isGuest(opponentId) ? participantName(match, 1, say) : mention(opponentId);
  const challenge = say.kasino.lobby.challenge(participantName(match, 0, say), opponent, isLaisto(match));
  return { heading: [`🃏 ${challenge}`], seats: [], rows: [limitRow(match, say)] };
}

function openTableContent(match: KasinoLobby, say: Sentences): LobbyContent {
  const words = say.kasino.lobby;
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
  return {
    heading: [`### 🃏 ${isLaisto(match) ? words.laistoTitle : words.title}`],
    seats: seatLines(match, say),
    advice: match.mustFill ? undefined : words.filling,
    rows: [
      termSelect(match, "seats", sizes),
      limitRow(match, say),
      players.length > 2 && termSelect(match, "level", fillers),
      match.setup.sides && sideRow(match, say),
    ],
  };
}

export function tableLobbyScreen(match: KasinoLobby, presentation: Presentation): Screen {
  const { say } = presentation;
  const invited = match.participants.find((participant) => participant.invited);
  return lobbyScreen(match, tableLobby, say, {
    ...(invited ? challengeContent(match, invited.userId, say) : openTableContent(match, say)),
    inviteGuest: inviteGuestButton(presentation, "kasino", match),
    smallPrint: [say.kasino.ratings[match.facts.rating], ...rulesInForce(match.setup.rules, say)],
  });
}
