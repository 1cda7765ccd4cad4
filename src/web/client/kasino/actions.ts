import { isGathering } from "../../../games/kasino/absence.ts";
import type { Advice } from "../../../games/kasino/advice.ts";
import { isSolo } from "../../../games/kasino/modes.ts";
import type { CardPlay } from "../../../games/kasino/types.ts";
import { hintCostText } from "../../../i18n/wording/kasino/match.ts";
import type { KasinoAnswers, ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { startSolo } from "./starting.ts";

export interface MatchActions {
  play(move: CardPlay): void;
  nextRound(): unknown;
  hint(onAdvice: (advice: Advice) => void): unknown;
  leave(): void;
  playAgain(): unknown;
}

export function useMatchActions(match: ShownMatch): MatchActions {
  const page = usePage();
  const { say, ask, tell } = page;
  const { game, id, view } = match;
  const turn = { id, seen: match.version };
  const { confirm, notices } = say.kasino;

  function showEvents([event]: KasinoAnswers["play"] = []): void {
    if (event?.type === "stale") tell(say.kasinoPage.movedOn);
    else if (event?.type === "finished") tell(notices.finished);
    else if (event?.type === "not-your-turn") tell(notices.notYourTurn);
  }

  return {
    play: (move) =>
      void ask("kasino/play", { ...turn, play: move.play, take: [...move.take] }).then(showEvents),
    // If it is stale, someone else has started the round, which is what was wanted.
    nextRound: () => ask("kasino/nextRound", turn),
    hint(onAdvice) {
      async function askForHint(): Promise<void> {
        const events = await ask("kasino/hint", turn);
        if (events?.[0]?.type === "advice") onAdvice(events[0].advice);
        else showEvents(events);
      }
      if (match.facts.mayHint === "free") return askForHint();
      const text = `${hintCostText(view, say)}.`;
      const { question: title, yes } = say.page.hint;
      return page.confirm({ title, text, yes, onYes: askForHint });
    },
    leave() {
      if (isGathering(view)) {
        const { title, cost: text, yes } = say.invitations.callOff;
        return page.confirm({ title, text, yes, onYes: () => ask("kasino/callOff", { id }) });
      }
      const { title, cost: text, yes } = confirm[isSolo(match) ? "giveUp" : "leave"];
      page.confirm({ title, text, yes, onYes: () => ask("kasino/leave", turn).then(showEvents) });
    },
    async playAgain() {
      const level = isSolo(match) && match.setup.players[1];
      if (level) return startSolo(page, { level, variant: view.rules.variant });
      if ((await ask("common/rematch", { game, id })) !== undefined) page.showGame();
    },
  };
}
