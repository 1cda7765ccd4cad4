import type { TeamLimit } from "../../../common/refusal.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Screen } from "../../contract.ts";
import { screen } from "../../ui/answers.ts";
import { button, row, text } from "../../ui/components.ts";
import { relativeTime } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";

/** The button works anywhere, as the games' own messages and channels may be long gone. */
export function teamLimitScreen({ most, idlest }: TeamLimit, say: Sentences, notice?: string): Screen {
  const words = say.minesweeper.teamLimit;
  const end = button(controls.endIdle.id({ game: idlest.id }), { label: words.end, colour: "red" });
  return screen([text(notice, words.reached(most), words.idlest(relativeTime(idlest.playedAt))), row(end)]);
}
