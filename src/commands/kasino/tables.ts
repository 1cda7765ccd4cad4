import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { notYetHere } from "../../games/kasino/absence.ts";
import type { Variant } from "../../games/kasino/house-rules.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import { tableSizes, turnMinutes } from "../../games/kasino/table-terms.ts";
import { levels } from "../../games/kasino/types.ts";
import { hosted, type KasinoSnapshot } from "../../services/kasino/hosted.ts";
import { nextRound, openMatch } from "../../services/kasino/playing.ts";
import * as kasino from "../../services/kasino/starting.ts";
import { isMentionable } from "../../services/notices/outbox.ts";
import { playerView } from "../../services/play/actions.ts";
import { type DisplayChoice, unpackOptions } from "../../services/play/display-options.ts";
import { hasBegun } from "../../services/play/game-snapshot.ts";
import { rematch } from "../../services/play/lobbies.ts";
import { sharedDisplay } from "../../services/play/style.ts";
import type { Answer, Context, ControlHandler, NamedUser } from "../contract.ts";
import { sharedStyle } from "../play/presentation.ts";
import { lobbyHandlers, postForEveryone, showJoined } from "../play/public-message.ts";
import { postPrivately, privateNote, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { controls, tableLobby, unpackRules } from "./controls.ts";
import { turnOf } from "./playing.ts";
import { mentionScreen } from "./screens/mention.ts";
import { drawOwn, drawPublic, show, unlessCalledOff } from "./show.ts";

// Matches among people: challenges, open tables and rematches.

function postLobby(context: Context, lobby: kasino.SharedMatch): Answer {
  return postForEveryone(context, hosted, lobby, drawPublic(context, lobby));
}

export async function challenge(
  context: Context,
  opponent: NamedUser,
  display: DisplayChoice,
  variant?: Variant,
): Promise<Answer> {
  return postLobby(
    context,
    await kasino.challenge(context, opponent, { metadata: sharedStyle(context, display), variant }),
  );
}

function arrangementOf(what: "seats" | "limit" | "level", value: string | undefined): kasino.Arrangement {
  if (what === "level") return { computers: parseInput(z.enum(levels), value) };
  if (what === "limit") return { minutes: parseInput(z.literal(turnMinutes), Number(value)) };
  return { seats: parseInput(z.literal(tableSizes), Number(value) || value) };
}

/** Only a forged id asks for the public message of a solo match, which has none. */
function asTable(snapshot: KasinoSnapshot): KasinoSnapshot {
  if (isSolo(snapshot)) throw new Refusal({ code: "not-understood" });
  return snapshot;
}

export const tableControls: readonly ControlHandler[] = [
  controls.openTable.handle(async (context, { rules, ...options }, { request }) => {
    const metadata = sharedStyle(context, unpackOptions(context, options).display);
    return postLobby(
      context,
      await kasino.openTable(context, { rules: unpackRules(rules), metadata, request }),
    );
  }),

  controls.arrange.handle(async (context, { game, what }, { values }) =>
    update(drawPublic(context, await kasino.arrangeTable(context, game, arrangementOf(what, values[0])))),
  ),

  ...lobbyHandlers(tableLobby, hosted, drawPublic),
  controls.joinSide.handle(async (context, { game, side }) => {
    const joined = await kasino.joinSide(context, game, side);
    return showJoined(context, hosted, joined, drawPublic(context, joined));
  }),

  // Updating the table, and not just answering, leaves a fresh token to edit it with.
  controls.myHand.handle(
    unlessCalledOff(async (context, { game }) => {
      const snapshot = asTable((await openMatch(context, game)).snapshot);
      return updateAndTell(drawPublic(context, snapshot), await drawOwn(context, { snapshot, events: [] }));
    }),
  ),

  // The mention is updated too, which leaves a fresh token to remove it with, even days later.
  controls.mentionedHand.handle(
    unlessCalledOff(async (context, { game, user, turn }) => {
      const result = await openMatch(context, game);
      // A mention of several people keeps those who have yet to come.
      const missing = notYetHere(result.snapshot.view).map(
        (seat) => result.snapshot.participants[seat]?.userId,
      );
      const mention = mentionScreen({
        gameId: game,
        userIds: missing.some(isMentionable) ? missing.filter(isMentionable) : [user],
        turn,
        metadata: asTable(result.snapshot).metadata,
      });
      return show(context, result, (hand) => updateAndTell(mention, hand));
    }),
  ),

  controls.tableNextRound.handle(async (context, pressed) =>
    update(drawPublic(context, asTable((await nextRound(context, turnOf(pressed))).snapshot))),
  ),

  controls.rematch.handle(async (context, { game: id }) => {
    const { metadata } = await playerView(context, hosted, id);
    const { game, isNew } = await rematch(
      context,
      hosted,
      id,
      sharedStyle(context, sharedDisplay(context, metadata)),
    );
    if (isNew) return postLobby(context, game);
    return hasBegun(game)
      ? show(context, { snapshot: game, events: [] }, postPrivately)
      : privateNote(context.say.kasino.result.joined);
  }),
];
