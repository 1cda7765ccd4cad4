import { kasino } from "../../../games/kasino/game.ts";
import type { Mention } from "../../../services/turn-mentions.ts";
import type { Screen } from "../../contract.ts";
import { sharedSentences } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";

export function mentionScreen({ gameId, userId, turn, ui }: Mention): Screen {
  const words = sharedSentences(ui).kasino.table;
  const hand = controls.mentionedHand.id({ game: gameId, user: userId, turn });
  return {
    ...screen([
      text(`🃏 ${words.mention(`<@${userId}>`)}`),
      row(button(hand, { label: words.myHand, colour: "blue" })),
    ]),
    turns: { gameName: kasino.name, gameId, mentionOf: turn },
  };
}
