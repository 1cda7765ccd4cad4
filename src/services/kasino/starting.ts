import type { KasinoTypes } from "../../games/kasino/game.ts";
import { type HouseRules, houseRulesSchema } from "../../games/kasino/house-rules.ts";
import type { Level } from "../../games/kasino/types.ts";
import { Refusal } from "../../refusal.ts";
import { openGames } from "../access.ts";
import type { Actor, Person } from "../actor.ts";
import { arrangeLobby, type OpenOptions, openShared, type SharedGame } from "../lobbies.ts";
import { type OwnStart, replaceOwn, type StartOptions, type StartResult, startOwn } from "../own-games.ts";
import { preferences } from "../preferences.ts";
import { freeSeats, hosted, type KasinoFacts } from "./hosted.ts";
import { KasinoRefusal } from "./refusal.ts";

export const houseRules = preferences("kasino", houseRulesSchema);

export const tableSizes = [2, 3, 4] as const;
/** No longer than ten, as a table in chat can only be edited while a token lasts. 0 is no limit. */
export const turnMinutes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0] as const;
const usualTurnSeconds = 180;

export type MatchStart = StartResult<KasinoTypes, KasinoFacts>;
export type Table = SharedGame<KasinoTypes, KasinoFacts>;

export interface SoloTerms {
  readonly level: Level;
  /** The player's own, if left out. */
  readonly rules?: HouseRules;
}

function solo(actor: Actor, { level, rules = houseRules.of(actor) }: SoloTerms): OwnStart<KasinoTypes> {
  return { mode: "solo", setup: { rules, players: [null, level], turnSeconds: null } };
}

export function startSolo(
  actor: Actor,
  terms: SoloTerms,
  options: StartOptions<KasinoTypes> = {},
): Promise<MatchStart> {
  return startOwn(actor, hosted, { ...options, ...solo(actor, terms) });
}

/** `seen` is the old match's version when the player was asked. */
export function replaceSolo(
  actor: Actor,
  { id, seen }: { readonly id: string; readonly seen: number },
  terms: SoloTerms,
  options: StartOptions<KasinoTypes> = {},
): Promise<MatchStart> {
  return replaceOwn(
    actor,
    hosted,
    { id, isAsAsked: (old) => old.version === seen },
    { ...options, ...solo(actor, terms) },
  );
}

/** The ids of the solo match and of the newest table that the actor can go back to. */
export async function unfinished(actor: Actor): Promise<{ readonly solo?: string; readonly table?: string }> {
  const matches = (await openGames(actor, hosted, ["solo", "table"])).filter(
    ({ status }) => status === "playing",
  );
  const newest = (mode: string): string | undefined => matches.find((match) => match.mode === mode)?.id;
  return { solo: newest("solo"), table: newest("table") };
}

export function openTable(
  actor: Actor,
  { rules = houseRules.of(actor), ...options }: OpenOptions & Pick<SoloTerms, "rules"> = {},
): Promise<Table> {
  const setup = { rules, players: freeSeats(4), turnSeconds: usualTurnSeconds };
  return openShared(actor, hosted, { mode: "table", setup }, options);
}

export async function challenge(
  actor: Actor,
  opponent: Person & { readonly isBot: boolean },
  options?: OpenOptions,
): Promise<Table> {
  if (opponent.userId === actor.userId) throw new KasinoRefusal({ code: "yourself" });
  if (opponent.isBot) throw new KasinoRefusal({ code: "bot" });
  const setup = { rules: houseRules.of(actor), players: freeSeats(2), turnSeconds: usualTurnSeconds };
  return openShared(actor, hosted, { mode: "table", setup, invited: opponent }, options);
}

export type Arrangement =
  | { readonly seats: (typeof tableSizes)[number] }
  | { readonly minutes: (typeof turnMinutes)[number] }
  | { readonly computers: Level };

export function arrangeTable(actor: Actor, id: string, change: Arrangement): Promise<Table> {
  return arrangeLobby(actor, hosted, id, (lobby) => {
    const { setup, participants } = lobby;
    if ("computers" in change) return lobby.note({ fillers: change.computers });
    if ("minutes" in change) return lobby.arrange({ ...setup, turnSeconds: change.minutes * 60 || null });
    if (participants.some(({ invited }) => invited)) throw new Refusal({ code: "not-understood" });
    if (change.seats < participants.length)
      throw new KasinoRefusal({ code: "too-many-seated", seated: participants.length });
    lobby.arrange({ ...setup, players: freeSeats(change.seats) });
  });
}
