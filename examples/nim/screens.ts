import { z } from "zod";
import { achievementLines } from "../../src/commands/achievements/lines.ts";
import type { Screen } from "../../src/commands/contract.ts";
import { leaderboardButton } from "../../src/commands/leaderboards/link.ts";
import { lobbyControls, lobbyScreen } from "../../src/commands/play/lobby-screen.ts";
import { type Presentation, participantName } from "../../src/commands/play/presentation.ts";
import { playLiveButton } from "../../src/commands/sign-in/link.ts";
import { screen } from "../../src/commands/ui/answers.ts";
import { button, picture, type Row, row, text } from "../../src/commands/ui/components.ts";
import { control, field } from "../../src/commands/ui/controls.ts";
import type { Sentences } from "../../src/i18n/index.ts";
import { type GameSnapshot, hasBegun } from "../../src/services/play/game-snapshot.ts";
import { drawSticks } from "./picture.ts";
import { levels, type NimTypes, nim } from "./rules.ts";
import type { NimGame } from "./services.ts";
import { words } from "./words.ts";

const turn = { game: field.gameId, seen: field.count };

/** Old messages keep their ids for ever, so a released control never changes its name or fields. */
export const controls = {
  solo: control("nim.solo", { level: z.enum(levels) }),
  take: control("nim.take", { ...turn, count: field.count.pipe(z.literal([1, 2])) }),
  resign: control("nim.resign", turn),
  rematch: control("nim.rematch", { game: field.gameId }),
};

export const duelLobby = lobbyControls("nim");

function status(game: GameSnapshot<NimTypes>, say: Sentences): string {
  const { level, sticks, turn, winner } = game.view;
  if (winner === null)
    return `**${words.sticks(sticks)}** · ${level ? words.yourTurn : words.turnOf(participantName(game, turn, say))}`;
  if (!level) return `## ${words.winner(participantName(game, winner, say))}`;
  return `## ${game.ownResult?.won ? say.common.victory : say.common.gameOver}`;
}

function moveButtons({ id, view }: GameSnapshot<NimTypes>, presentation: Presentation): Row {
  const turn = { game: id, seen: view.sticks };
  return row(
    ...([1, 2] as const).map((count) =>
      button(controls.take.id({ ...turn, count }), {
        label: words.take(count),
        colour: "blue",
        disabled: count > view.sticks,
      }),
    ),
    button(controls.resign.id(turn), { label: words.resign }),
    playLiveButton(presentation, { game: nim.name, id }),
  );
}

function resultButtons({ id, view: { level } }: GameSnapshot<NimTypes>, say: Sentences): Row {
  if (!level)
    return row(button(controls.rematch.id({ game: id }), { label: words.rematch, colour: "green" }));
  return row(
    button(controls.solo.id({ level }), { label: say.common.playAgain, colour: "green" }),
    leaderboardButton({ say }, { game: nim.name, ranking: "wins", level }),
  );
}

/** A pure function of a service's answer, from the lobby to the result. */
export function nimScreen(game: NimGame, presentation: Presentation): Screen {
  const { say, look, display } = presentation;
  if (!hasBegun(game))
    return lobbyScreen(game, duelLobby, say, { heading: [`### 🥢 ${words.title}`, words.rules] });
  const { sticks } = game.view;
  const upload = display === "picture" && { name: "nim.png", data: drawSticks(game.view, look) };
  return screen(
    [
      upload ? picture(upload, words.sticks(sticks)) : sticks > 0 && text(`\`${"|".repeat(sticks)}\``),
      text(status(game, say), ...achievementLines(game, words.achievements, say)),
      game.status === "playing" ? moveButtons(game, presentation) : resultButtons(game, say),
    ],
    [upload],
  );
}
