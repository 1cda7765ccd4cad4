import { mayTrail } from "../../../games/kasino/captures.ts";
import type { Card } from "../../../games/kasino/cards.ts";
import type { MoveQuality } from "../../../games/kasino/review/review.ts";
import type { Moment } from "../../../games/kasino/review/turns.ts";
import type { CardPlay } from "../../../games/kasino/types.ts";
import { choosingPrompt } from "../../../i18n/wording/kasino/match.ts";
import {
  answerLines,
  knownHandLine,
  noteTitle,
  playedLine,
  verdictLines,
} from "../../../i18n/wording/kasino/review.ts";
import type { NotedMove, TriedMove } from "../../../services/kasino/review.ts";
import type { Context, Screen } from "../../contract.ts";
import { screen } from "../../ui/answers.ts";
import { type Button, button, type Row, row, text } from "../../ui/components.ts";
import { type Highlights, type Scene, sceneOf } from "../scene.ts";
import { captureRows } from "../screens/choosing.ts";
import { tableFigure } from "../screens/figure.ts";
import { scoreLines } from "../screens/status.ts";
import { handRow } from "../screens/table.ts";
import { reviewControls as controls } from "./controls.ts";

// The screens of one noted move, each on the table as the player saw it then.

const verdictMarks: Readonly<Record<MoveQuality["code"], string>> = {
  best: "🌟",
  better: "✅",
  "no-better": "ℹ️",
  "same-move": "ℹ️",
  worse: "❌",
};

function momentOf({ snapshot, note }: NotedMove): Moment & { readonly game: string } {
  return { game: snapshot.id, round: note.round, move: note.move };
}

function marked({ play, take }: CardPlay): Highlights {
  return { chosen: play, picked: take, advisesTrail: take.length === 0 };
}

function sceneAt(context: Context, { snapshot, note }: NotedMove, highlights: Highlights): Scene {
  return { ...sceneOf(context, snapshot, highlights), view: note.view, otherHand: note.otherHand };
}

function positionScreen(
  scene: Scene,
  { note, notes }: NotedMove,
  lines: readonly string[],
  rows: readonly Row[],
): Screen {
  const figure = tableFigure(scene);
  const title = text(`### ${notes.indexOf(note) + 1}\\. ${noteTitle(note, scene.say)}`);
  return screen(
    [title, figure.component, text(...scoreLines(scene), knownHandLine(note, scene.say), ...lines), ...rows],
    [figure.upload],
  );
}

function overviewButton({ say }: Context, { snapshot }: NotedMove): Button {
  return button(controls.overview.id({ game: snapshot.id }), { label: say.kasinoReview.overview });
}

function answerButton({ say }: Context, noted: NotedMove): Button {
  return button(controls.answer.id(momentOf(noted)), { label: say.kasinoReview.showAnswer });
}

export function answerScreen(context: Context, noted: NotedMove): Screen {
  const { say } = context;
  const { note, notes } = noted;
  const next = notes[notes.indexOf(note) + 1];
  const buttons = row(
    next &&
      button(controls.retry.id(momentOf({ ...noted, note: next })), {
        label: say.kasinoReview.next,
        colour: "green",
      }),
    overviewButton(context, noted),
  );
  const [flaw, better] = answerLines(note, say);
  return positionScreen(
    sceneAt(context, noted, marked(note.better)),
    noted,
    [playedLine(note, say), `⚠️ ${flaw}`, `💡 ${better}`],
    [buttons],
  );
}

function choosingRows(scene: Scene, noted: NotedMove, card: Card): Row[] {
  const { view, say } = scene;
  const choice = { ...momentOf(noted), card };
  const take = (cards: number): string => controls.play.id({ ...choice, cards });
  return [
    ...captureRows(scene, card, [], { take, more: controls.moreCaptures.id(choice) }),
    row(
      mayTrail(view.rules, card, view.table) && button(take(0), { label: say.kasino.choosing.trail }),
      button(controls.retry.id(momentOf(noted)), { label: say.common.back }),
    ),
  ];
}

/** With `chosen`, it offers that card's captures. */
export function retryScreen(context: Context, noted: NotedMove, chosen?: Card): Screen {
  const scene = sceneAt(context, noted, { chosen });
  const { view, say } = scene;
  const prompt = chosen ? choosingPrompt(chosen, view.rules, say) : say.kasinoReview.prompt;
  const hand = handRow(scene, (card) => controls.card.id({ ...momentOf(noted), card }));
  const rest = chosen
    ? choosingRows(scene, noted, chosen)
    : [row(answerButton(context, noted), overviewButton(context, noted))];
  return positionScreen(scene, noted, [playedLine(noted.note, say), prompt], [hand, ...rest]);
}

export function verdictScreen(context: Context, attempt: TriedMove): Screen {
  const { say } = context;
  const { note, tried, verdict } = attempt;
  const [move, judgement] = verdictLines(note, tried, verdict, say);
  const buttons = row(
    button(controls.retry.id(momentOf(attempt)), {
      label: say.kasinoReview.tryAnother,
      colour: verdict.code === "best" ? "grey" : "green",
    }),
    answerButton(context, attempt),
  );
  return positionScreen(
    sceneAt(context, attempt, marked(tried)),
    attempt,
    [move, `${verdictMarks[verdict.code]} ${judgement}`],
    [buttons],
  );
}
