import { z } from "zod";
import { isRated } from "../../../games/kasino/rankings.ts";
import { type Level, levels } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Screen } from "../../contract.ts";
import { sitterName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, type Choice, panel, type Row, row, select, text } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import type { KasinoMatch } from "../seat.ts";
import { changedRules } from "./wording.ts";

export const tableSizes = [2, 3, 4] as const;
/** No longer than ten, as the table can only be edited while a token lasts. 0 is no limit. */
export const turnMinutes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0] as const;

/** The level of the computers that will fill a lobby's free seats. */
export function fillerLevel(match: KasinoMatch): Level {
  return z.enum(levels).catch("normal").parse(match.remembered("fillers"));
}

function arranger(match: KasinoMatch, what: "seats" | "limit" | "level", choices: readonly Choice[]): Row {
  return select(controls.arrange.id({ game: match.id, what }), choices[0]?.label ?? "", choices);
}

function limitRow(match: KasinoMatch, say: Sentences): Row {
  const words = say.kasino.lobby;
  const choices = turnMinutes.map((minutes) => ({
    value: String(minutes),
    label: minutes === 0 ? words.noTurnLimit : words.turnLimit(minutes),
    chosen: minutes * 60 === (match.setup.turnSeconds ?? 0),
  }));
  return arranger(match, "limit", choices);
}

function smallPrint(match: KasinoMatch, say: Sentences): string {
  const rated = isRated(match.setup) ? say.kasino.lobby.rated : say.kasino.table.unrated;
  const closes = say.common.lobby.closes(relativeTime(match.deadlineAt ?? 0));
  return `-# ${[rated, ...changedRules(match.setup.rules, say), closes].join(dot)}`;
}

function challengeScreen(match: KasinoMatch, opponentId: string | null, say: Sentences): Screen {
  const game = { game: match.id };
  const opponent = opponentId === null ? say.common.formerPlayer : `<@${opponentId}>`;
  return screen([
    panel([
      text(`🃏 ${say.kasino.lobby.challenge(sitterName(match, 0, say), opponent)}`, smallPrint(match, say)),
      limitRow(match, say),
      row(
        button(controls.join.id(game), { label: say.common.lobby.join, colour: "green" }),
        button(controls.stand.id(game), { label: say.common.lobby.decline }),
      ),
    ]),
  ]);
}

export function lobbyScreen(match: KasinoMatch, say: Sentences): Screen {
  const invited = match.sitters.find((sitter) => sitter.invited);
  if (invited) return challengeScreen(match, invited.userId, say);
  const words = say.kasino.lobby;
  const game = { game: match.id };
  const { players } = match.setup;
  const seats = players.map(
    (_, seat) => `- ${seat < match.sitters.length ? sitterName(match, seat, say) : `*${words.freeSeat}*`}`,
  );
  const sizes = tableSizes.map((size) => ({
    value: String(size),
    label: words.seats(size),
    chosen: size === players.length,
  }));
  const fillers = levels.map((value) => ({
    value,
    label: words.computers(say.kasino.levels[value]),
    chosen: value === fillerLevel(match),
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
        button(controls.stand.id(game), { label: say.common.lobby.leave }),
      ),
    ]),
  ]);
}
