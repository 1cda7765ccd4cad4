import type { MinesweeperView } from "./view.ts";

// This file imports no schemas, so that the live board's page can use it without bundling zod.

export const modes = ["solo", "daily", "coop", "race", "practice", "challenge", "event"] as const;
export type Mode = (typeof modes)[number];

/** How long a contest stays open. */
export type ContestSpan = "day" | "round";

/** Everything that sets a mode apart. Other code asks these fields, and never compares a mode's name. */
export interface ModeRules {
  /** One player's `own` board, one board for a `team`, or a `lobby` whose players race on a board each. */
  readonly seating: "own" | "team" | "lobby";
  readonly lives: number;
  /** When the first cells open and the clock starts. Until `on-begin`, the board lies face down. */
  readonly opens: "on-first-move" | "at-once" | "on-begin";
  /** Others have tries at the same mines, which a look at this board would spoil. */
  readonly isContest: boolean;
  /** A finished game's mines stay hidden for the rest of this. Without it, they show once all its boards have ended. */
  readonly sealedFor: ContestSpan | null;
  /** It replays a finished game's mines. Those are no secret, so it stores no result. */
  readonly isRepeat: boolean;
  /** Nothing is at stake: no win is audited, and the board lies as its player first had it. */
  readonly isPractice: boolean;
  /** Which leaderboards and streak a result goes on. */
  readonly ranking: "by-size" | "by-day" | null;
  /** How many a player may take. A limit keeps one account from reading a shared board for another. */
  readonly hints: number;
  readonly restart: "new-board" | "same-board" | null;
  /** Who sees the board in chat. `chosen` leaves that to its player. */
  readonly visibility: "chosen" | "private" | "public";
}

const plain = {
  seating: "own",
  lives: 1,
  opens: "at-once",
  isContest: false,
  sealedFor: null,
  isRepeat: false,
  isPractice: false,
  ranking: null,
  hints: Infinity,
  restart: null,
  visibility: "private",
} as const;

export const modeRules: Readonly<Record<Mode, ModeRules>> = {
  solo: { ...plain, opens: "on-first-move", ranking: "by-size", restart: "new-board", visibility: "chosen" },
  daily: { ...plain, isContest: true, sealedFor: "day", ranking: "by-day", hints: 3 },
  coop: { ...plain, seating: "team", lives: 3, opens: "on-first-move", visibility: "public" },
  race: { ...plain, seating: "lobby", opens: "on-begin", isContest: true },
  practice: { ...plain, isRepeat: true, isPractice: true, restart: "same-board" },
  challenge: { ...plain, isContest: true, isRepeat: true },
  event: { ...plain, isContest: true, sealedFor: "round", hints: 0 },
};

/** A setup, state, view or saved game. A saved mode is plain text, but the host loads no game whose mode it does not know. */
type InMode = { readonly mode: string };

export const modeOf = ({ mode }: InMode): ModeRules => modeRules[mode as Mode];
export const isOwn = (game: InMode): boolean => modeOf(game).seating === "own";
export const isTeam = (game: InMode): boolean => modeOf(game).seating === "team";
export const isRace = (game: InMode): boolean => modeOf(game).seating === "lobby";
export const isRanked = (game: InMode): boolean => modeOf(game).ranking !== null;
export const isDaily = (game: InMode): boolean => modeOf(game).ranking === "by-day";

/** The game makes the opening move, so the mines are laid before the player's first. */
export const startsOpened = (game: InMode): boolean => modeOf(game).opens !== "on-first-move";

/**
 * What Play again starts. After a contest it is a solo game with the player's `last-rules`, as the contest's own
 * were not their choice.
 */
export function playAgainStarts(game: InMode): "rematch" | "same-board" | "same-rules" | "last-rules" {
  if (!isOwn(game)) return "rematch";
  const { isRepeat, isContest } = modeOf(game);
  return isRepeat ? "same-board" : isContest ? "last-rules" : "same-rules";
}

/** The clicks that efficiency divides by. An opening that the game made is part of the 3BV, so it counts too. */
export function clicksIn(game: InMode & { readonly actions: number }): number {
  return Math.max(1, game.actions + Number(startsOpened(game)));
}

/** Its player has yet to turn the board up, which starts their clock. */
export function isFaceDown(view: MinesweeperView): boolean {
  return modeOf(view).opens === "on-begin" && view.startedAt === null && view.result === null;
}
