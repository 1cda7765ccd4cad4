import type { ComponentChildren, VNode } from "preact";
import { pointsIn } from "../../../games/kasino/cards.ts";
import type { ScoreSheet, SheetColumn } from "../../../games/kasino/types.ts";
import { sheetFootnotes, sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { FocusedHeading } from "../ui/focused-heading.tsx";
import { Chips } from "./table/chips.tsx";
import { named } from "./wording.ts";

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
  const { cardCount, spadeCount } = say.kasinoPage;
  const rows = words.majorities[match.view.rules.variant];
  const { columns } = sheet;
  const line = (label: string, cell: (column: SheetColumn) => ComponentChildren): VNode => (
    <tr>
      <th scope="row">{label}</th>
      {columns.map((column) => (
        <td>{cell(column)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table class={`score-sheet figures of-${columns.length}`}>
        <thead>
          <tr>
            <td />
            {columns.map((_, side) => (
              <th scope="col">{sidePlayers(named(match, say), side)}</th>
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
        <tfoot>{line(say.kasinoPage.total, ({ total }) => total)}</tfoot>
      </table>
      <p class="small">
        {match.view.rules.variant === "laisto" && `${words.pointsAreBad} `}
        {sheetFootnotes(named(match, say), sheet).join(" ")}
      </p>
    </>
  );
}

export function BetweenRounds({ match, sheet, onCarryOn }: Props & { onCarryOn?(): unknown }): VNode {
  const { say } = usePage();
  const words = say.kasinoPage;
  const { phase, turn, seat, turnEndsAt } = match.view;
  const hasBegun = phase !== "between-rounds";
  const isOwnTurn = hasBegun && seat !== null && turn === seat && !match.hasLeft;
  return (
    <section class="card stack">
      <FocusedHeading>{words.sheet(sheet.round)}</FocusedHeading>
      <SheetTable match={match} sheet={sheet} />
      <div class="carry-on">
        <p class={isOwnTurn ? "own-turn" : "small"}>
          <span role="status">{hasBegun && (isOwnTurn ? words.ownTurnHasBegun : words.roundHasBegun)}</span>{" "}
          {turnEndsAt !== null && (isOwnTurn || !hasBegun) && (
            <Countdown to={turnEndsAt} words={hasBegun ? words.turnEndsIn : words.nextRoundIn} />
          )}
        </p>
        {onCarryOn && (
          <Button kind="primary" onClick={onCarryOn}>
            {hasBegun ? say.kasino.menu.continue : say.kasino.sheet.nextRound}
          </Button>
        )}
      </div>
    </section>
  );
}
