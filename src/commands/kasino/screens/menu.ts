import {
  areDefaultRules,
  type HouseRules,
  houseRuleChoices,
  houseRuleNames,
} from "../../../games/kasino/house-rules.ts";
import { levels } from "../../../games/kasino/types.ts";
import { drawLesson, type LessonPage, lessonPages } from "../../../render/kasino/lesson.ts";
import { houseRules } from "../../../services/kasino/starting.ts";
import type { Context, Screen } from "../../contract.ts";
import type { PackedOptions } from "../../display-options.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import { looks } from "../../preferences.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, picture, present, row, select, text } from "../../ui/components.ts";
import { dot } from "../../ui/markdown.ts";
import { controls, packRules } from "../controls.ts";
import { changedRules, houseRuleText } from "./wording.ts";

// The menu is private, and its pages hand the command's options on to the match that they lead to.

export function menuScreen(
  context: Context,
  { solo, table }: { solo?: string; table?: string },
  options: PackedOptions,
): Screen {
  const { say } = context;
  const words = say.kasino.menu;
  const unfinished = present([
    solo &&
      button(controls.continue.id({ game: solo, ...options }), { label: words.continue, colour: "green" }),
    table &&
      button(controls.continue.id({ game: table, ...options }), {
        label: words.backToTable,
        colour: "green",
      }),
  ]);
  const changed = changedRules(houseRules.of(context), say);
  const rules = changed.length > 0 ? packRules(houseRules.of(context)) : undefined;
  return screen([
    panel([
      text(
        `## 🃏 ${say.kasino.title}`,
        words.intro,
        changed.length > 0 && `-# ${words.houseRules}: ${changed.join(dot)}`,
      ),
      unfinished.length > 0 && row(...unfinished),
      text(words.choose),
      row(
        ...levels.map((level) =>
          button(controls.start.id({ level, ...options, rules }), {
            label: say.kasino.levels[level],
            colour: "blue",
          }),
        ),
      ),
      row(
        button(controls.openTable.id({ ...options, rules }), { label: words.openTable }),
        button(controls.lesson.id({ page: lessonPages[0], ...options }), {
          label: words.howToPlay,
        }),
      ),
      row(
        button(controls.houseRules.id({ reset: false, ...options }), { label: words.houseRules }),
        leaderboardButton(context, { game: "casino" }),
      ),
    ]),
  ]);
}

/** Teaches a match's rules where they are given, and else the player's own. */
export function lessonScreen(
  context: Context,
  wanted: LessonPage,
  options: PackedOptions,
  matchRules?: HouseRules,
): Screen {
  const { say } = context;
  const rules = matchRules ?? houseRules.of(context);
  const pages = lessonPages.filter((one) => one !== "sweep" || rules.sweeps !== "none");
  const page = pages.includes(wanted) ? wanted : "scoring";
  const carried = { ...options, rules: matchRules && packRules(matchRules) };
  const { title, body, alt } = say.kasino.lessons[page];
  const place = pages.indexOf(page);
  const previous = pages[place - 1];
  const next = pages[place + 1];
  const upload = { name: "lesson.png", data: drawLesson(page, looks.of(context), rules) };
  const buttons = row(
    previous && button(controls.lesson.id({ page: previous, ...carried }), { label: say.kasino.previous }),
    next
      ? button(controls.lesson.id({ page: next, ...carried }), { label: say.kasino.next, colour: "blue" })
      : button(controls.start.id({ level: "easy", ...options }), { label: say.kasino.play, colour: "green" }),
    button(controls.menu.id(options), { label: say.kasino.menu.mainMenu }),
  );
  const heading = text(`### ${title}`, `-# ${say.kasino.menu.howToPlay} ${place + 1}/${pages.length}`);
  return screen(
    [heading, picture(upload, alt), text(typeof body === "string" ? body : body(rules)), buttons],
    [upload],
  );
}

export function houseRulesScreen(context: Context, options: PackedOptions): Screen {
  const { say } = context;
  const words = say.kasino.houseRules;
  const rules = houseRules.of(context);
  const selects = houseRuleNames.map((name) => {
    const choices = houseRuleChoices[name].map((value, place) => ({
      value,
      label: houseRuleText(name, value, say),
      description: place === 0 ? words.isDefault : undefined,
      chosen: value === rules[name],
    }));
    return select(controls.houseRule.id({ name, ...options }), say.kasino.menu.houseRules, choices);
  });
  return screen([
    panel([
      text(
        `### ⚙️ ${say.kasino.menu.houseRules}`,
        words.intro,
        areDefaultRules(rules) && `-# ${words.areDefault}`,
      ),
      ...selects,
      row(
        button(controls.menu.id(options), { label: say.kasino.menu.mainMenu, colour: "blue" }),
        button(controls.houseRules.id({ reset: true, ...options }), {
          label: words.reset,
          disabled: areDefaultRules(rules),
        }),
      ),
    ]),
  ]);
}
