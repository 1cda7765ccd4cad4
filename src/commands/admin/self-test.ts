import { chunks } from "../../games/lists.ts";
import type { Sentences } from "../../i18n/index.ts";
import { animateTestCard, drawTestCard } from "../../render/admin/test-card.ts";
import { managedServer } from "../../services/admin/server-admin.ts";
import type { Check, CheckResult, ControlHandler, Screen, Upload } from "../contract.ts";
import { note, screen } from "../ui/answers.ts";
import { button, download, picture, row, select, text } from "../ui/components.ts";
import { formOf } from "../ui/forms.ts";
import { shorten } from "../ui/lengths.ts";
import { plain } from "../ui/markdown.ts";
import { controls } from "./controls.ts";

// An interaction has only one answer, so each of the three kinds of answer takes a press of its own.

const steps = ["update", "defer", "form", "submit"] as const;
type Step = (typeof steps)[number];

const longestError = 300;

function pictured(say: Sentences, upload: Upload = { name: "test.png", data: drawTestCard() }): Screen {
  const { running, altText } = say.admin.selfTest;
  return screen([text(running), picture(upload, altText)], [upload]);
}

/** Laid out as the fullest board is: a text, a picture, six rows of five buttons, and a select. */
function fullBoard(say: Sentences): Screen {
  const { components, uploads } = pictured(say);
  const id = (page: number): string => controls.home.id({ page });
  const buttons = Array.from({ length: 30 }, (_, place) =>
    button(id(place), { emoji: "⬜", disabled: true }),
  );
  const rows = chunks(buttons, 5).map((line) => row(...line));
  const menu = select(id(buttons.length), say.common.back, [{ value: "back", label: say.common.back }]);
  return screen([...components, ...rows, menu], uploads);
}

function checksOf(step: Step, say: Sentences): Check[] {
  const { checks: names, running, title, field } = say.admin.selfTest;
  if (step === "submit") return [];
  if (step === "defer") return [{ name: names.defer, by: "deferred-edit", screen: pictured(say) }];
  if (step === "form") {
    const fields = [{ id: "anything", label: field, longest: 20, optional: true }];
    const form = formOf(controls.selfTest.id({ step: steps.indexOf("submit") }), title, fields);
    return [{ name: names.form, by: "form", form }];
  }
  const file = { name: "test.json", data: Buffer.from("{}") };
  const gif = { name: "test.gif", data: animateTestCard() };
  return [
    { name: names.update, by: "update", screen: pictured(say) },
    { name: names.followUp, by: "follow-up", screen: note(running) },
    { name: names.gif, by: "follow-up", screen: pictured(say, gif) },
    { name: names.file, by: "follow-up", screen: screen([text(running), download(file)], [file]) },
    { name: names.board, by: "follow-up", screen: fullBoard(say) },
  ];
}

function lineOf({ name, error }: CheckResult): string {
  return error === null ? `✅ ${name}` : `❌ ${name}: ${plain(shorten(error, longestError))}`;
}

/** The earlier steps' lines are read from the message, since an error does not fit in a control's id. */
function reportOf(step: Step, results: readonly CheckResult[], shown: string, say: Sentences): Screen {
  const words = say.admin.selfTest;
  const fresh = step === "submit" ? [{ name: words.checks.form, error: null }] : results;
  const isKept = (line: string): boolean => !fresh.some(({ name }) => line.startsWith(name, 2));
  const earlier = step === "update" ? [] : (shown.match(/^[✅❌] .*/gmu) ?? []).filter(isKept);
  const lines = [...earlier, ...fresh.map(lineOf)];
  const passed = lines.filter((line) => line.startsWith("✅")).length;
  const next = step === "update" || step === "defer" ? words.next[step] : null;
  const onwards = controls.selfTest.id({ step: steps.indexOf(step) + 1 });
  return screen([
    text(`### ${words.title}`, ...lines, next ?? `**${words.passed(passed, lines.length)}**`),
    row(
      next && button(onwards, { label: words.goOn, colour: "blue" }),
      button(controls.home.id({ page: 0 }), { label: say.common.back }),
    ),
  ]);
}

export const selfTestControl: ControlHandler = controls.selfTest.handle(async (context, pressed) => {
  managedServer(context);
  const { say } = context;
  const step = steps[pressed.step] ?? "update";
  const report = (results: readonly CheckResult[], shown: string): Screen =>
    reportOf(step, results, shown, say);
  return { kind: "self-test", checks: checksOf(step, say), report };
});
