import { minesweeper } from "../../../games/minesweeper/game.ts";
import type { Racer } from "../../../games/minesweeper/standings.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { everyone } from "../../company.ts";
import type { Context, Screen } from "../../contract.ts";
import { closedLobbyScreen } from "../../lobby.ts";
import { sharedPresentation, sitterName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, outcomeColours, panel, present, row, text } from "../../ui/components.ts";
import { dot, placeMark, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { type MinesweeperMatch, placeAt } from "../desk.ts";
import { finalFigure } from "./result.ts";
import { limitText, rulesLine } from "./wording.ts";

export const mostRacers = 8;
/** Progress is shown in tenths, so that most clicks need no edit of the public message. */
const barLength = 10;

export function progressBar(share: number): string {
  const filled = Math.floor(share * barLength);
  return "▰".repeat(filled) + "▱".repeat(barLength - filled);
}

function progressText(racer: Racer, say: Sentences): string {
  const words = say.minesweeper.race;
  if (!racer.hasBegun) return words.notBegun;
  if (racer.ending !== "won")
    return present([progressBar(racer.progress), racer.ending && words.endings[racer.ending]]).join(" ");
  const time = `🏁 **${say.format.duration(racer.durationMs ?? 0)}**`;
  return present([time, racer.assisted && say.minesweeper.board.assisted]).join(dot);
}

function racerLines(match: MinesweeperMatch, say: Sentences): string[] {
  const { racers, isOver } = match.view(null);
  return racers.map((racer, place) => {
    const mark = isOver && racer.ending === "won" ? placeMark(place + 1) : `${place + 1}\\.`;
    return `${mark} ${sitterName(match, racer.seat, say)}${dot}${progressText(racer, say)}`;
  });
}

function terms({ setup: { rules } }: MinesweeperMatch, say: Sentences): string {
  const limit = say.minesweeper.race.limit(limitText(rules.timeLimit ?? 0));
  return `-# ${[rulesLine(rules, say), say.minesweeper.mines(rules.size.mines), limit].join(dot)}`;
}

function lobbyScreen(match: MinesweeperMatch, say: Sentences): Screen {
  const { race } = say.minesweeper;
  const { lobby } = say.common;
  const game = { game: match.id };
  const names = match.sitters.map(({ seat }) => `- ${sitterName(match, seat, say)}`);
  return screen([
    panel([
      text(`### 🏁 ${race.title}`, terms(match, say), race.invitation(mostRacers)),
      text(...names),
      text(`-# ${lobby.closes(relativeTime(match.deadlineAt ?? 0))}`),
      row(
        button(controls.join.id(game), { label: lobby.join, colour: "green" }),
        button(controls.begin.id(game), { label: lobby.start, colour: "blue" }),
        button(controls.leave.id(game), { label: lobby.leave }),
      ),
    ]),
  ]);
}

function progressScreen(match: MinesweeperMatch, say: Sentences): Screen {
  const { race, board } = say.minesweeper;
  return screen([
    panel([
      text(`### 🏁 ${race.title}`, terms(match, say), race.instructions),
      text(...racerLines(match, say)),
      text(`⏳ ${board.timeRunsOut(relativeTime(match.deadlineAt ?? 0))}`),
      row(button(controls.myBoard.id({ game: match.id }), { label: race.myBoard, colour: "green" })),
    ]),
  ]);
}

async function standingsScreen(context: Context, match: MinesweeperMatch): Promise<Screen> {
  const presentation = sharedPresentation(context, match);
  const { say } = presentation;
  const place = placeAt(match, null);
  const winner = place.view.racers.find((racer) => racer.ending === "won");
  const title = winner
    ? `🏆 ${say.minesweeper.race.winner(sitterName(match, winner.seat, say))}`
    : `💥 ${say.common.gameOver}`;
  const figure = await finalFigure(context, place, presentation);
  const game = { game: match.id };
  const buttons = row(
    button(controls.again.id(game), { label: say.common.playAgain, colour: "green" }),
    button(controls.myBoard.id(game), { label: say.minesweeper.race.myBoard }),
  );
  const card = panel(
    [text(`## ${title}`, terms(match, say)), text(...racerLines(match, say))],
    outcomeColours[winner ? "won" : "lost"],
  );
  return screen([figure.component, card, buttons], [figure.upload]);
}

/** A race's public message, from its lobby to its standings. */
export async function raceScreen(context: Context, match: MinesweeperMatch): Promise<Screen> {
  const { say } = sharedPresentation(context, match);
  if (match.status === "closed") return closedLobbyScreen(match, say);
  if (match.status === "finished") return standingsScreen(context, match);
  const shown = match.status === "lobby" ? lobbyScreen(match, say) : progressScreen(match, say);
  const redraw = async (): Promise<Screen | null> => {
    const next = await raceScreen(context, await context.host.load(minesweeper, match.id));
    return JSON.stringify(next.components) === JSON.stringify(shown.components) ? null : next;
  };
  return { ...shown, live: { gameId: match.id, viewer: everyone, version: match.version, redraw } };
}
