import { isGathering } from "../../../games/kasino/absence.ts";
import { type Card, cardName } from "../../../games/kasino/cards.ts";
import { kasino } from "../../../games/kasino/game.ts";
import { choosingPrompt, hasLeftText, hintCostText } from "../../../i18n/wording/kasino/match.ts";
import type { Screen } from "../../contract.ts";
import { playLiveButton, playLiveChoice } from "../../sign-in/link.ts";
import { note, screen } from "../../ui/answers.ts";
import { button, type Maybe, panel, present, type Row, row, select, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import type { Scene } from "../scene.ts";
import { choosingRows } from "./choosing.ts";
import { isOwnTurn, markedCards, playableCards, tableFigure } from "./figure.ts";
import { resultScreen } from "./result.ts";
import { sheetText } from "./sheet.ts";
import { standingLines, turnLines } from "./status.ts";
import { latestPlays } from "./wording.ts";

/** A played card leaves a gap, so that a second tap in the same spot plays nothing. */
export function handRow(scene: Scene, idOf: (card: Card) => string): Row {
  const { view, chosen } = scene;
  const playable = markedCards(scene);
  const markColour = view.rules.variant === "laisto" ? "red" : "green";
  return row(
    ...view.hand.map((card, place) => {
      if (card === null) return button(controls.gap.id({ place }), { label: "·", disabled: true });
      const colour = playable.includes(card) ? markColour : "grey";
      return button(idOf(card), {
        label: cardName(card),
        colour: card === chosen ? "blue" : colour,
        disabled: !isOwnTurn(scene),
      });
    }),
  );
}

/** One press would capture, so trailing needs its own way. It lists every card, which gives no clue. */
function trailRow({ match, view, say }: Scene): Row {
  return select(
    controls.trail.id({ game: match.id, version: match.version }),
    say.kasino.table.trailCard,
    present(view.hand).map((card) => ({
      value: card,
      label: `${say.kasino.choosing.trail} ${cardName(card)}`,
    })),
  );
}

function otherControls(scene: Scene): Row {
  const { match, view, say, isSolo } = scene;
  const game = { game: match.id };
  const { table: words, menu } = say.kasino;
  if (isSolo) {
    return select(controls.more.id({ ...game, version: match.version }), words.placeholder, [
      view.phase === "playing" && {
        value: "hint",
        emoji: "💡",
        label: words.hint.label,
        description: hintCostText(view, say),
      },
      playLiveChoice(scene),
      { value: "lesson", emoji: "📖", label: menu.howToPlay },
      { value: "menu", emoji: "🏠", label: menu.mainMenu },
      { value: "give-up", emoji: "🏳️", ...words.giveUp },
    ]);
  }
  return row(
    view.seat === null
      ? button(controls.myHand.id(game), { label: words.myHand, colour: "blue" })
      : button(controls.show.id(game), { label: words.refresh }),
    playLiveButton(scene, { game: kasino.name, id: match.id }),
    button(controls.rules.id(game), { label: menu.howToPlay }),
    button(controls.askToLeave.id(game), {
      label: isGathering(view) ? scene.say.invitations.callOff.label : words.leave,
    }),
  );
}

function controlRows(scene: Scene, isChoosing: boolean): Maybe<Row>[] {
  const { match, view, say } = scene;
  if (view.phase === "between-rounds") {
    const next = view.seat === null ? controls.tableNextRound : controls.nextRound;
    const id = next.id({ game: match.id, version: match.version });
    return [row(button(id, { label: say.kasino.sheet.nextRound, colour: "green" })), otherControls(scene)];
  }
  const needsTrailRow = scene.playStyle.onePress && isOwnTurn(scene) && view.rules.variant === "standard";
  const rest =
    isChoosing && scene.chosen
      ? choosingRows(scene, scene.chosen, scene.picked ?? [])
      : [needsTrailRow && trailRow(scene), otherControls(scene)];
  return [
    view.hand.length > 0 &&
      handRow(scene, (card) => controls.card.id({ game: match.id, version: match.version, card })),
    ...rest,
  ];
}

/** At a table anyone can start the next round, so its sheet stays until everyone has had a turn. */
function showsSheet({ view, isSolo }: Scene): boolean {
  return view.phase === "between-rounds" || (!isSolo && view.history.length < view.seats.length);
}

function playScreen(scene: Scene): Screen {
  const { view, say, chosen } = scene;
  const isChoosing = chosen !== undefined && playableCards(scene).includes(chosen);
  const prompt = isChoosing ? choosingPrompt(chosen, view.rules, say) : undefined;
  const figure = tableFigure(scene);
  const status = text(
    ...standingLines(scene),
    ...latestPlays(scene),
    ...turnLines(scene, prompt),
    scene.notice,
  );
  const sheet = showsSheet(scene) && view.sheet && panel([text(sheetText(scene, view.sheet))]);
  return screen([figure.component, status, sheet, ...controlRows(scene, isChoosing)], [figure.upload]);
}

function screenOf(scene: Scene): Screen {
  const { match, view, say } = scene;
  if (view.ending) return resultScreen(scene, view.ending);
  return match.hasLeft ? note(hasLeftText(view, say)) : playScreen(scene);
}

/** A seat's own screen, or with a null seat the public one. */
export function matchScreen(scene: Scene): Screen {
  const shown = screenOf(scene);
  return scene.isSolo ? shown : { ...shown, carriesNotices: true };
}
