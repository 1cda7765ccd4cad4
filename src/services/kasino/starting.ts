import { Refusal } from "../../common/refusal.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import type { HouseRules, Variant } from "../../games/kasino/house-rules.ts";
import { houseRulesSchema } from "../../games/kasino/schemas.ts";
import { type Side, seatsInPairs, sidesFor } from "../../games/kasino/sides.ts";
import { sizeOf, type TableSize, type turnMinutes } from "../../games/kasino/table-terms.ts";
import type { KasinoSetup, Level } from "../../games/kasino/types.ts";
import type { Actor, Person } from "../actor.ts";
import { arrangeLobby, joinLobby, type OpenOptions, openShared, type SharedGame } from "../play/lobbies.ts";
import {
  type OwnStart,
  replaceOwn,
  type StartOptions,
  type StartResult,
  startOwn,
} from "../play/own-games.ts";
import { preferences } from "../preferences/index.ts";
import { fillerLevel, freeSeats, hasChosenLimit, hosted, type KasinoFacts } from "./hosted.ts";
import { takeSide } from "./pairs.ts";
import { KasinoRefusal } from "./refusal.ts";

export const houseRules = preferences("kasino", houseRulesSchema);

/** The variant is chosen for each match, and never remembered. */
export function ownRules(actor: Actor, variant: Variant = "standard"): HouseRules {
  return { ...houseRules.of(actor), variant, teams: "none" };
}

const usualTurnSeconds = 180;

export type MatchStart = StartResult<KasinoTypes, KasinoFacts>;
export type SharedMatch = SharedGame<KasinoTypes, KasinoFacts>;

export interface SoloTerms {
  readonly level: Level;
  /** The player's own, if left out. */
  readonly rules?: HouseRules;
}

function solo(actor: Actor, { level, rules = ownRules(actor) }: SoloTerms): OwnStart<KasinoTypes> {
  return {
    mode: "solo",
    setup: { rules: { ...rules, teams: "none" }, players: [null, level], turnSeconds: null },
  };
}

export function startSolo(actor: Actor, terms: SoloTerms, options: StartOptions = {}): Promise<MatchStart> {
  return startOwn(actor, hosted, { ...options, ...solo(actor, terms) });
}

/** `seen` is the old match's version when the player was asked. */
export function replaceSolo(
  actor: Actor,
  { id, seen }: { readonly id: string; readonly seen: number },
  terms: SoloTerms,
  options: StartOptions = {},
): Promise<MatchStart> {
  return replaceOwn(
    actor,
    hosted,
    { id, isAsAsked: (old) => old.version === seen },
    { ...options, ...solo(actor, terms) },
  );
}

function tableFor(size: TableSize, rules: HouseRules, turnSeconds: number | null): KasinoSetup {
  return size === "pairs"
    ? {
        rules: { ...rules, teams: "pairs" },
        players: freeSeats(seatsInPairs),
        sides: sidesFor([]),
        turnSeconds,
      }
    : { rules: { ...rules, teams: "none" }, players: freeSeats(size), turnSeconds };
}

export function openTable(
  actor: Actor,
  { rules = ownRules(actor), ...options }: OpenOptions & Pick<SoloTerms, "rules"> = {},
): Promise<SharedMatch> {
  const setup = tableFor(rules.teams === "pairs" ? "pairs" : 4, rules, usualTurnSeconds);
  return openShared(actor, hosted, { mode: "table", setup }, options);
}

export async function challenge(
  actor: Actor,
  opponent: Person & { readonly isBot: boolean },
  { variant, ...options }: OpenOptions & { readonly variant?: Variant } = {},
): Promise<SharedMatch> {
  if (opponent.userId === actor.userId) throw new KasinoRefusal({ code: "yourself" });
  if (opponent.isBot) throw new KasinoRefusal({ code: "bot" });
  const setup = tableFor(2, ownRules(actor, variant), usualTurnSeconds);
  return openShared(actor, hosted, { mode: "table", setup, invited: opponent }, options);
}

export type Arrangement =
  | { readonly seats: TableSize }
  | { readonly minutes: (typeof turnMinutes)[number] }
  | { readonly computers: Level };

export function arrangeTable(actor: Actor, id: string, change: Arrangement): Promise<SharedMatch> {
  return arrangeLobby(actor, hosted, id, (lobby) => {
    const { setup, participants } = lobby;
    if ("computers" in change) return lobby.setMetadata(fillerLevel.entry(change.computers));
    if ("minutes" in change) {
      lobby.setMetadata(hasChosenLimit.entry(true));
      return lobby.arrange({ ...setup, turnSeconds: change.minutes * 60 || null });
    }
    if (participants.some(({ invited }) => invited)) throw new Refusal({ code: "not-understood" });
    if (change.seats !== "pairs" && change.seats < participants.length)
      throw new KasinoRefusal({ code: "too-many-seated", seated: participants.length });
    if (change.seats !== sizeOf(setup)) lobby.arrange(tableFor(change.seats, setup.rules, setup.turnSeconds));
  });
}

/** Takes a seat on one side of a table of pairs, or moves the actor's seat there. */
export function joinSide(actor: Actor, id: string, side: Side): Promise<SharedMatch> {
  return joinLobby(actor, hosted, id, (lobby, seat) => takeSide(lobby, seat, side));
}
