import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointsIn } from "../../../games/kasino/cards.ts";
import type { ScoreSheet, SheetColumn } from "../../../games/kasino/types.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Chips } from "./table/chips.tsx";
import { seatName, sidePlayers } from "./wording.ts";

interface Props {
  readonly match: ShownMatch;
  readonly sheet: ScoreSheet;
}

function gain(points: number, detail?: ComponentChildren): VNode {
  return (
    <>
      {points > 0 ? <b>+{points}</b> : "0"}
      {detail !== undefined && <span class="small">{detail}</span>}
    </>
  );
}

/** Accounts for every point of a round. */
export function SheetTable({ match, sheet }: Props): VNode {
  const { say } = usePage();
  const words = say.kasino.sheet;
  const { rows, cardCount, spadeCount } = say.kasinoPage;
  const { columns, leftovers, carried } = sheet;
  const line = (label: string, cell: (column: SheetColumn) => ComponentChildren): VNode => (
    <tr>
      <th scope="row">{label}</th>
      {columns.map((column) => (
        <td>{cell(column)}</td>
      ))}
    </tr>
  );
  const carriedOver = match.view.ending ? 0 : carried.cards + carried.spades;
  return (
    <>
      <table class={`score-sheet figures of-${columns.length}`}>
        <thead>
          <tr>
            <td />
            {columns.map((_, side) => (
              <th scope="col">{sidePlayers(match, side, say)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.round > 1 && line(words.before, ({ before }) => before)}
          {line(words.pointCards, ({ pointCards }) =>
            gain(pointsIn(pointCards), <Chips cards={pointCards} />),
          )}
          {line(words.sweeps, ({ sweeps }) => gain(sweeps))}
          {sheet.complete && line(rows.cards, (it) => gain(it.cardsPoints, cardCount(it.cards)))}
          {sheet.complete && line(rows.spades, (it) => gain(it.spadesPoints, spadeCount(it.spades)))}
        </tbody>
        <tfoot>{line(rows.total, ({ total }) => total)}</tfoot>
      </table>
      <p class="small">
        {match.view.rules.variant === "laisto" && `${words.pointsAreBad} `}
        {leftovers &&
          leftovers.cards.length > 0 &&
          `${words.leftovers(seatName(match, leftovers.seat, say), cardsText(leftovers.cards))} `}
        {!sheet.complete && words.incomplete}
        {carriedOver > 0 && words.carried(carriedOver)}
      </p>
    </>
  );
}

/** It takes the focus. Not a button, which a key that was meant for the cards would press. */
export function CoverHeading({ children }: { readonly children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

export function BetweenRounds({ match, sheet, onCarryOn }: Props & { onCarryOn?(): unknown }): VNode {
  const { say } = usePage();
  const { phase, turnEndsAt } = match.view;
  const hasBegun = phase !== "between-rounds";
  return (
    <section class="card stack">
      <CoverHeading>{say.kasinoPage.sheet(sheet.round)}</CoverHeading>
      <SheetTable match={match} sheet={sheet} />
      {turnEndsAt !== null && (
        <p class="small">
          {hasBegun ? (
            say.kasinoPage.roundHasBegun
          ) : (
            <Countdown to={turnEndsAt} words={say.kasinoPage.nextRoundIn} />
          )}
        </p>
      )}
      {onCarryOn && (
        <Button kind="primary" onClick={onCarryOn}>
          {hasBegun ? say.kasino.menu.continue : say.kasino.sheet.nextRound}
        </Button>
      )}
    </section>
  );
}
