import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { viewsUpTo } from "../../../../games/kasino/review/turns.ts";
import { clamp } from "../../../../games/numbers.ts";
import { playText, sidePlayers } from "../../../../i18n/wording/kasino/players.ts";
import type { ShownMatch } from "../../../protocol/kasino.ts";
import { usePage } from "../../context.ts";
import { RowReplay } from "../../leaderboards/row-replay.tsx";
import type { Route } from "../../route.ts";
import { Awaiting } from "../../ui/awaiting.tsx";
import { Button } from "../../ui/button.tsx";
import { Table } from "../table/index.tsx";
import { named, withoutMarkdown } from "../wording.ts";

/** A finished match, play by play, as its viewer saw it. */
function Replay({ match: finished, back }: { readonly match: ShownMatch; readonly back: Route }): VNode {
  const { say, go } = usePage();
  const views = useMemo(() => viewsUpTo(finished.view), [finished]);
  const [step, setStep] = useState(0);
  const view = views[step] ?? finished.view;
  const match = { ...finished, view };
  const latest = view.history.at(-1);
  const ending = step === views.length - 1 && finished.view.ending;
  const turnBy = (steps: number) => (): void => setStep(clamp(step + steps, 0, views.length - 1));
  const close = (): void => go(back);
  return (
    <main class="match alone">
      <h1 class="unseen">{say.history.links.replay}</h1>
      <Table
        match={match}
        frame={{ view, ms: 0 }}
        status={
          <>
            <b>{say.history.replay.place(step + 1, views.length)}</b>
            {latest ? playText(named(match, say), latest, false) : say.kasino.table.newDeal}
            {ending &&
              ` ${withoutMarkdown(say.kasino.result.wonBy(sidePlayers(named(match, say), ending.winner)))}`}
          </>
        }
        tools={<Button kind="quiet" icon="close" label={say.page.close} onClick={close} />}
        buttons={
          <div class="replay-controls">
            <Button icon="previous" label={say.common.previous} onClick={turnBy(-1)} />
            <input
              type="range"
              aria-label={say.page.step}
              max={views.length - 1}
              value={step}
              onInput={({ currentTarget }) => setStep(Number(currentTarget.value))}
            />
            <Button kind="primary" icon="next" label={say.common.next} onClick={turnBy(1)} />
          </div>
        }
      />
    </main>
  );
}

export function ReplayPage({ id = "none" }: { readonly id?: string }): VNode {
  const { say } = usePage();
  return (
    <Awaiting name="kasino/replay" input={{ id }} title={say.history.links.replay} back={{ game: "kasino" }}>
      {(match) => <Replay match={match} back={{ game: "kasino", page: "play", id }} />}
    </Awaiting>
  );
}

export function RowPage({ id }: { readonly id?: string }): VNode {
  return (
    <RowReplay<ShownMatch> game="kasino" id={id}>
      {(match, back) => <Replay match={match} back={back} />}
    </RowReplay>
  );
}
