export type KasinoMode = "solo" | "table" | "event";

/** Everything that sets a mode apart. Other code asks these fields, and never compares a mode's name. */
interface ModeRules {
  /** One player's `own` match against the computer, or a `lobby` in which people gather. */
  readonly seating: "own" | "lobby";
  /** Its matches can change ratings, if their rules and players allow that. */
  readonly mayBeRated: boolean;
}

export const modeRules: Readonly<Record<KasinoMode, ModeRules>> = {
  solo: { seating: "own", mayBeRated: false },
  table: { seating: "lobby", mayBeRated: true },
  event: { seating: "lobby", mayBeRated: false },
};

/** A saved mode is plain text, but the host loads no game whose mode it does not know. */
type InMode = { readonly mode: string };

export const modeOf = ({ mode }: InMode): ModeRules => modeRules[mode as KasinoMode];
export const isSolo = (match: InMode): boolean => modeOf(match).seating === "own";
