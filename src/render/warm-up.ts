import { setTimeout as sleep } from "node:timers/promises";
import { spritesMissingFrom } from "./paint/sprites.ts";

/**
 * Makes the sprites that the samples draw, one in each turn of the event loop. A first picture would otherwise
 * make dozens at once, and hold up everybody's clicks.
 */
export async function warmUpPictures(samples: readonly (() => unknown)[]): Promise<void> {
  const giveWay = (): Promise<unknown> => sleep(1, null, { ref: false });
  for (const draw of samples) {
    await giveWay();
    for (const make of spritesMissingFrom(draw)) await giveWay().then(make);
  }
}
