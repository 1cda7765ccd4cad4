import { z } from "zod";
import { fullDeck } from "../../../games/kasino/cards.ts";
import { control, field } from "../../ui/controls.ts";

const game = { game: field.gameId };
const moment = { ...game, round: field.count, move: field.count };
const card = { ...moment, card: z.enum(fullDeck) };

export const reviewControls = {
  /** Answers with a private message, so it can stand on any screen. The rest redraw that message. */
  open: control("ks.review", game),
  overview: control("ks.review-overview", game),
  answer: control("ks.review-answer", moment),
  retry: control("ks.review-retry", moment),
  card: control("ks.review-card", card),
  /** `cards` is a set of table cards, packed by `packCards`. */
  play: control("ks.review-play", { ...card, cards: field.count }),
  moreCaptures: control("ks.review-captures", card),
};
