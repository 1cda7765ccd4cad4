import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import { kasino } from "../../games/kasino/game.ts";
import { type KasinoSetup, levels } from "../../games/kasino/types.ts";
import type { Person } from "../../storage/players.ts";
import { postForEveryone, requireAudience, requireRoomForAnother, sequelTo } from "../company.ts";
import { type Answer, type Context, type ControlHandler, type NamedUser, Refusal } from "../contract.ts";
import { changeLobby, joinLobby, leaveLobby, requireOpener } from "../lobby.ts";
import type { DisplayChoice } from "../preferences.ts";
import { rememberSharedStyle, sharedDisplay } from "../presentation.ts";
import { postPrivately, privateNote, update, updateAndTell } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { unpackWishes } from "../wishes.ts";
import { controls } from "./controls.ts";
import { makeMove } from "./playing.ts";
import { fillerLevel, tableSizes, turnMinutes } from "./screens/lobby.ts";
import { matchScreen } from "./screens/table.ts";
import { houseRules, type KasinoDraft, type KasinoMatch } from "./seat.ts";
import { atSeat, justLook, show } from "./sitting.ts";

// Matches among people: challenges, open tables and rematches.

const usualTurnSeconds = 180;

function freeSeats(count: number): null[] {
  return new Array<null>(count).fill(null);
}

function usualSetup({ player }: Context, seats: number): KasinoSetup {
  return { rules: houseRules.of(player), players: freeSeats(seats), turnSeconds: usualTurnSeconds };
}

async function createLobby(
  context: Context,
  setup: KasinoSetup,
  display: DisplayChoice,
  opponent?: Person,
): Promise<KasinoMatch> {
  const { caller } = context;
  // Alone in the bot's DM, one can still play at a table of computers.
  if (opponent || caller.audience !== "alone") requireAudience(context);
  await requireRoomForAnother(context, "table");
  return context.host.create(kasino, { ...caller, mode: "table", setup }, (draft) => {
    draft.sit(caller);
    if (opponent) draft.sit(opponent, { invited: true });
    rememberSharedStyle(draft, context, display);
  });
}

/** The only message that ever notifies anyone. */
async function postLobby(context: Context, lobby: KasinoMatch): Promise<Answer> {
  const ping = lobby.sitters.find((sitter) => sitter.invited)?.userId ?? undefined;
  const undo = (): Promise<unknown> => changeLobby(context, kasino, lobby.id, (draft) => draft.closeLobby());
  return postForEveryone(context, { ...(await matchScreen(context, lobby, null)), ping }, undo);
}

export async function challenge(
  context: Context,
  opponent: NamedUser,
  display: DisplayChoice,
): Promise<Answer> {
  const { refusals } = context.say.kasino;
  if (opponent.userId === context.caller.userId) throw new Refusal(refusals.yourself);
  if (opponent.isBot) throw new Refusal(refusals.bot);
  return postLobby(context, await createLobby(context, usualSetup(context, 2), display, opponent));
}

async function beginIfFull(draft: KasinoDraft): Promise<void> {
  const seated = draft.sitters.filter((sitter) => !sitter.invited).length;
  if (seated === draft.setup.players.length) await draft.begin();
}

async function join(context: Context, draft: KasinoDraft): Promise<void> {
  await joinLobby(context, draft, draft.setup.players.length);
  await beginIfFull(draft);
}

async function beginWithComputers(context: Context, draft: KasinoDraft): Promise<void> {
  requireOpener(context, draft);
  const { setup, sitters } = draft;
  // One person against one computer is a solo match, which has its own slot and leaderboards.
  if (setup.players.length === 2) throw new Refusal(context.say.common.lobby.tooFew);
  draft.arrange({
    ...setup,
    players: setup.players.map((_, seat) => (seat < sitters.length ? null : fillerLevel(draft))),
  });
  await draft.begin();
}

async function arrange(
  context: Context,
  draft: KasinoDraft,
  what: "seats" | "limit" | "level",
  value: unknown,
): Promise<void> {
  requireOpener(context, draft);
  const { setup, sitters } = draft;
  if (what === "level") return draft.remember("fillers", parseInput(context, z.enum(levels), value));
  if (what === "limit") {
    const minutes = parseInput(context, z.literal(turnMinutes), Number(value));
    return draft.arrange({ ...setup, turnSeconds: minutes === 0 ? null : minutes * 60 });
  }
  const seats = parseInput(context, z.literal(tableSizes), Number(value));
  if (sitters.some((sitter) => sitter.invited)) throw new Refusal(context.say.common.problems.notUnderstood);
  if (seats < sitters.length) throw new Refusal(context.say.kasino.refusals.tooManySeated(sitters.length));
  draft.arrange({ ...setup, players: freeSeats(seats) });
  await beginIfFull(draft);
}

async function inLobby(
  context: Context,
  game: string,
  edit: (draft: KasinoDraft) => Promise<void> | void,
): Promise<Answer> {
  return update(await matchScreen(context, await changeLobby(context, kasino, game, edit), null));
}

function offerRematch(context: Context, finished: KasinoMatch, seat: Seat): Promise<KasinoMatch> {
  const { players } = finished.setup;
  const other = players.length === 2 ? finished.sitters[1 - seat] : undefined;
  const opponent = other?.userId ? { userId: other.userId, name: other.name } : undefined;
  const setup = { ...finished.setup, players: freeSeats(players.length) };
  return createLobby(context, setup, sharedDisplay(context, finished), opponent);
}

/** One press from each player. The first alone starts nothing: a rated match needs everyone to be there. */
async function rematch(context: Context, game: string): Promise<Answer> {
  const { match: finished, seat } = await atSeat(context, { game }, justLook);
  if (finished.status !== "finished" || finished.mode !== "table")
    throw new Refusal(context.say.common.problems.notUnderstood);
  const { sequel, isNew } = await sequelTo(context, kasino, finished, () =>
    offerRematch(context, finished, seat),
  );
  if (isNew) return postLobby(context, sequel);
  const match = await changeLobby(context, kasino, sequel.id, (draft) => join(context, draft));
  if (match.status === "lobby") return privateNote(context.say.kasino.result.joined);
  return show(context, await atSeat(context, { game: match.id }, justLook), postPrivately);
}

export const tableControls: readonly ControlHandler[] = [
  controls.openTable.handle(async (context, wishes) =>
    postLobby(
      context,
      await createLobby(context, usualSetup(context, 4), unpackWishes(context, wishes).display),
    ),
  ),

  controls.arrange.handle((context, { game, what }, { values }) =>
    inLobby(context, game, (draft) => arrange(context, draft, what, values[0])),
  ),

  controls.join.handle((context, { game }) => inLobby(context, game, (draft) => join(context, draft))),

  controls.stand.handle((context, { game }) => inLobby(context, game, (draft) => leaveLobby(context, draft))),

  controls.begin.handle((context, { game }) =>
    inLobby(context, game, (draft) => beginWithComputers(context, draft)),
  ),

  // Updating the table, and not just answering, leaves a fresh token to edit it with.
  controls.myHand.handle(async (context, { game }) => {
    const { match, seat } = await atSeat(context, { game }, justLook);
    return updateAndTell(await matchScreen(context, match, null), await matchScreen(context, match, seat));
  }),

  controls.tableNextRound.handle(async (context, turn) => {
    const { match } = await atSeat(context, turn, (draft) =>
      makeMove(context, draft, { type: "next-round" }),
    );
    return update(await matchScreen(context, match, null));
  }),

  controls.rematch.handle((context, { game }) => rematch(context, game)),
];
