import { isGuest } from "../../common/guests.ts";
import { Refusal } from "../../common/refusal.ts";
import { guestTargets, type SavedGame } from "../../host/saved-game.ts";
import type { Actor, Backend, Person } from "../actor.ts";
import { eventTarget } from "../events/guests.ts";
import { eventRound } from "../events/round-games.ts";
import { requireOnlooker } from "../play/access.ts";
import { joinTeam } from "../play/actions.ts";
import type { Participant } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { joinLobby, type SharedGame } from "../play/lobbies.ts";
import { takesGuests } from "./allowed.ts";

// What a guest can be invited to.

export interface TargetRef {
  /** The name of a game's rules, or a key of `otherTargets`. */
  readonly kind: string;
  readonly id: string;
}

export interface TargetState {
  readonly guildId: string | null;
  /** Whether newcomers are still taken. Once they are not, the link is dead. */
  readonly isOpen: boolean;
  readonly people: readonly Person[];
  /** The name that the link shows. */
  readonly inviter: string | undefined;
  /** Whether the actor may invite and remove the guests. */
  isManagedBy(actor: Actor): boolean;
  /** Set if it is a game, which a message can follow. */
  readonly gameVersion?: number;
}

export interface GuestTarget {
  /** Refuses with `gone` if there is no such thing. */
  read(backend: Backend, id: string): Promise<TargetState>;
  /** Runs before a link is given out, and may refuse. */
  onInvited?(opener: Actor, id: string): Promise<void>;
  /** Takes a new guest in, or refuses. They then reach every game in which they have a seat. */
  seat(guest: Actor, id: string): Promise<unknown>;
}

/** Those that are not one game, by kind. */
const otherTargets: Readonly<Record<string, GuestTarget>> = { event: eventTarget };

function takesNewcomers(hosted: HostedGame, game: SavedGame | SharedGame): boolean {
  if (hosted.modes[game.mode] === "team") return game.status === "playing";
  return game.status === "lobby" && !game.participants.some(({ invited }) => invited);
}

function gameTarget(hosted: HostedGame): GuestTarget {
  const { rules, modes, shared } = hosted;
  return {
    async read({ host }, id) {
      const game = await host.load(rules, id);
      const people = game.participants.flatMap(({ userId, name }) => (userId ? [{ userId, name }] : []));
      return {
        guildId: game.guildId,
        isOpen: takesNewcomers(hosted, game),
        people,
        inviter: inviterOf(game)?.name,
        isManagedBy: ({ userId }) => inviterOf(game)?.userId === userId,
        gameVersion: game.version,
      };
    },
    onInvited: (opener, id) =>
      opener.backend.host.change(rules, id, (draft) => {
        requireOnlooker(opener, hosted, draft);
        draft.setMetadata(guestTargets.entry([...new Set([...(guestTargets.of(draft) ?? []), id])]));
      }),
    async seat(guest, id) {
      const { host } = guest.backend;
      if (modes[(await host.load(rules, id)).mode] !== "team")
        return joinLobby(guest, hosted, id, (lobby) => shared?.onGuestSeated?.(lobby));
      return host.change(rules, id, (draft) => {
        if (draft.status !== "playing") throw new Refusal({ code: "guest-link-dead" });
        joinTeam(guest, hosted, draft);
      });
    },
  };
}

export function targetOf({ games }: Backend, kind: string): GuestTarget {
  const hosted = games.find(({ rules }) => rules.name === kind);
  const target = Object.hasOwn(otherTargets, kind)
    ? otherTargets[kind]
    : hosted?.shared && gameTarget(hosted);
  if (!target) throw new Refusal({ code: "not-understood" });
  return target;
}

/** A game's opener, or the next member if a guest opened it. The guests in an event's match are the event's. */
function inviterOf(game: SavedGame | SharedGame): Participant | undefined {
  if (eventRound.of(game)) return undefined;
  return game.participants.find(({ userId }) => userId !== null && !isGuest(userId));
}

/** What the actor may do about a game's guests: offer a seat, only remove those who have one, or nothing. */
export function guestRights(
  { userId }: Actor,
  hosted: HostedGame,
  game: SharedGame,
): "invite" | "remove" | null {
  if (inviterOf(game)?.userId !== userId) return null;
  if (takesNewcomers(hosted, game) && takesGuests(game)) return "invite";
  return game.participants.some((player) => isGuest(player.userId)) ? "remove" : null;
}
