import type { VNode } from "preact";
import type { Seat } from "../../../../games/contract.ts";
import { type Card, isSpade, pointsOf } from "../../../../games/kasino/cards.ts";
import { sideLetter } from "../../../../games/kasino/sides.ts";
import { present } from "../../../../games/lists.ts";
import { seatName } from "../../../../i18n/wording/kasino/players.ts";
import { cabin, pile as pileArt, suitArt } from "../../../../render/kasino/art.ts";
import type { ShownMatch } from "../../../protocol/kasino.ts";
import { usePage } from "../../context.ts";
import { ArtIcon } from "../../ui/icon.tsx";
import type { Frame } from "../frames.ts";
import { named } from "../wording.ts";
import { Chips } from "./chips.tsx";

interface Props {
  readonly match: ShownMatch;
  readonly frame: Frame;
  readonly seat: Seat;
  /** Their hand, where it could be counted out. */
  readonly known?: readonly Card[];
}

/** A player's name, score, hidden hand and winnings. */
export function SeatPlate({ match, frame: { view, landing }, seat, known = [] }: Props): VNode | null {
  const { say } = usePage();
  const holding = view.seats[seat];
  if (!holding) return null;
  const { pile, sweeps, total, side, missedTurns, hasLeft } = holding;
  const held = holding.handSize - Number(landing?.seat === seat);
  const spades = pile.filter(isSpade).length;
  const name = seatName(named(match, say), seat);
  const classes = ["card plate", view.turn === seat && "to-play", seat === view.seat && "own"];
  return (
    <div class={present(classes).join(" ")} data-seat={seat}>
      <div class="plate-name">
        {view.rules.teams === "pairs" && (
          <span class={`side side-${side}`} role="img" aria-label={say.kasino.side(sideLetter(side))}>
            {sideLetter(side)}
          </span>
        )}
        <b title={name}>{name}</b>
      </div>
      <b class="total" role="img" aria-label={say.kasinoPage.points(total)}>
        {total}
      </b>
      {known.length > 0 && (
        <span class="known">
          <Chips cards={known} />
        </span>
      )}
      {seat !== view.seat && known.length === 0 && (
        <span class="held">
          {Array.from({ length: held }, (_, place) => (
            <span class="back" data-back={`${seat}/${place}`} />
          ))}
        </span>
      )}
      <span
        class="winnings figures"
        role="img"
        aria-label={say.kasino.table.holdings(String(held), pile.length, spades, sweeps)}
      >
        <span class="pile" title={`${say.kasino.sheet.piles.cards} (${pile.length})`}>
          <ArtIcon art={pileArt} />
          {pile.length}
        </span>
        <span title={`${say.kasino.sheet.piles.spades} (${spades})`}>
          <ArtIcon art={suitArt.S} />
          {spades}
        </span>
        {sweeps > 0 && (
          <span class="sweeps" title={say.kasino.sheet.sweeps}>
            <ArtIcon art={cabin} />
            {sweeps}
          </span>
        )}
      </span>
      {known.length === 0 && <Chips cards={pile.filter((card) => pointsOf(card) > 0)} />}
      {!hasLeft && missedTurns > 0 && (
        <span class="small problem">{say.kasino.table.missed(missedTurns)}</span>
      )}
    </div>
  );
}
