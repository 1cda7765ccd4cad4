import type { Advice } from "../../../games/kasino/advice.ts";
import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import type { CardPlay } from "../../../games/kasino/types.ts";
import type { KasinoAnswers, ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import type { Question } from "../ui/dialog.tsx";
import { startSolo } from "./starting.ts";

export interface MatchActions {
  play(move: CardPlay): void;
  nextRound(): unknown;
  hint(onAdvice: (advice: Advice) => void): unknown;
  leave(): void;
  playAgain(): unknown;
}

export function useMatchActions(match: ShownMatch, onQuestion: (question: Question) => void): MatchActions {
  const page = usePage();
  const { say, ask, tell } = page;
  const { game, id, view, mode } = match;
  const turn = { id, seen: match.version };
  const { confirm, notices, table } = say.kasino;

  function hear([event]: KasinoAnswers["play"] = []): void {
    if (event?.type === "stale") tell(say.kasinoPage.movedOn);
    else if (event?.type === "finished") tell(notices.finished);
    else if (event?.type === "not-your-turn") tell(notices.notYourTurn);
  }

  return {
    play: (move) => void ask("kasino/play", { ...turn, play: move.play, take: [...move.take] }).then(hear),
    // If it is stale, someone else has started the round, which is what was wanted.
    nextRound: () => ask("kasino/nextRound", turn),
    hint(onAdvice) {
      async function askForHint(seen = turn.seen): Promise<void> {
        const events = await ask("kasino/hint", { id, seen });
        const latest = page.latest();
        if (events?.[0]?.type === "advice") onAdvice(events[0].advice);
        // It was counted, but a cut lost its answer. Another costs nothing more.
        else if (events?.length === 0 && latest?.id === id) await askForHint(latest.version);
        else hear(events);
      }
      if (view.seats[0]?.assisted) return askForHint();
      const text = `${table.hint[areDefaultRules(view.rules) ? "description" : "unranked"]}.`;
      const { question: title, yes } = say.kasinoPage.hint;
      return onQuestion({ title, text, yes, no: confirm.no, onYes: askForHint });
    },
    leave() {
      const words =
        mode === "solo"
          ? { title: confirm.giveUp, text: confirm.giveUpCost, yes: confirm.yesGiveUp }
          : { title: confirm.leave, text: confirm.leaveCost, yes: confirm.yesLeave };
      onQuestion({ ...words, no: confirm.no, onYes: () => ask("kasino/leave", turn).then(hear) });
    },
    async playAgain() {
      const level = mode === "solo" && match.setup.players[1];
      if (level) return startSolo(page, { level, variant: view.rules.variant }, onQuestion);
      if ((await ask("common/rematch", { game, id })) !== undefined) page.showGame();
    },
  };
}
