import { type BoardTry, isFinisher } from "../../../games/minesweeper/tries.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { limitText, rulesLine } from "../../../i18n/wording/minesweeper/board.ts";
import { progressBar } from "../../../i18n/wording/minesweeper/progress.ts";
import { racerText } from "../../../i18n/wording/minesweeper/tries.ts";
import { type MinesweeperSnapshot, mostRacers } from "../../../services/minesweeper/hosted.ts";
import type { SharedBoard } from "../../../services/minesweeper/starting.ts";
import { hasBegun } from "../../../services/play/game-snapshot.ts";
import { achievementLines } from "../../achievements/lines.ts";
import type { Screen } from "../../contract.ts";
import { inviteGuestButton } from "../../guests/controls.ts";
import { lobbyScreen } from "../../play/lobby-screen.ts";
import { type Presentation, participantName } from "../../play/presentation.ts";
import { playLiveButton } from "../../sign-in/link.ts";
import { screen } from "../../ui/answers.ts";
import { button, outcomeColours, panel, row, text } from "../../ui/components.ts";
import { placeMark, relativeTime } from "../../ui/markdown.ts";
import { controls, raceLobby } from "../controls.ts";
import { coveredFigure, finalFigure } from "./result.ts";

function progressText(racer: BoardTry, say: Sentences): string {
  const words = racerText(racer, progressBar(racer.progress), say);
  if (racer.isHeld) return `⚖️ ${words}`;
  return racer.ending === "won" ? `🏁 **${words}**` : words;
}

function racerLines(match: MinesweeperSnapshot, say: Sentences): string[] {
  const { racers, isOver } = match.view;
  return racers.map((racer, place) => {
    const mark = placeMark(place + 1, isOver && isFinisher(racer));
    return `${mark} ${participantName(match, racer.seat, say)}${dot}${progressText(racer, say)}`;
  });
}

function terms({ setup: { rules } }: SharedBoard, say: Sentences): string {
  const limit = say.minesweeper.race.limit(limitText(rules.timeLimit ?? 0));
  return `-# ${[rulesLine(rules, say), say.minesweeper.mines(rules.size.mines), limit].join(dot)}`;
}

/** A racer gets it in private too, in place of a board that is still face down. */
export function progressScreen(
  match: MinesweeperSnapshot,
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

function standingsScreen(match: MinesweeperSnapshot, presentation: Presentation): Screen {
  const { say } = presentation;
  const winner = match.view.racers.find(isFinisher);
  const title = winner
    ? `🏆 ${say.common.winner(participantName(match, winner.seat, say))}`
    : `💥 ${say.common.gameOver}`;
  const figure =
    match.facts.isChallenge || match.facts.isKeptFromActor
      ? coveredFigure(say)
      : finalFigure(match.view, presentation);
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
  const { title, invitation } = say.minesweeper.race;
  const heading = [`### 🏁 ${title}`, terms(match, say), invitation(mostRacers)];
  const inviteGuest = inviteGuestButton(presentation, "minesweeper", match);
  return lobbyScreen(match, raceLobby, say, { inviteGuest, heading });
}

/** Its button brings the board as an answer of its own, which Discord may take where it refused a follow-up. */
export function missingBoardScreen(game: string, say: Sentences): Screen {
  const { race } = say.minesweeper;
  const myBoard = button(controls.myBoard.id({ game }), { label: race.myBoard, colour: "green" });
  return screen([text(race.boardMissing), row(myBoard)]);
}
