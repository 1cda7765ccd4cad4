import { z } from "zod";
import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import { houseRuleNames } from "../../games/kasino/house-rules.ts";
import { levels } from "../../games/kasino/types.ts";
import { lessonPages } from "../../render/kasino/lesson.ts";
import { control, field } from "../ui/controls.ts";
import { wishFields } from "../wishes.ts";

const game = { game: field.gameId };
/** A move counts only from a screen that shows the current version. */
const turn = { ...game, version: field.count };
/** `cards` is a set of table cards, packed by `packCards`. */
const choice = { ...turn, card: z.enum(fullDeck), cards: field.count };
const level = z.enum(levels);

export const controls = {
  menu: control("ks.menu", wishFields),
  newMenu: control("ks.new-menu", {}),
  start: control("ks.start", { level, ...wishFields }),
  abandon: control("ks.abandon", { ...turn, level, ...wishFields }),
  continue: control("ks.continue", { ...game, ...wishFields }),
  lesson: control("ks.lesson", { page: z.enum(lessonPages), ...wishFields }),
  houseRules: control("ks.house-rules", { reset: field.flag, ...wishFields }),
  houseRule: control("ks.house-rule", { name: z.enum(houseRuleNames), ...wishFields }),

  card: control("ks.card", { ...turn, card: z.enum(fullDeck) }),
  /** Never pressed: it is the disabled gap where a card was. */
  gap: control("ks.gap", { place: field.count }),
  play: control("ks.play", choice),
  playPicked: control("ks.play-picked", choice),
  moreCaptures: control("ks.captures", { ...turn, card: z.enum(fullDeck) }),
  /** `cards` is what is picked in the other selects. */
  pick: control("ks.pick", { ...choice, part: field.count }),
  show: control("ks.show", game),
  more: control("ks.more", turn),
  nextRound: control("ks.next-round", turn),
  askToLeave: control("ks.ask-leave", game),
  leave: control("ks.leave", turn),
  record: control("ks.record", game),

  openTable: control("ks.open-table", wishFields),
  arrange: control("ks.arrange", { ...game, what: z.enum(["seats", "limit", "level"]) }),
  join: control("ks.join", game),
  stand: control("ks.stand", game),
  begin: control("ks.begin", game),
  myHand: control("ks.my-hand", game),
  tableNextRound: control("ks.table-next-round", turn),
  rematch: control("ks.rematch", game),
};

/** One bit for each card of the deck, which a JavaScript number still holds exactly. */
export function packCards(cards: readonly Card[]): number {
  return cards.reduce((packed, card) => packed + 2 ** fullDeck.indexOf(card), 0);
}

/** Those of the cards that are in the set, in their own order. */
export function unpackCards(packed: number, among: readonly Card[]): Card[] {
  return among.filter((card) => Math.floor(packed / 2 ** fullDeck.indexOf(card)) % 2 === 1);
}
