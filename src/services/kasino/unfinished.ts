import type { KasinoTypes } from "../../games/kasino/game.ts";
import type { Variant } from "../../games/kasino/house-rules.ts";
import { isSolo, modeRules } from "../../games/kasino/modes.ts";
import { nextToPlay } from "../../games/kasino/next-to-play.ts";
import { totalsOwnFirst } from "../../games/kasino/running-score.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { openGames } from "../play/access.ts";
import type { Participant } from "../play/game-snapshot.ts";
import { joinableLobbies } from "../play/invitations.ts";
import { hosted } from "./hosted.ts";

/** A match that the actor can go back to, as a menu lists it. */
export interface OpenMatch {
  readonly id: string;
  readonly variant: Variant;
  /** The other people at the table. */
  readonly others: readonly Participant[];
  /** By side, the actor's own first. */
  readonly totals: readonly number[];
  readonly waitsForActor: boolean;
}

/** A table that has not begun. */
export interface WaitingTable {
  readonly id: string;
  readonly variant: Variant;
  readonly channelId: string | null;
  /** The opener is first. One may be only invited. */
  readonly participants: readonly Participant[];
  readonly seats: number;
}

export interface Unfinished {
  /** The lobbies that the actor sits in. */
  readonly waiting: readonly WaitingTable[];
  /** Their invitations, and then the open tables that they could join. */
  readonly joinable: readonly WaitingTable[];
  readonly solo?: OpenMatch;
  /** Those that wait for the actor first, and then the newest. */
  readonly tables: readonly OpenMatch[];
}

function waitingTable({ id, setup, channelId, participants }: SavedGame<KasinoTypes>): WaitingTable {
  return { id, variant: setup.rules.variant, channelId, participants, seats: setup.players.length };
}

export async function unfinished(actor: Actor): Promise<Unfinished> {
  const matches = await openGames(actor, hosted, Object.keys(modeRules));
  const listed = (solo: boolean): OpenMatch[] =>
    matches
      .filter((match) => isSolo(match) === solo && match.status === "playing")
      .map((match) => {
        const view = match.viewFor(actor.userId);
        return {
          id: match.id,
          variant: view.rules.variant,
          others: match.participants.filter(({ seat }) => seat !== view.seat),
          totals: totalsOwnFirst(view),
          waitsForActor: nextToPlay(view) === view.seat,
        };
      });
  const tables = listed(false).sort((one, other) => Number(other.waitsForActor) - Number(one.waitsForActor));
  const waiting = matches.filter(({ status }) => status === "lobby").map(waitingTable);
  const joinable = (await joinableLobbies(actor, hosted)).map(waitingTable);
  return { solo: listed(true)[0], tables, waiting, joinable };
}
