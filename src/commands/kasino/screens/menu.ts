import type { APIComponentInContainer } from "discord-api-types/v10";
import {
  areDefaultRules,
  houseRuleChoices,
  houseRuleNames,
  type Variant,
} from "../../../games/kasino/house-rules.ts";
import { lessonPagesFor } from "../../../games/kasino/lessons.ts";
import { levels } from "../../../games/kasino/types.ts";
import { chunks } from "../../../games/lists.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { changedRules, houseRuleText } from "../../../i18n/wording/kasino/match.ts";
import { houseRules, ownRules } from "../../../services/kasino/starting.ts";
import type { OpenMatch, Unfinished } from "../../../services/kasino/unfinished.ts";
import type { PackedOptions } from "../../../services/play/display-options.ts";
import type { Context, Screen } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboards/link.ts";
import { shownName } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, panel, present, row, select, text } from "../../ui/components.ts";
import { controls, packShownRules } from "../controls.ts";
import { invitationLists } from "./invitations.ts";

// The menu is private, and its pages hand the command's options on to the match that they lead to.

const tablesInRow = 4;

function namesAt({ others }: OpenMatch, say: Sentences): string {
  const names = others.map(({ userId, name }) => (userId ? shownName(name) : say.common.formerPlayer));
  return names.join(", ") || say.kasino.menu.onlyComputers;
}

function tableList(
  { say }: Context,
  tables: readonly OpenMatch[],
  options: PackedOptions,
): APIComponentInContainer[] {
  if (tables.length === 0) return [];
  const words = say.kasino.menu;
  const lines = tables.map((table, place) => {
    const facts = present([
      table.waitsForActor && `**${words.waitsForYou}**`,
      namesAt(table, say),
      table.totals.join("–"),
      table.variant === "laisto" && say.kasino.variants.laisto,
    ]);
    return `${place + 1}\\. ${facts.join(dot)}`;
  });
  const buttons = tables.map((table, place) =>
    button(controls.continue.id({ game: table.id, ...options }), {
      label: tables.length === 1 ? words.backToTable : words.table(place + 1),
      colour: table.waitsForActor ? "green" : "grey",
    }),
  );
  return [text(words.yourTables, ...lines), ...chunks(buttons, tablesInRow).map((some) => row(...some))];
}

export function menuScreen(
  context: Context,
  matches: Unfinished,
  options: PackedOptions,
  variant: Variant = "standard",
): Screen {
  const { say } = context;
  const words = say.kasino.menu;
  const { solo, tables } = matches;
  const own = ownRules(context, variant);
  const changed = changedRules(own, say);
  const rules = packShownRules(own);
  const isLaisto = variant === "laisto";
  const other = isLaisto ? "standard" : "laisto";
  return screen([
    panel([
      text(
        isLaisto ? `## 🙃 ${say.kasino.variants.laisto}` : `## 🃏 ${say.kasino.title}`,
        isLaisto ? words.laistoIntro : words.intro,
        changed.length > 0 && `-# ${words.houseRules}: ${changed.join(dot)}`,
      ),
      solo &&
        row(
          button(controls.continue.id({ game: solo.id, ...options }), {
            label: solo.variant === variant ? words.continue : `${words.continue}: ${words.switchTo[other]}`,
            colour: "green",
          }),
        ),
      ...tableList(context, tables, options),
      ...invitationLists(context, matches, { ...options, variant }),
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
        button(controls.menu.id({ ...options, variant: other }), { label: words.switchTo[other] }),
      ),
      row(
        button(controls.lesson.id({ page: lessonPagesFor(own)[0], ...options, rules }), {
          label: words.howToPlay,
        }),
        button(controls.houseRules.id({ reset: false, ...options, variant }), { label: words.houseRules }),
        leaderboardButton(context, { game: "casino", variant }),
      ),
    ]),
  ]);
}

export function houseRulesScreen(
  context: Context,
  options: PackedOptions & { readonly variant?: Variant },
): Screen {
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
