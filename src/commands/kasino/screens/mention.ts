import { gatheringTurn } from "../../../services/kasino/awaited.ts";
import { hosted } from "../../../services/kasino/hosted.ts";
import { type Mention, turnKind } from "../../../services/notices/turns.ts";
import type { Screen } from "../../contract.ts";
import { sharedSentences } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, row, text } from "../../ui/components.ts";
import { mention } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";

export function mentionScreen({ gameId, userIds, turn, metadata }: Mention): Screen {
  const say = sharedSentences(metadata);
  const words = say.kasino.table;
  const sentence = turn === gatheringTurn ? say.invitations.away.mention : words.mention;
  const hand = controls.mentionedHand.id({ game: gameId, user: userIds[0] ?? "", turn });
  return {
    ...screen([
      text(`🃏 ${sentence(userIds.map(mention).join(" "))}`),
      row(
        button(hand, { label: words.myHand, colour: "blue" }),
        turn === gatheringTurn &&
          button(controls.askToLeave.id({ game: gameId }), { label: say.invitations.callOff.label }),
      ),
    ]),
    carriesNotices: true,
    notice: { kind: turnKind(hosted), subject: gameId },
  };
}
