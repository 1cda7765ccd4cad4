import type { Racer } from "../../../games/minesweeper/racers.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { hasBegun } from "../../../services/answers.ts";
import { type MinesweeperSession, mostRacers } from "../../../services/minesweeper/hosted.ts";
import type { SharedBoard } from "../../../services/minesweeper/starting.ts";
import { achievementLines } from "../../achievements.ts";
import type { Screen } from "../../contract.ts";
import { playLiveButton } from "../../play/link.ts";
import { type Presentation, participantName } from "../../presentation.ts";
import { closedLobbyScreen } from "../../public-message.ts";
import { screen } from "../../ui/answers.ts";
import { button, outcomeColours, panel, present, row, text } from "../../ui/components.ts";
import { dot, placeMark, relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { finalFigure } from "./result.ts";
import { limitText, rulesLine } from "./wording.ts";

/** Progress is shown in tenths, so that most clicks need no edit of the public message. */
const barLength = 10;

export function progressBar(share: number): string {
  const filled = Math.floor(share * barLength);
  return "▰".repeat(filled) + "▱".repeat(barLength - filled);
}

function progressText(racer: Racer, say: Sentences): string {
  const words = say.minesweeper.race;
  if (!racer.hasBegun) return words.notBegun;
  if (racer.isHeld) return `⚖️ ${say.minesweeper.held.racer}`;
  if (racer.ending !== "won")
    return present([progressBar(racer.progress), racer.ending && words.endings[racer.ending]]).join(" ");
  const time = `🏁 **${racer.timeInDoubt ? say.minesweeper.result.cleared : say.format.duration(racer.durationMs ?? 0)}**`;
  return present([time, racer.assisted && say.minesweeper.board.assisted]).join(dot);
}

function racerLines(match: MinesweeperSession, say: Sentences): string[] {
  const { racers, isOver } = match.view;
  return racers.map((racer, place) => {
    const mark = isOver && racer.ending === "won" && !racer.isHeld ? placeMark(place + 1) : `${place + 1}\\.`;
    return `${mark} ${participantName(match, racer.seat, say)}${dot}${progressText(racer, say)}`;
  });
}

function terms({ setup: { rules } }: SharedBoard, say: Sentences): string {
  const limit = say.minesweeper.race.limit(limitText(rules.timeLimit ?? 0));
  return `-# ${[rulesLine(rules, say), say.minesweeper.mines(rules.size.mines), limit].join(dot)}`;
}

function lobbyScreen(match: SharedBoard, say: Sentences): Screen {
  const { race } = say.minesweeper;
  const { lobby } = say.common;
  const game = { game: match.id };
  const names = match.participants.map(({ seat }) => `- ${participantName(match, seat, say)}`);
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

/** A racer gets it in private too, in place of a board that is still face down. */
export function progressScreen(
  match: MinesweeperSession,
  presentation: Presentation,
  notice?: string | null,
): Screen {
  const { say } = presentation;
  const { race, board } = say.minesweeper;
  return screen([
    panel([
      text(`### 🏁 ${race.title}`, terms(match, say), notice, race.instructions),
      text(...racerLines(match, say)),
      text(`⏳ ${board.timeRunsOut(relativeTime(match.deadlineAt ?? 0))}`),
      row(
        button(controls.myBoard.id({ game: match.id }), { label: race.myBoard, colour: "green" }),
        playLiveButton(presentation, { game: "minesweeper", id: match.id }),
      ),
    ]),
  ]);
}

function standingsScreen(match: MinesweeperSession, presentation: Presentation): Screen {
  const { say } = presentation;
  const winner = match.view.racers.find((racer) => racer.ending === "won" && !racer.isHeld);
  const title = winner
    ? `🏆 ${say.minesweeper.race.winner(participantName(match, winner.seat, say))}`
    : `💥 ${say.common.gameOver}`;
  const figure = finalFigure(match.view, presentation);
  const game = { game: match.id };
  const buttons = row(
    button(controls.again.id(game), { label: say.common.playAgain, colour: "green" }),
    button(controls.myBoard.id(game), { label: say.minesweeper.race.myBoard }),
  );
  const card = panel(
    [
      text(`## ${title}`, terms(match, say)),
      text(...racerLines(match, say), ...achievementLines(match, say.minesweeperAchievements, say)),
    ],
    outcomeColours[winner ? "won" : "lost"],
  );
  return screen([figure.component, card, buttons], [figure.upload]);
}

/** A race's public message, from its lobby to its standings. */
export function raceScreen(match: SharedBoard, presentation: Presentation): Screen {
  const { say } = presentation;
  if (hasBegun(match))
    return match.status === "finished"
      ? standingsScreen(match, presentation)
      : progressScreen(match, presentation);
  return match.status === "lobby" ? lobbyScreen(match, say) : closedLobbyScreen(match, say);
}

/** Its button brings the board as an answer of its own, which Discord may take where it refused a follow-up. */
export function missingBoardScreen(game: string, say: Sentences): Screen {
  const { race } = say.minesweeper;
  const myBoard = button(controls.myBoard.id({ game }), { label: race.myBoard, colour: "green" });
  return screen([text(race.boardMissing), row(myBoard)]);
}
