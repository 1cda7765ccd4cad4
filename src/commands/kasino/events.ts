import type { Variant } from "../../games/kasino/house-rules.ts";
import type { KasinoSnapshot } from "../../services/kasino/hosted.ts";
import type { GameEvents } from "../events/contract.ts";
import { drawOwn } from "./show.ts";

export const kasinoEvents: GameEvents = {
  option: "variant",
  variantLabel: (say, variant) => say.kasino.variants[variant as Variant],
  draw: (context, { snapshot }) => drawOwn(context, { snapshot: snapshot as KasinoSnapshot, events: [] }),
};
