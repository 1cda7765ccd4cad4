import { nullOn } from "../../common/refusal.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import { openMatch } from "../../services/kasino/playing.ts";
import { unfinished } from "../../services/kasino/unfinished.ts";
import { hasBegun } from "../../services/play/game-snapshot.ts";
import { joinLobby, leaveLobby } from "../../services/play/lobbies.ts";
import type { ControlHandler } from "../contract.ts";
import { update, updateAndTell } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls } from "./controls.ts";
import { menuScreen } from "./screens/menu.ts";
import { show } from "./show.ts";

// Joining and leaving tables from the menu, which may be in another channel than theirs.

export const invitationControls: readonly ControlHandler[] = [
  controls.joinListed.handle(async (context, { game, variant, ...options }, { values }) => {
    const id = parseInput(field.gameId, game ?? values[0]);
    const table = await joinLobby(context, hosted, id).catch(nullOn("already-joined"));
    if (table && !hasBegun(table) && table.status !== "lobby")
      throw new InputError(context.say.common.lobby[table.status]);
    const menu = menuScreen(context, await unfinished(context), options, variant);
    if (!table || !hasBegun(table)) return update(menu);
    return show(context, await openMatch(context, id), (hand) => updateAndTell(menu, hand));
  }),

  controls.leaveListed.handle(async (context, { game, variant, ...options }, { values }) => {
    await leaveLobby(context, hosted, parseInput(field.gameId, game ?? values[0])).catch(
      nullOn("not-joined"),
    );
    return update(menuScreen(context, await unfinished(context), options, variant));
  }),
];
