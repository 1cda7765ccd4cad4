import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../../../games/kasino/cards.ts";
import { cabin } from "../../../../render/kasino/art.ts";
import type { ShownMatch } from "../../../protocol/kasino.ts";
import { usePage } from "../../context.ts";
import { ArtIcon } from "../../ui/icon.tsx";
import type { Frame } from "../frames.ts";
import { useDragging } from "./drag.ts";
import { useKeyboard } from "./keyboard.ts";
import { MoveButtons, RefusedDrop, RunningSum } from "./moves.tsx";
import type { PickedCards, Picking } from "./picking.ts";
import { SeatPlate } from "./seat.tsx";
import { Slides } from "./slides.ts";
import { HandZone, TableZone } from "./zones.tsx";

interface Props {
  readonly match: ShownMatch;
  readonly frame: Frame;
  /** Left out, the cards can only be looked at. */
  readonly picking?: Picking;
  /** Without `picking`, the cards to mark. */
  readonly marked?: PickedCards;
  /** What is said while nothing is picked. */
  readonly status: ComponentChildren;
  /** Said in place of the running sum. */
  readonly advice?: ComponentChildren;
  /** Buttons for while nothing is picked. */
  readonly buttons?: ComponentChildren;
  /** The one opponent's hand, where it could be counted out. */
  readonly otherHand?: readonly Card[];
  readonly tools: ComponentChildren;
  /** Shown in place of the cards, as a score sheet is. */
  readonly cover?: ComponentChildren;
}

/** The table with its seats, cards and buttons. It makes no requests. */
export function Table({
  match,
  frame,
  marked,
  status,
  advice,
  buttons,
  tools,
  cover,
  ...rest
}: Props): VNode {
  const { say, isAnimated } = usePage();
  const { view, landing } = frame;
  const felt = useRef<HTMLElement>(null);
  const picking = cover ? undefined : rest.picking;
  const dragging = useDragging(picking);
  useKeyboard(felt, view.hand, picking);

  // A played card takes the focus away with it.
  const hadFocus = felt.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      felt.current?.querySelector<HTMLElement>("[data-zone=hand]")?.focus({ preventScroll: true });
  });

  // What was here before may have been taller than the screen.
  useLayoutEffect(() => void scrollTo(0, 0), [Boolean(cover)]);

  const picked: PickedCards = dragging.preview ?? picking ?? marked ?? { play: null, take: [] };
  const isPicking = picking && (picked.play !== null || picked.take.length > 0 || picked.isLaying);
  const isLaid = dragging.preview?.take.length === 0;
  const idleStatus = picking?.refused ? <RefusedDrop view={view} move={picking.refused} /> : status;
  const near = view.seat ?? view.order[0] ?? 0;
  const place = view.order.indexOf(near);
  const others = [...view.order.slice(place + 1), ...view.order.slice(0, place)];
  const sweep = !landing && view.table.length === 0 && view.history.at(-1)?.sweep;
  return (
    <section ref={felt} class="felt" aria-label={say.kasino.title}>
      <Slides felt={felt} frame={frame} isOn={isAnimated}>
        <div class="felt-bar">
          <span class="deck" role="img" aria-label={say.kasino.table.deck(view.deckSize)}>
            <span class={view.deckSize > 0 ? "back" : "back spent"} />
            <b class="figures">{view.deckSize}</b>
          </span>
          <p class="grows">
            {say.kasino.table.round(view.round, view.deal, view.dealsInRound)}
            {view.rules.variant === "laisto" && <b>{say.kasinoPage.laisto}</b>}
          </p>
          {tools}
        </div>
        <div class={`plates of-${others.length}`}>
          {others.map((seat) => (
            <SeatPlate match={match} frame={frame} seat={seat} known={rest.otherHand} />
          ))}
        </div>
        {cover ? (
          <div class="cover">{cover}</div>
        ) : (
          <>
            <div class="middle">
              <TableZone
                frame={frame}
                picked={{ ...picked, isLaying: picked.isLaying || isLaid }}
                picking={picking}
              />
              {sweep && (
                <p class="sweep">
                  <ArtIcon art={cabin} />
                  {say.kasino.table.sweeps.scored}
                </p>
              )}
            </div>
            <div class="status" role="status">
              {advice || (isPicking && !landing ? <RunningSum view={view} picked={picked} /> : idleStatus)}
            </div>
            <div class="moves">{isPicking ? <MoveButtons view={view} picking={picking} /> : buttons}</div>
            {view.hand.length > 0 && (
              <HandZone frame={frame} picked={picked} picking={picking} dragging={picking && dragging} />
            )}
          </>
        )}
        <div class="plates near">
          <SeatPlate match={match} frame={frame} seat={near} />
        </div>
      </Slides>
    </section>
  );
}
