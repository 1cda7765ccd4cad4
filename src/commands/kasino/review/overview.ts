import type { APIComponentInContainer } from "discord-api-types/v10";
import type { CostlyMove } from "../../../games/kasino/review/review.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { finalChance, noteTitle, playedLine } from "../../../i18n/wording/kasino/review.ts";
import { drawChances } from "../../../render/kasino/chances.ts";
import { chanceLines } from "../../../render/kasino/chances-text.ts";
import type { KasinoReview } from "../../../services/kasino/review.ts";
import type { Context, Screen, Upload } from "../../contract.ts";
import { note as plainNote, screen } from "../../ui/answers.ts";
import { button, divider, panel, picture, row, text } from "../../ui/components.ts";
import { type Scene, sceneOf } from "../scene.ts";
import { reviewControls as controls } from "./controls.ts";

function plotUpload(scene: Scene, review: KasinoReview, asText: () => string): Upload {
  const { say, look } = scene;
  const labels = { round: say.kasinoReview.round, percent: say.format.percent };
  return { name: "chances.png", data: drawChances(review, finalChance(scene.view), labels, look), asText };
}

/** It does not give the better move away, so that the player can look for it first. */
function noteParts(game: string, note: CostlyMove, place: number, say: Sentences): APIComponentInContainer[] {
  const words = say.kasinoReview;
  const moment = { game, round: note.round, move: note.move };
  return [
    divider(),
    text(`**${place + 1}\\. ${noteTitle(note, say)}**`, playedLine(note, say)),
    row(
      button(controls.retry.id(moment), { label: words.tryAgain, colour: "green" }),
      button(controls.answer.id(moment), { label: words.showAnswer }),
    ),
  ];
}

export function overviewScreen(context: Context, review: KasinoReview): Screen {
  const { snapshot, chances, notes } = review;
  const scene = sceneOf(context, snapshot);
  const { say } = scene;
  const words = say.kasinoReview;
  if (chances.length === 0) return plainNote(words.noMoves);
  const asText = (): string => chanceLines(chances, words.round, say.format.percent).join("\n");
  const upload = scene.display === "picture" && plotUpload(scene, review, asText);
  const byRound = chances
    .filter(({ round }, place) => round !== chances[place + 1]?.round)
    .map(({ round, chance }) => `${words.round(round)}: ${say.format.percent(chance)}`);
  return screen(
    [
      text(`## 🔍 ${words.title}`, words.plot),
      upload ? picture(upload, `${words.plot} ${byRound.join(", ")}`) : text(asText()),
      panel([
        text(
          notes.length === 0 ? `✅ ${words.noMistakes}` : `### ${words.costliest(notes.length)}`,
          `-# ${words.fairness}`,
        ),
        ...notes.flatMap((note, place) => noteParts(snapshot.id, note, place, say)),
      ]),
    ],
    [upload],
  );
}
