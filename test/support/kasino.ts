import type { Card } from "../../src/games/kasino/cards.ts";
import type { Backstage, ChatUser } from "./chat.ts";
import { findInOverflow } from "./discord/shown.ts";
import type { Shown, ShownButton } from "./discord.ts";

export function handOf({ buttons }: Shown): ShownButton[] {
  return buttons.filter(({ label }) => /^(10|[2-9AJQK])[♠♥♦♣]$/.test(label));
}

export function has(shown: Shown, label: string): boolean {
  const isButton = shown.buttons.some((button) => button.label === label && !button.disabled);
  return isButton || findInOverflow(shown, label) !== undefined;
}

/** Plays a card that can capture if there is one, and takes the first capture offered. */
export async function playTurn<Reply extends Shown>(user: ChatUser<Reply>, screen: Shown): Promise<Reply> {
  if (has(screen, "Next round")) return user.press(screen, "Next round");
  const hand = handOf(screen);
  const pressed = await user.press(screen, hand.find(({ style }) => style === 3) ?? hand[0]);
  return pressed.buttons.some(({ label }) => label.startsWith("Take "))
    ? user.press(pressed, /^Take /)
    : pressed;
}

export async function playToEnd(user: ChatUser, from: Shown): Promise<Shown[]> {
  const screens = [from];
  for (let screen = from; !/Victory|Game over/.test(screen.text); screens.push(screen))
    screen = await playTurn(user, screen);
  return screens;
}

/** Starts a solo match in which the player holds `hand` and `table` lies on the table. */
export async function startRigged<Reply extends Shown>(
  world: Backstage,
  user: ChatUser<Reply>,
  hand: Card[],
  table: Card[],
  display = "text",
  variant = "standard",
) {
  const screen = await user.command("casino", { level: "easy", display, variant });
  await world.rig(screen, ({ match }) => rigRound(match.round, hand, table));
  return user.command("casino");
}

/** Gives seat 0 this hand, and lays this table. */
export function rigRound(round, hand: Card[], table: Card[]): void {
  const others = round.deck.filter((card: Card) => !hand.includes(card) && !table.includes(card));
  round.deck = [...hand, ...table, ...others];
  round.table = table;
  round.holdings[0].hand = hand;
  round.holdings[1].hand = others.slice(0, hand.length);
}
