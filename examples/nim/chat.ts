import { z } from "zod";
import type { Answer, Context, ControlHandler, Screen, SlashCommand } from "../../src/commands/contract.ts";
import { asPublicMessage, publicNotices } from "../../src/commands/notices/games.ts";
import { ownPresentation, sharedPresentation, sharedStyle } from "../../src/commands/play/presentation.ts";
import { lobbyHandlers, postForEveryone, tracked } from "../../src/commands/play/public-message.ts";
import { firstScreen } from "../../src/commands/play/retract.ts";
import { postPrivately, privateNote, update } from "../../src/commands/ui/answers.ts";
import { parseInput } from "../../src/commands/ui/controls.ts";
import { choiceOption, described } from "../../src/commands/ui/definitions.ts";
import { playerView, publicView } from "../../src/services/play/actions.ts";
import { rematch } from "../../src/services/play/lobbies.ts";
import { isSolo } from "./modes.ts";
import { type Level, levels } from "./rules.ts";
import { controls, duelLobby, nimScreen } from "./screens.ts";
import { hosted, type MoveResult, type NimGame, openDuel, play, startSolo } from "./services.ts";
import { words } from "./words.ts";

// Each handler reads its input, calls a service, and draws the answer.

/** A duel has one message for everyone. `tracked` redraws a message when its game is played elsewhere. */
function draw(context: Context, game: NimGame): Screen {
  const isOwn = isSolo(game);
  const drawn = nimScreen(
    game,
    isOwn ? ownPresentation(context, null) : sharedPresentation(context, game.metadata),
  );
  const shown = isOwn ? drawn : asPublicMessage(drawn, hosted, game);
  if (game.status !== "lobby" && game.status !== "playing") return shown;
  const read = isOwn ? playerView : publicView;
  return tracked(shown, game, isOwn ? 0 : null, async () =>
    draw(context, await read(context, hosted, game.id)),
  );
}

function postDuel(context: Context, game: NimGame): Answer {
  return postForEveryone(context, hosted, game, draw(context, game));
}

async function postSolo(context: Context, level: Level, request?: string): Promise<Answer> {
  const started = await startSolo(context, level, { request });
  return firstScreen(context, hosted, started, postPrivately(draw(context, started.snapshot)));
}

function showMove(context: Context, { snapshot, events }: MoveResult): Answer {
  return events[0]?.type === "refused" ? privateNote(words.notYourTurn) : update(draw(context, snapshot));
}

/** With a level it starts a game against the computer, and without one it opens a duel. */
export const command: SlashCommand = {
  definition: {
    ...described(() => words.command),
    options: [
      choiceOption(
        () => words.levelOption,
        levels,
        (_, level) => words.levels[level],
      ),
    ],
  },
  async run(context, options) {
    const level = parseInput(z.enum(levels).optional(), options.level);
    if (level) return postSolo(context, level);
    return postDuel(context, await openDuel(context, { metadata: sharedStyle(context, null) }));
  },
};

/** Posts a duel that is opened on the live board. */
export const notices = [publicNotices(hosted, draw)];

export const handlers: readonly ControlHandler[] = [
  ...lobbyHandlers(duelLobby, hosted, draw),
  controls.solo.handle((context, { level }, { request }) => postSolo(context, level, request)),
  controls.take.handle(async (context, { game, seen, count }) =>
    showMove(context, await play(context, game, seen, { type: "take", count })),
  ),
  controls.resign.handle(async (context, { game, seen }) =>
    showMove(context, await play(context, game, seen, { type: "resign" })),
  ),
  controls.rematch.handle(async (context, { game: id }) => {
    const { game, isNew } = await rematch(context, hosted, id, sharedStyle(context, null));
    return isNew ? postDuel(context, game) : privateNote(words.rematchJoined);
  }),
];
