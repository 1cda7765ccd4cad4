import { writeFileSync } from "node:fs";
import { greedyPlay } from "../../src/games/kasino/computer/greedy.ts";
import { searchedPlay } from "../../src/games/kasino/computer/hard.ts";
import { oneMovePlay } from "../../src/games/kasino/computer/levels.ts";
import { modelFrom, tableName, type Weights } from "../../src/games/kasino/computer/search/models.ts";
import { fittedWeights } from "../../src/games/kasino/computer/search/weights.ts";
import { playersIn, playsLeftIn, type Situation } from "../../src/games/kasino/computer/situation.ts";
import { variants } from "../../src/games/kasino/house-rules.ts";
import { handSize } from "../../src/games/kasino/round.ts";
import type { CardPlay } from "../../src/games/kasino/types.ts";
import { seededRandom } from "../../src/games/random.ts";
import { fitJudgement } from "./fit-judgement.ts";
import { type Decision, fitStyle } from "./fit-style.ts";
import { type Contestant, playMatch, type Table, tableOf } from "./referee.ts";

/** The search that is learnt from does a small part of the usual work, since many matches matter more. */
const work = 3000;
/** The lower levels are more regular, so this many of their plays are enough. */
const lowerLevelPlays = 4000;
const weightsFile = new URL("../../src/games/kasino/computer/search/weights.ts", import.meta.url);

const tables = variants.flatMap((variant) => [
  ...[2, 3, 4].map((seats) => tableOf(seats, { variant })),
  tableOf(4, { variant, teams: "pairs" }),
]);

/** Refits the weights of each table whose name contains `only`, to matches played with its present ones. */
export function fit(matches: number, only: string, seed: string): void {
  const all = { ...fittedWeights };
  for (const table of tables) {
    const name = tableName(table.rules, table.seats);
    if (!name.includes(only)) continue;
    all[name] = refitted(table, all[name], matches, `${seed}/fit/${name}`);
    console.log(`Fitted ${name} to ${matches} matches.`);
  }
  const numbers = JSON.stringify(all, (_, value) =>
    typeof value === "number" ? Number(value.toFixed(3)) : value,
  );
  writeFileSync(
    weightsFile,
    `// Written by \`npm run bench -- kasino --fit\`.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: they are fitted, and resemble constants by chance
import type { Weights } from "./models.ts";

export const fittedWeights: Readonly<Record<string, Weights>> = ${numbers};\n`,
  );
  console.log("Now run `npm run format`.");
}

function refitted(table: Table, old: Weights, matches: number, seed: string): Weights {
  const known = modelFrom(old);
  // Everybody plays alike, so there is no style to learn from earlier deals.
  const model = { ...known, styles: [{ style: known.expert, prior: 1 }] };
  const random = seededRandom(seed);
  const decisions: Decision[] = [];
  const openings: Situation[] = [];
  const searcher: Contestant = (situation) => {
    const played = handSize * playersIn(situation).length - playsLeftIn(situation);
    const history = situation.history.slice(situation.history.length - played);
    const play =
      searchedPlay({ ...situation, history }, random, () => false, { work, model }) ?? oneMovePlay(situation);
    if (played === 0) openings.push(situation);
    if (situation.hand.length > 1) decisions.push({ situation, play });
    return play;
  };
  for (let index = 0; index < matches; index++) playMatch(table, () => searcher, `${seed}/${index}`);

  const styleOf = (choose: (situation: Situation) => CardPlay): number[] =>
    fitStyle(
      decisions.slice(0, lowerLevelPlays).map(({ situation }) => ({ situation, play: choose(situation) })),
    );
  const styles = { easy: styleOf(greedyPlay), normal: styleOf(oneMovePlay), hard: fitStyle(decisions) };
  return { judgement: fitJudgement(openings, modelFrom({ ...old, ...styles }), random), ...styles };
}
