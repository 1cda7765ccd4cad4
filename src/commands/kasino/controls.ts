import { z } from "zod";
import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import {
  type HouseRules,
  houseRuleChoices,
  houseRuleNames,
  isPlainGame,
  teamChoices,
  variants,
} from "../../games/kasino/house-rules.ts";
import { lessonPages } from "../../games/kasino/lessons.ts";
import { houseRulesSchema } from "../../games/kasino/schemas.ts";
import { levels } from "../../games/kasino/types.ts";
import { optionFields } from "../../services/play/display-options.ts";
import { lobbyControls } from "../play/lobby-screen.ts";
import { control, field, parseInput } from "../ui/controls.ts";

const game = { game: field.gameId };
/** A move counts only from a screen that shows the current version. */
const turn = { ...game, version: field.count };
/** `cards` is a set of table cards, packed by `packCards`. */
const choice = { ...turn, card: z.enum(fullDeck), cards: field.count };
const level = z.enum(levels);
/** The house rules that the screen showed, packed by `packRules`. Without them, the player's own apply. */
const rules = z
  .string()
  .regex(/^\d{1,20}$/)
  .optional();

/** Which game a page of the menu is for. Without it, the standard one. */
const variant = z.enum(variants).optional();

export const tableLobby = {
  ...lobbyControls("ks"),
  leave: control("ks.stand", game),
  withdraw: control("ks.withdraw", game),
};

export const resultControl = control("ks.result", game);

export const controls = {
  menu: control("ks.menu", { ...optionFields, variant }),
  newMenu: control("ks.new-menu", { ...z.object(optionFields).partial().shape, variant }),
  start: control("ks.start", { level, ...optionFields, rules }),
  abandon: control("ks.abandon", { ...turn, level, ...optionFields, rules }),
  continue: control("ks.continue", { ...game, ...optionFields }),
  lesson: control("ks.lesson", { page: z.enum(lessonPages), ...optionFields, rules }),
  houseRules: control("ks.house-rules", { reset: field.flag, ...optionFields, variant }),
  houseRule: control("ks.house-rule", { name: z.enum(houseRuleNames), ...optionFields, variant }),

  card: control("ks.card", { ...turn, card: z.enum(fullDeck) }),
  /** Never pressed: it is the disabled gap where a card was. */
  gap: control("ks.gap", { place: field.count }),
  play: control("ks.play", choice),
  trail: control("ks.trail", turn),
  playPicked: control("ks.play-picked", choice),
  moreCaptures: control("ks.captures", { ...turn, card: z.enum(fullDeck) }),
  /** `cards` is what is picked in the other selects. */
  pick: control("ks.pick", { ...choice, part: field.count }),
  show: control("ks.show", game),
  more: control("ks.more", turn),
  nextRound: control("ks.next-round", turn),
  askToLeave: control("ks.ask-leave", game),
  leave: control("ks.leave", turn),
  callOff: control("ks.call-off", game),
  record: control("ks.record", game),
  onePress: control("ks.one-press", {}),

  openTable: control("ks.open-table", { ...optionFields, rules }),
  /** From the menu. A select gives the table as its value. */
  joinListed: control("ks.join-listed", {
    ...optionFields,
    variant: z.enum(variants),
    game: field.gameId.optional(),
  }),
  leaveListed: control("ks.leave-listed", {
    ...optionFields,
    variant: z.enum(variants),
    game: field.gameId.optional(),
  }),
  arrange: control("ks.arrange", { ...game, what: z.enum(["seats", "limit", "level"]) }),
  joinSide: control("ks.side", { ...game, side: field.count.pipe(z.literal([0, 1])) }),
  rules: control("ks.rules", game),
  myHand: control("ks.my-hand", game),
  mentionedHand: control("ks.turn-hand", {
    ...game,
    user: field.userId,
    turn: z.string().regex(/^[\d-]{1,16}$/),
  }),
  tableNextRound: control("ks.table-next-round", turn),
  rematch: control("ks.rematch", game),
};

/** One bit for each card of the deck, which a JavaScript number still holds exactly. */
export function packCards(cards: readonly Card[]): number {
  return cards.reduce((packed, card) => packed + 2 ** fullDeck.indexOf(card), 0);
}

export function unpackCards(packed: number): Card[] {
  return fullDeck.filter((_, place) => Math.floor(packed / 2 ** place) % 2 === 1);
}

const ruleChoices = { ...houseRuleChoices, variant: variants, teams: teamChoices };
/** The order is part of released button ids, so a new rule goes at the end. */
const packedRules = [...houseRuleNames, "variant", "teams"] as const;

/** A digit for each rule: which of its choices is in force. */
export function packRules(chosen: HouseRules): string {
  return packedRules.map((name) => (ruleChoices[name] as readonly string[]).indexOf(chosen[name])).join("");
}

/** Undefined for the plain game, whose screen lists no rules: its button then uses the player's own. */
export function packShownRules(chosen: HouseRules): string | undefined {
  return isPlainGame(chosen) ? undefined : packRules(chosen);
}

export function unpackRules(packed: string | undefined): HouseRules | undefined {
  if (packed === undefined) return undefined;
  const chosen = packedRules.map((name, place) => [name, ruleChoices[name][Number(packed[place] ?? 0)]]);
  return parseInput(houseRulesSchema, Object.fromEntries(chosen));
}
