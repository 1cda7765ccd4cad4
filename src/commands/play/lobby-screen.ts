import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Lobby } from "../../services/play/game-snapshot.ts";
import type { Screen } from "../contract.ts";
import { note, screen } from "../ui/answers.ts";
import { type Button, button, type Maybe, panel, type Row, row, text } from "../ui/components.ts";
import { type Control, control, field } from "../ui/controls.ts";
import { dateAndTime, relativeTime } from "../ui/markdown.ts";
import { participantName } from "./presentation.ts";

const tokenMs = 14 * 60_000;

const gameField = { game: field.gameId };

type LobbyControl = Control<typeof gameField>;

export interface LobbyControls extends Readonly<Record<"join" | "begin" | "leave", LobbyControl>> {
  /** Only for a game in which one player can challenge another. */
  readonly withdraw?: LobbyControl;
}

/** `prefix` starts the names of all the game's controls. */
export function lobbyControls(prefix: string): LobbyControls {
  return {
    join: control(`${prefix}.join`, gameField),
    begin: control(`${prefix}.begin`, gameField),
    leave: control(`${prefix}.leave`, gameField),
  };
}

/** What a game adds to its lobby, from top to bottom. */
export interface LobbyContent {
  readonly heading: readonly string[];
  /** By default, a list of those who have joined. */
  readonly seats?: readonly string[];
  readonly advice?: string;
  readonly smallPrint?: readonly string[];
  /** The game's own controls, such as a choice of the table's size. */
  readonly rows?: readonly Maybe<Row>[];
  /** From `inviteGuestButton`. A challenge has no seat for a guest, and leaves it out. */
  readonly inviteGuest?: Maybe<Button>;
}

function buttons(lobby: Lobby, controls: LobbyControls, say: Sentences, inviteGuest: Maybe<Button>): Row {
  const words = say.common.lobby;
  const game = { game: lobby.id };
  const isChallenge = lobby.participants.some(({ invited }) => invited);
  return row(
    button(controls.join.id(game), { label: words.join, colour: "green" }),
    !isChallenge &&
      !lobby.mustFill &&
      button(controls.begin.id(game), { label: words.start, colour: "blue" }),
    button(controls.leave.id(game), { label: isChallenge ? words.decline : words.leave }),
    isChallenge && controls.withdraw && button(controls.withdraw.id(game), { label: words.withdraw }),
    !isChallenge && inviteGuest,
  );
}

/** Every game's lobby in chat, while it is open and after it has closed. */
export function lobbyScreen(
  lobby: Lobby,
  controls: LobbyControls,
  say: Sentences,
  content: LobbyContent,
): Screen {
  const words = say.common.lobby;
  if (lobby.status !== "lobby") return note(`🚪 ${words[lobby.status]}`);
  const { heading, advice, smallPrint = [], rows = [] } = content;
  const seats =
    content.seats ?? lobby.participants.map(({ seat }) => `- ${participantName(lobby, seat, say)}`);
  // A message that outlives its token is not edited when the lobby closes, and must not read "Closes 2 hours ago".
  const closesAt = lobby.deadlineAt ?? 0;
  const closes = words.closes((closesAt - lobby.now > tokenMs ? dateAndTime : relativeTime)(closesAt));
  return screen([
    panel([
      text(...heading),
      seats.length > 0 && text(...seats),
      text(advice, `-# ${[...smallPrint, closes].join(dot)}`),
      ...rows,
      buttons(lobby, controls, say, content.inviteGuest),
    ]),
  ]);
}
