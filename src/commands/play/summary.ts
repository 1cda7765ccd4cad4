import { ComponentType } from "discord-api-types/v10";
import { dot } from "../../i18n/formats.ts";
import type { Screen } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import { type Button, type Maybe, present, text } from "../ui/components.ts";

/** Gives a tracked screen the line that it shrinks to. `wayBack` must bring all that the screen offered. */
export function withSummary(shown: Screen, parts: readonly Maybe<string>[], wayBack: Button): Screen {
  if (!shown.tracking) return shown;
  const components = [text(`-# ${present(parts).join(dot)}`)];
  const summary = screen([{ type: ComponentType.Section, components, accessory: wayBack }]);
  return { ...shown, tracking: { ...shown.tracking, summary } };
}
