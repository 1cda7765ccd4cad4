import type { HouseRules } from "../../../games/kasino/house-rules.ts";
import { type LessonPage, lessonPagesFor } from "../../../games/kasino/lessons.ts";
import { drawLesson } from "../../../render/kasino/lesson.ts";
import { ownRules } from "../../../services/kasino/starting.ts";
import type { PackedOptions } from "../../../services/play/display-options.ts";
import { looks } from "../../../services/preferences/general.ts";
import type { Context, Screen } from "../../contract.ts";
import { screen } from "../../ui/answers.ts";
import { button, picture, row, text } from "../../ui/components.ts";
import { controls, packRules, packShownRules } from "../controls.ts";

/** Teaches a match's rules where they are given, and else the player's own. A null page is the first. */
export function lessonScreen(
  context: Context,
  wanted: LessonPage | null,
  options: PackedOptions,
  matchRules?: HouseRules,
): Screen {
  const { say } = context;
  const rules = matchRules ?? ownRules(context);
  const pages = lessonPagesFor(rules);
  const page = wanted === null ? pages[0] : pages.includes(wanted) ? wanted : "scoring";
  const carried = { ...options, rules: matchRules && packRules(matchRules) };
  const { title, body, alt } = say.kasino.lessons[page];
  const place = pages.indexOf(page);
  const previous = pages[place - 1];
  const next = pages[place + 1];
  const upload = { name: "lesson.png", data: drawLesson(page, looks.of(context), rules) };
  const start = {
    level: "easy",
    ...options,
    rules: packShownRules(ownRules(context, rules.variant)),
  } as const;
  const buttons = row(
    previous && button(controls.lesson.id({ page: previous, ...carried }), { label: say.common.previous }),
    next
      ? button(controls.lesson.id({ page: next, ...carried }), { label: say.common.next, colour: "blue" })
      : button(controls.start.id(start), {
          label: rules.variant === "laisto" ? say.kasino.playLaisto : say.kasino.play,
          colour: "green",
        }),
    button(controls.menu.id({ ...options, variant: rules.variant }), { label: say.kasino.menu.mainMenu }),
  );
  const heading = text(`### ${title}`, `-# ${say.kasino.menu.howToPlay} ${place + 1}/${pages.length}`);
  return screen(
    [heading, picture(upload, alt), text(typeof body === "string" ? body : body(rules)), buttons],
    [upload],
  );
}
