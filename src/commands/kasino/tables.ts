import { z } from "zod";
import type { Variant } from "../../games/kasino/house-rules.ts";
import { tableSizes, turnMinutes } from "../../games/kasino/table-terms.ts";
import { levels } from "../../games/kasino/types.ts";
import { Refusal } from "../../refusal.ts";
import { hasBegun } from "../../services/answers.ts";
import { hosted, type KasinoSession } from "../../services/kasino/hosted.ts";
import { nextRound } from "../../services/kasino/playing.ts";
import * as kasino from "../../services/kasino/starting.ts";
import { beginLobby, joinLobby, leaveLobby, rematch } from "../../services/lobbies.ts";
import { look, touch } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler, NamedUser } from "../contract.ts";
import { type DisplayChoice, unpackOptions } from "../display-options.ts";
import { sharedDisplay, sharedStyle } from "../presentation.ts";
import { postForEveryone, showJoined } from "../public-message.ts";
import { postPrivately, privateNote, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { controls, unpackRules } from "./controls.ts";
import { turnOf } from "./playing.ts";
import { openingHand } from "./scene.ts";
import { mentionScreen } from "./screens/mention.ts";
import { drawOwn, drawPublic, show } from "./show.ts";

// Matches among people: challenges, open tables and rematches.

function postLobby(context: Context, lobby: kasino.Table): Answer {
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
    await kasino.challenge(context, opponent, { ui: sharedStyle(context, display), variant }),
  );
}

function arrangementOf(what: "seats" | "limit" | "level", value: string | undefined): kasino.Arrangement {
  if (what === "level") return { computers: parseInput(z.enum(levels), value) };
  if (what === "limit") return { minutes: parseInput(z.literal(turnMinutes), Number(value)) };
  return { seats: parseInput(z.literal(tableSizes), Number(value) || value) };
}

/** Only a forged id asks for the public message of a solo match, which has none. */
function asTable(session: KasinoSession): KasinoSession {
  if (session.mode === "solo") throw new Refusal({ code: "not-understood" });
  return session;
}

export const tableControls: readonly ControlHandler[] = [
  controls.openTable.handle(async (context, { rules, ...options }, { request }) => {
    const ui = sharedStyle(context, unpackOptions(context, options).display);
    return postLobby(context, await kasino.openTable(context, { rules: unpackRules(rules), ui, request }));
  }),

  controls.arrange.handle(async (context, { game, what }, { values }) =>
    update(drawPublic(context, await kasino.arrangeTable(context, game, arrangementOf(what, values[0])))),
  ),

  controls.join.handle(async (context, { game }) => {
    const joined = await joinLobby(context, hosted, game);
    return showJoined(context, hosted, joined, drawPublic(context, joined));
  }),
  controls.joinSide.handle(async (context, { game, side }) => {
    const joined = await kasino.joinSide(context, game, side);
    return showJoined(context, hosted, joined, drawPublic(context, joined));
  }),
  ...[controls.leaveLobby, controls.withdraw].map((leaving) =>
    leaving.handle(async (context, { game }) =>
      update(drawPublic(context, await leaveLobby(context, hosted, game))),
    ),
  ),
  controls.begin.handle(async (context, { game }) =>
    update(drawPublic(context, await beginLobby(context, hosted, game))),
  ),

  // Updating the table, and not just answering, leaves a fresh token to edit it with.
  controls.myHand.handle(async (context, { game }) => {
    const session = asTable((await touch(context, hosted, game, openingHand(context))).session);
    return updateAndTell(drawPublic(context, session), await drawOwn(context, { session, events: [] }));
  }),

  // The mention is updated too, which leaves a fresh token to remove it with, even days later.
  controls.mentionedHand.handle(async (context, { game, user, turn }) => {
    const result = await touch(context, hosted, game, openingHand(context));
    const mention = mentionScreen({ gameId: game, userId: user, turn, ui: asTable(result.session).ui });
    return show(context, result, (hand) => updateAndTell(mention, hand));
  }),

  controls.tableNextRound.handle(async (context, pressed) =>
    update(drawPublic(context, asTable((await nextRound(context, turnOf(pressed))).session))),
  ),

  controls.rematch.handle(async (context, { game: id }) => {
    const { ui } = await look(context, hosted, id);
    const { game, isNew } = await rematch(
      context,
      hosted,
      id,
      sharedStyle(context, sharedDisplay(context, ui)),
    );
    if (isNew) return postLobby(context, game);
    return hasBegun(game)
      ? show(context, { session: game, events: [] }, postPrivately)
      : privateNote(context.say.kasino.result.joined);
  }),
];
