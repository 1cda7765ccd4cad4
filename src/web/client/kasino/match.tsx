import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isGathering } from "../../../games/kasino/absence.ts";
import type { Advice } from "../../../games/kasino/advice.ts";
import { without } from "../../../games/kasino/cards.ts";
import { isSolo } from "../../../games/kasino/modes.ts";
import type { CardPlay } from "../../../games/kasino/types.ts";
import { adviceText } from "../../../i18n/wording/kasino/match.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage, useUnanswered } from "../context.ts";
import { GameGuests } from "../guests/invite.tsx";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Prose } from "../ui/prose.tsx";
import { useMatchActions } from "./actions.ts";
import { HowToPlay } from "./lessons.tsx";
import { MatchLog } from "./log.tsx";
import { usePacedFrame } from "./pacing.ts";
import { Result } from "./result.tsx";
import { BetweenRounds } from "./sheet.tsx";
import { useMatchSounds } from "./sounds.ts";
import { Status } from "./status.tsx";
import { Table } from "./table/index.tsx";
import { usePicking } from "./table/picking.ts";
import { WelcomeBack } from "./welcome-back.tsx";

export function Match({ match }: { readonly match: ShownMatch }): VNode {
  const { say, viewer } = usePage();
  const actions = useMatchActions(match);
  const paced = usePacedFrame(match.view, viewer.animations);
  const { view } = paced;
  const { seat, sheet } = view;
  const isSeated = seat !== null && !match.hasLeft;

  // The card leaves the hand at once. What comes of it waits for the server.
  const sent = useUnanswered("kasino/play").find(({ id, seen }) => id === match.id && seen === match.version);
  const frame = sent && seat !== null ? { ...paced, landing: { ...(sent as CardPlay), seat } } : paced;
  const canPlay = isSeated && view === match.view && view.turn === seat && !frame.landing;
  const picking = usePicking(view, canPlay, actions.play);
  useMatchSounds(match, view);
  useTurnInTitle(!isSolo(match) && isSeated && match.view.turn === seat);

  const [hint, setHint] = useState<{ advice: Advice; at: string } | null>(null);
  const moment = `${view.round}/${view.history.length}`;
  const advice = hint?.at === moment && hint.advice;
  const isAdvised =
    advice &&
    advice.play === picking.play &&
    advice.take.length === picking.take.length &&
    without(advice.take, picking.take).length === 0;
  const showHint = (given: Advice): void => {
    setHint({ advice: given, at: moment });
    picking.set({ play: given.play, take: given.take, isLaying: given.take.length === 0 });
  };

  // At a table anyone can start the next round, so a sheet stays for whoever is still reading it.
  const [closedSheet, closeSheet] = useState(view.phase === "playing" ? sheet?.round : 0);
  const isReading = !isSolo(match) && closedSheet !== sheet?.round && view.history.length < view.seats.length;
  const [showsRules, setShowsRules] = useState(false);

  function cover(): VNode | null {
    if (view.ending) return <Result match={match} ending={view.ending} onPlayAgain={actions.playAgain} />;
    if (isSeated && match.view.seats[seat]?.away)
      return <WelcomeBack match={match} onLeave={actions.leave} />;
    if (!sheet || (view.phase === "playing" && !isReading)) return null;
    async function carryOn(): Promise<void> {
      closeSheet(sheet?.round);
      if (match.view.phase === "between-rounds") await actions.nextRound();
    }
    const canCarryOn = isSeated || view.phase === "playing";
    return <BetweenRounds match={match} sheet={sheet} onCarryOn={canCarryOn ? carryOn : undefined} />;
  }

  const words = say.kasino.table;
  return (
    <main class="match">
      <h1 class="unseen">{say.kasino.title}</h1>
      <Table
        match={match}
        frame={frame}
        picking={isSeated ? picking : undefined}
        status={<Status match={match} frame={frame} canPlay={canPlay} />}
        advice={isAdvised && <Prose text={adviceText(advice, say)} />}
        cover={cover()}
        buttons={
          isSeated &&
          isGathering(match.view) && <Button onClick={actions.leave}>{say.invitations.callOff.label}</Button>
        }
        tools={
          <>
            {match.view.turnEndsAt !== null && view.phase === "playing" && (
              <b role="timer" aria-label={say.kasinoPage.timeLeft}>
                <Countdown to={match.view.turnEndsAt} words={(left) => left} />
              </b>
            )}
            {match.facts.mayHint && (
              <Button
                kind="quiet"
                icon="hint"
                label={words.hint.label}
                disabled={!canPlay}
                onClick={() => actions.hint(showHint)}
              />
            )}
            <Button
              kind="quiet"
              icon="help"
              label={say.kasino.menu.howToPlay}
              onClick={() => setShowsRules(true)}
            />
            {!match.view.ending && <GameGuests game={match} />}
            {isSeated && !match.view.ending && (
              <Button
                kind="quiet"
                icon={isSolo(match) ? "flag" : "leave"}
                label={
                  isSolo(match)
                    ? words.giveUp.label
                    : isGathering(match.view)
                      ? say.invitations.callOff.label
                      : words.leave
                }
                onClick={actions.leave}
              />
            )}
          </>
        }
      />
      <MatchLog match={match} view={view} />
      {showsRules && <HowToPlay rules={view.rules} onClose={() => setShowsRules(false)} />}
    </main>
  );
}

/** For a player who waits in another tab. */
function useTurnInTitle(isOwnTurn: boolean): void {
  const { say } = usePage();
  useEffect(() => {
    if (!isOwnTurn) return;
    const mark = `${say.kasino.menu.waitsForYou} · `;
    document.title = mark + document.title;
    return () => {
      document.title = document.title.replace(mark, "");
    };
  }, [isOwnTurn, say]);
}
