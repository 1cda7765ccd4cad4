import { type Card, cardName, fullDeck, handValue, isSpade, without } from "../../../games/kasino/cards.ts";
import { gainsLastCapture } from "../../../games/kasino/puzzles/kinds.ts";
import { type KasinoPuzzle, viewOfPuzzle } from "../../../games/kasino/puzzles/rules.ts";
import { playsIn, type SolvedLine } from "../../../games/kasino/puzzles/solver.ts";
import { cardsIn, lastCapturer, seatToPlay } from "../../../games/kasino/round.ts";
import type { CardPlay } from "../../../games/kasino/types.ts";
import { chunks } from "../../../games/lists.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { handValuesLine } from "../../../i18n/wording/kasino/match.ts";
import { drawTable } from "../../../render/kasino/picture.ts";
import { cardsEmoji, cardsText } from "../../../render/kasino/text.ts";
import type { PuzzleGrading } from "../../../services/puzzles/index.ts";
import type { PuzzleParts, PuzzleScene } from "../../puzzles/contract.ts";
import { button, type Maybe, picture, present, type Row, row, text } from "../../ui/components.ts";

type Scene = PuzzleScene<KasinoPuzzle>;

/** Two labels side by side still fit a phone. */
const buttonsInRow = 2;

function handsOf({ puzzle: { position } }: Scene): { own: Card[]; other: Card[] } {
  const handAt = (seat: number): Card[] => cardsIn(position.holdings[seat]?.hand ?? []);
  return { own: handAt(seatToPlay(position)), other: handAt(1 - seatToPlay(position)) };
}

function inWords(scene: Scene, write: (cards: readonly Card[]) => string): string {
  const { say, puzzle } = scene;
  const { own, other } = handsOf(scene);
  const words = say.kasinoPuzzles;
  const piles = puzzle.position.holdings.map(({ pile }, seat) => {
    const name = seat === seatToPlay(puzzle.position) ? say.kasino.you : words.opponent;
    return `-# ${name}: ${words.pile(pile.length, pile.filter(isSpade).length)}`;
  });
  return present([
    ...piles,
    `${words.opponent}: ${write(other)}`,
    `${say.kasino.table.table}: ${write(puzzle.position.table)}`,
    `${say.kasino.table.hand}: ${write(own)}`,
    handValuesLine([...own, ...other], say),
  ]).join("\n");
}

function figureOf(scene: Scene, marked: Partial<CardPlay>): PuzzleParts["figure"] {
  const { say, look, display, puzzle } = scene;
  const asText = (): string => inWords(scene, display === "emoji" ? cardsEmoji : cardsText);
  if (display !== "picture") return { component: text(asText()), upload: null };
  const view = viewOfPuzzle(puzzle.position);
  const seats = view.seats.map((_, seat) =>
    seat === view.seat ? say.kasino.you : say.kasinoPuzzles.opponent,
  );
  const labels = { ...say.kasino.pictureWords, seats };
  const marks = { labels, chosen: marked.play, picked: marked.take, otherHand: handsOf(scene).other };
  const upload = { name: "table.png", data: drawTable(view, marks, look), asText };
  return { component: picture(upload, inWords(scene, cardsText).replaceAll("-# ", "")), upload };
}

/** As in a match, a card that can take nothing is played at once. */
function handRow(scene: Scene, chosen: Card | undefined): Row {
  const plays = playsIn(scene.puzzle.position);
  return row(
    ...handsOf(scene).own.map((card) => {
      const first = plays.findIndex(({ play }) => play === card);
      const label = cardName(card);
      if (plays[first]?.take.length === 0) return button(scene.ids.answer(first), { label });
      return button(scene.ids.choose(fullDeck.indexOf(card)), {
        label,
        colour: card === chosen ? "blue" : "green",
      });
    }),
  );
}

function choiceRows({ puzzle, ids, say }: Scene, card: Card): Row[] {
  const words = say.kasino.choosing;
  const buttons = playsIn(puzzle.position).flatMap(({ play, take }, answer) => {
    const label = take.length === 0 ? words.trail : words.take(cardsText(take));
    return play === card ? [button(ids.answer(answer), { label, colour: "blue" })] : [];
  });
  const back = button(ids.choose(), { label: say.common.back });
  return chunks([...buttons, back], buttonsInRow).map((some) => row(...some));
}

function question(scene: Scene): PuzzleParts {
  const { puzzle, say } = scene;
  const { position } = puzzle;
  const words = say.kasinoPuzzles;
  const card = playsIn(position).find(
    ({ play, take }) => take.length > 0 && play === fullDeck[scene.chosen ?? -1],
  )?.play;
  return {
    figure: figureOf(scene, { play: card }),
    lines: [
      words.question,
      `-# ${words.stakes(lastCapturer(position) === seatToPlay(position))}`,
      card && say.kasino.choosing.prompt(cardName(card), handValue(card)),
    ],
    rows: [handRow(scene, card), ...(card ? choiceRows(scene, card) : [])],
  };
}

/** What one ending has that the other lacks. */
function gains(
  best: SolvedLine,
  worse: SolvedLine,
  { kasinoPuzzles: { gains: words } }: Sentences,
): string[] {
  const pointCards = without(best.pointCards, worse.pointCards);
  const majorities = (["spades", "cards"] as const).map(
    (of) => best[of] > worse[of] && words[of][best[of] > 0 ? "won" : "tied"],
  );
  return present([
    gainsLastCapture(best, worse) && words.lastCapture,
    pointCards.length > 0 && cardsText(pointCards),
    ...majorities,
  ]);
}

function lineOf({ line, leftovers, capturesLast }: SolvedLine, say: Sentences): string {
  const words = say.kasinoPuzzles.line;
  const steps = line.map(({ play, take }, step) => {
    const own = words[step % 2 === 0 ? "own" : "other"];
    return take.length === 0 ? own.trails(cardName(play)) : own.takes(cardName(play), cardsText(take));
  });
  const end =
    leftovers.length === 0
      ? words.noLeftovers
      : words[capturesLast ? "own" : "other"].leftovers(cardsText(leftovers));
  return `-# ${[...steps, end].join(" ")}`;
}

function reasons(
  { answer, isRight, solution, kind }: PuzzleGrading<KasinoPuzzle>,
  best: SolvedLine,
  say: Sentences,
): Maybe<string>[] {
  const words = say.kasinoPuzzles;
  const [runnerUp] = solution.endings
    .filter((it) => it !== best)
    .sort((a, b) => b.own - b.other - a.own + a.other);
  const [move, worse] = [best.line[0], isRight ? runnerUp : solution.endings[answer]];
  if (!move || !worse?.line[0]) return [];
  const named = ({ play, take }: CardPlay): string =>
    take.length === 0 ? words.trail(cardName(play)) : words.take(cardName(play), cardsText(take));
  const [gained, givenUp] = [gains(best, worse, say), gains(worse, best, say)];
  return [
    `**${words.kinds[kind]}**`,
    words.best(named(move), best.own, best.other),
    lineOf(best, say),
    `\n${words[isRight ? "runnerUp" : "played"](named(worse.line[0]), worse.own, worse.other)}`,
    lineOf(worse, say),
    gained.length > 0 && words.difference(say.format.list(gained)),
    givenUp.length > 0 && words.givesUp(say.format.list(givenUp)),
  ];
}

export function drawPuzzle(scene: Scene): PuzzleParts {
  const { verdict } = scene.puzzle;
  const best = verdict?.solution.endings[verdict.solution.right[0] ?? 0];
  if (!verdict || !best) return question(scene);
  return { figure: figureOf(scene, best.line[0] ?? {}), lines: reasons(verdict, best, scene.say), rows: [] };
}
