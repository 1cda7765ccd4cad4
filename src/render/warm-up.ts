import { yieldToEventLoop } from "../common/yield.ts";
import { loadResvg, spritesMissingFrom } from "./paint/sprites.ts";

/**
 * Loads resvg at once, and then makes the sprites that the samples draw, with a pause before each. A first
 * picture would otherwise make dozens at once, and hold up everybody's clicks.
 */
export async function warmUpPictures(samples: readonly (() => unknown)[]): Promise<void> {
  loadResvg();
  for (const draw of samples) {
    await yieldToEventLoop();
    for (const make of spritesMissingFrom(draw)) await yieldToEventLoop().then(make);
  }
}
