import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Card } from "../../../../games/kasino/cards.ts";
import { shortcutKey } from "../../keys.ts";
import type { Picking } from "./picking.ts";

const steps: Readonly<Record<string, readonly [rows: number, places: number]>> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

/** The table, the buttons and the hand are a row each. From outside them, an arrow goes to the hand. */
function moveFocus(felt: HTMLElement, [down, right]: readonly [number, number]): void {
  const rows = [...felt.querySelectorAll("[data-zone], .moves")]
    .map((row) => [...row.querySelectorAll<HTMLElement>("button:not(:disabled)")])
    .filter((row) => row.length > 0);
  const focused = document.activeElement as HTMLElement;
  const row = rows.findIndex((buttons) => buttons.includes(focused));
  const buttons = rows[row];
  if (!buttons) rows.at(-1)?.[0]?.focus();
  else if (down) rows[row + down]?.[0]?.focus();
  else buttons.at((buttons.indexOf(focused) + right) % buttons.length)?.focus();
}

export function useKeyboard(
  felt: RefObject<HTMLElement>,
  hand: readonly (Card | null)[],
  picking: Picking | undefined,
): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const { target, repeat } = event;
      const key = shortcutKey(event);
      const isOurs = target === document.body || felt.current?.contains(target as Node);
      if (!picking || !felt.current || !isOurs || key === null) return;
      const [step, card] = [steps[key], hand[Number(key) - 1]];
      if (step) moveFocus(felt.current, step);
      else if (repeat) return;
      else if (card) picking.pressHand(card);
      else if (key === "p" && picking.offer) picking.attempt(picking.offer);
      else if (key === "escape") picking.clear();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
