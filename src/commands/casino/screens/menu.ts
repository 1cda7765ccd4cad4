import { kasino } from "../../../games/kasino/game.ts";
import { areDefaultRules, houseRuleChoices, houseRuleNames } from "../../../games/kasino/house-rules.ts";
import { levels } from "../../../games/kasino/types.ts";
import { drawLesson, type LessonPage, lessonPages } from "../../../render/kasino/lesson.ts";
import type { Context, Screen } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import { looks } from "../../preferences.ts";
import { idsInProgress } from "../../saved-games.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, picture, present, row, select, text } from "../../ui/components.ts";
import { dot } from "../../ui/markdown.ts";
import type { PackedWishes } from "../../wishes.ts";
import { controls } from "../controls.ts";
import { houseRules } from "../seat.ts";
import { changedRules, houseRuleText } from "./wording.ts";

// The menu is private, and its pages hand the command's options on to the match that they lead to.

export async function menuScreen(context: Context, wishes: PackedWishes): Promise<Screen> {
  const { say, player } = context;
  const words = say.kasino.menu;
  const [solo] = await idsInProgress(context, kasino, ["solo"]);
  const [table] = await idsInProgress(context, kasino, ["table"]);
  const unfinished = present([
    solo &&
      button(controls.continue.id({ game: solo, ...wishes }), { label: words.continue, colour: "green" }),
    table &&
      button(controls.continue.id({ game: table, ...wishes }), { label: words.backToTable, colour: "green" }),
  ]);
  const changed = changedRules(houseRules.of(player), say);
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
          button(controls.start.id({ level, ...wishes }), {
            label: say.kasino.levels[level],
            colour: "blue",
          }),
        ),
      ),
      row(
        button(controls.openTable.id(wishes), { label: words.openTable }),
        button(controls.lesson.id({ page: lessonPages[0], ...wishes }), {
          label: words.howToPlay,
        }),
      ),
      row(
        button(controls.houseRules.id({ reset: false, ...wishes }), { label: words.houseRules }),
        leaderboardButton(context, { game: "casino" }),
      ),
    ]),
  ]);
}

export function lessonScreen({ say, player }: Context, page: LessonPage, wishes: PackedWishes): Screen {
  const { title, body, alt } = say.kasino.lessons[page];
  const place = lessonPages.indexOf(page);
  const previous = lessonPages[place - 1];
  const next = lessonPages[place + 1];
  const upload = { name: "lesson.png", data: drawLesson(page, looks.of(player)) };
  const buttons = row(
    previous && button(controls.lesson.id({ page: previous, ...wishes }), { label: say.kasino.previous }),
    next
      ? button(controls.lesson.id({ page: next, ...wishes }), { label: say.kasino.next, colour: "blue" })
      : button(controls.start.id({ level: "easy", ...wishes }), { label: say.kasino.play, colour: "green" }),
    button(controls.menu.id(wishes), { label: say.kasino.menu.mainMenu }),
  );
  const heading = text(`### ${title}`, `-# ${say.kasino.menu.howToPlay} ${place + 1}/${lessonPages.length}`);
  return screen([heading, picture(upload, alt), text(body), buttons], [upload]);
}

export function houseRulesScreen({ say, player }: Context, wishes: PackedWishes): Screen {
  const words = say.kasino.houseRules;
  const rules = houseRules.of(player);
  const selects = houseRuleNames.map((name) => {
    const choices = houseRuleChoices[name].map((value, place) => ({
      value,
      label: houseRuleText(name, value, say),
      description: place === 0 ? words.isDefault : undefined,
      chosen: value === rules[name],
    }));
    return select(controls.houseRule.id({ name, ...wishes }), say.kasino.menu.houseRules, choices);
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
        button(controls.menu.id(wishes), { label: say.kasino.menu.mainMenu, colour: "blue" }),
        button(controls.houseRules.id({ reset: true, ...wishes }), {
          label: words.reset,
          disabled: areDefaultRules(rules),
        }),
      ),
    ]),
  ]);
}
