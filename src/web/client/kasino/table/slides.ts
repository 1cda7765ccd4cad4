import { Component, type ComponentChildren, type RefObject } from "preact";
import type { Frame } from "../frames.ts";

// Cards are laid out where they belong, and then slid there from where they were.

const slide = { duration: 380, easing: "cubic-bezier(0.25, 0.8, 0.3, 1)", fill: "backwards" } as const;
const dealGapMs = 35;

type Places = Map<string, { readonly element: HTMLElement; readonly box: DOMRect }>;

interface Props {
  readonly felt: RefObject<HTMLElement>;
  readonly frame: Frame;
  readonly isOn: boolean;
  readonly children: ComponentChildren;
}

function placesIn(felt: HTMLElement): Places {
  const cards = [...felt.querySelectorAll<HTMLElement>("[data-card], [data-back]")];
  return new Map(
    cards.map((element) => [
      element.dataset.card ?? element.dataset.back ?? "",
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** What makes a card at `box` look as if it were at `other`. */
function transformTo(other: DOMRect, box: DOMRect): string {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${other.height / box.height})`;
}

/** The card itself is gone from the table, so a copy of its face makes the trip. */
function slideAway(felt: HTMLElement, card: HTMLElement, from: DOMRect, to: DOMRect): void {
  const copy = document.createElement("div");
  copy.className = "leaving";
  copy.append(...[...card.children].map((child) => child.cloneNode(true)));
  Object.assign(copy.style, { left: `${from.x}px`, top: `${from.y}px`, fontSize: `${from.width}px` });
  felt.append(copy);
  const trip = copy.animate(
    { transform: ["none", transformTo(to, from)], opacity: [1, 1, 1, 0.4] },
    { duration: 480, easing: "ease-in-out" },
  );
  trip.onfinish = trip.oncancel = () => copy.remove();
}

function slideAll(felt: HTMLElement, before: Places, { view, landing }: Frame): void {
  const boxOf = (selector: string): DOMRect | undefined =>
    felt.querySelector(selector)?.getBoundingClientRect();
  for (const { element } of placesIn(felt).values())
    for (const trip of element.getAnimations()) trip.finish();
  const after = placesIn(felt);
  const played = landing ?? view.history.at(-1);
  let dealt = 0;
  for (const [key, { element, box }] of after) {
    const known =
      before.get(key)?.box ?? (key === played?.play && boxOf(`[data-seat="${played.seat}"] .held`));
    const from = known || boxOf(".deck .back");
    if (!from || (from.x === box.x && from.y === box.y && from.width === box.width)) continue;
    const trip = { transform: [transformTo(from, box), "none"], zIndex: [4, 4] };
    if (known) element.animate(trip, slide);
    else element.animate({ ...trip, opacity: [0, 1, 1, 1] }, { ...slide, delay: dealGapMs * dealt++ });
  }
  for (const [key, { element, box }] of before) {
    const isWon = (seat: number): boolean => view.seats[seat]?.pile.some((card) => card === key) ?? false;
    const winner = [view.lastCapturer ?? 0, ...view.order].find(isWon);
    const pile = !after.has(key) && winner !== undefined && boxOf(`[data-seat="${winner}"] .pile`);
    if (pile) slideAway(felt, element, box, pile);
  }
}

/** A class component, as only those can measure the cards just before the DOM changes. */
export class Slides extends Component<Props> {
  override componentDidMount(): void {
    const { felt, frame, isOn } = this.props;
    if (isOn && felt.current && frame.view.history.length === 0) slideAll(felt.current, new Map(), frame);
  }

  override getSnapshotBeforeUpdate({ frame: old }: Props): Places | null {
    const { felt, frame, isOn } = this.props;
    const hasMoved = old.view !== frame.view || old.landing?.play !== frame.landing?.play;
    return isOn && hasMoved && felt.current ? placesIn(felt.current) : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, before: Places | null): void {
    const { felt, frame } = this.props;
    if (before && felt.current) slideAll(felt.current, before, frame);
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
