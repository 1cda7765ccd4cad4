import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata, type Metadata, seatMetadata } from "../../storage/games/metadata.ts";
import { displayChoiceSchema, displayOptionsSchema } from "../play/display-options.ts";

// What a match's chat screens remember.

const soloSchema = displayOptionsSchema.extend({
  /** Its message may now show a newer match, which a late press must not draw over. */
  isReplaced: z.boolean().default(false),
});

export type SoloState = z.infer<typeof soloSchema>;

export const soloState = gameMetadata("solo", soloSchema);

/** The display of a hand at a table. */
export const handDisplay = seatMetadata("display/", displayChoiceSchema);

export function soloStateIn(metadata: Metadata): SoloState {
  return soloState.of({ metadata }) ?? soloSchema.parse({});
}

export function changeSoloState(draft: Draft, changes: Partial<SoloState>): void {
  draft.setMetadata(soloState.entry({ ...soloStateIn(draft.metadata), ...changes }));
}
