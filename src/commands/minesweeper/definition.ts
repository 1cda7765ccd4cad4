import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord-api-types/v10";
import { modes } from "../../games/minesweeper/modes.ts";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import { flagRules, timeLimits } from "../../games/minesweeper/rules.ts";
import { boardKinds, longestSide, presetNames, presets, sizeName } from "../../games/minesweeper/sizes.ts";
import { longestTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import type { Sentences } from "../../i18n/index.ts";
import {
  choiceOption,
  described,
  displayOption,
  integerOption,
  privateOption,
  requiredTextOption,
  subcommand,
  type Wording,
} from "../ui/definitions.ts";

type Words = Sentences["minesweeper"];

const option =
  (name: keyof Words["options"]): Wording =>
  (say) =>
    say.minesweeper.options[name];
const named =
  (name: keyof Words["subcommands"]): Wording =>
  (say) =>
    say.minesweeper.subcommands[name];

const size = choiceOption(
  option("size"),
  presetNames,
  (say, name) => `${say.minesweeper.sizes[name]} ${sizeName(presets[name])}`,
);
const customSize = [
  integerOption(option("width"), 1, longestSide),
  integerOption(option("height"), 1, longestSide),
  integerOption(option("mines"), 1, longestSide ** 2 - 1),
];
const board = choiceOption(option("board"), boardKinds, (say, kind) => say.minesweeper.kinds[kind]);
const play = [
  choiceOption(option("controls"), controlSchemes, (say, scheme) => say.minesweeper.controls[scheme]),
  displayOption,
  integerOption(option("timeLimit"), timeLimits.shortest, timeLimits.longest),
  choiceOption(option("flags"), flagRules, (say, rule) => say.minesweeper.flagRules[rule]),
];
const game = choiceOption(option("game"), modes, (say, mode) => say.minesweeper.modes[mode]);

export const definition: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...described((say) => say.minesweeper.command),
  options: [
    subcommand(named("start"), [size, ...customSize, board, ...play, privateOption]),
    subcommand(named("resume"), [game]),
    subcommand(named("move"), [requiredTextOption(option("moves"), longestTypedMoves), game]),
    subcommand(named("hint"), [game]),
    subcommand(named("daily"), [displayOption]),
    subcommand(named("coop"), [size, ...customSize, board, ...play]),
    subcommand(named("race"), [size, ...customSize, ...play]),
  ],
};
