import type { Game, GameTypes } from "../games/contract.ts";
import type { Draft } from "../host/draft.ts";
import type { Match } from "../host/match.ts";
import type { Sentences } from "../i18n/index.ts";
import { requireOnlooker, requireRoomForAnother } from "./company.ts";
import { type Context, Refusal, type Screen } from "./contract.ts";
import { note } from "./ui/answers.ts";

/** Runs `edit` only while the lobby is open. Otherwise its message just needs drawing again. */
export async function changeLobby<T extends GameTypes>(
  context: Context,
  game: Game<T>,
  id: string,
  edit: (draft: Draft<T>) => Promise<void> | void,
): Promise<Match<T>> {
  const { match } = await context.host.change(game, id, async (draft) => {
    requireOnlooker(context, draft);
    if (draft.status === "lobby") await edit(draft);
    else if (draft.status !== "closed" && draft.seatOf(context.caller.userId) === null) {
      throw new Refusal(context.say.common.lobby.begun);
    }
  });
  return match;
}

export async function joinLobby(context: Context, draft: Draft, seats: number): Promise<void> {
  const { caller, say } = context;
  if (draft.seatOf(caller.userId) !== null) throw new Refusal(say.common.lobby.alreadyIn);
  const invited = draft.sitters.find((sitter) => sitter.invited);
  if (invited && invited.userId !== caller.userId) throw new Refusal(say.common.lobby.reserved);
  if (!invited && draft.sitters.length >= seats) throw new Refusal(say.common.lobby.full);
  await requireRoomForAnother(context, draft.mode);
  draft.sit(caller);
}

/** The lobby closes if its opener leaves, or the one whom they challenged. */
export function leaveLobby({ caller, say }: Context, draft: Draft): void {
  const sitter = draft.sitters.find(({ userId }) => userId === caller.userId);
  if (!sitter) throw new Refusal(say.common.lobby.notIn);
  if (sitter.seat === 0 || sitter.invited) {
    draft.remember("cancelled", true);
    draft.closeLobby();
  } else {
    draft.stand(caller.userId);
  }
}

export function requireOpener({ caller, say }: Context, match: Match): void {
  if (match.seatOf(caller.userId) !== 0) throw new Refusal(say.common.lobby.hostOnly);
}

export function closedLobbyScreen(match: Match, say: Sentences): Screen {
  return note(`🚪 ${match.remembered("cancelled") ? say.common.lobby.cancelled : say.common.lobby.expired}`);
}
