import type { Seat } from "../../../games/contract.ts";
import { cardName, handValue } from "../../../games/kasino/cards.ts";
import { kasino } from "../../../games/kasino/game.ts";
import { everyone } from "../../company.ts";
import type { Context, Screen } from "../../contract.ts";
import { closedLobbyScreen } from "../../lobby.ts";
import { sharedPresentation } from "../../presentation.ts";
import { note, screen } from "../../ui/answers.ts";
import { button, type Maybe, panel, type Row, row, select, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { type KasinoMatch, type Scene, sceneOf } from "../seat.ts";
import { choosingRows } from "./choosing.ts";
import { isOwnTurn, playableCards, type Remarks, tableFigure } from "./figure.ts";
import { lobbyScreen } from "./lobby.ts";
import { resultScreen } from "./result.ts";
import { sheetText } from "./sheet.ts";
import { captionOf, scoreLines, turnLines } from "./status.ts";
import { latestPlays } from "./wording.ts";

/** A played card leaves a gap, so that a second tap in the same spot plays nothing. */
function handRow(scene: Scene, { chosen }: Remarks): Row {
  const { match, view } = scene;
  const playable = playableCards(scene);
  return row(
    ...view.hand.map((card, place) => {
      if (card === null) return button(controls.gap.id({ place }), { label: "·", disabled: true });
      const id = controls.card.id({ game: match.id, version: match.version, card });
      const colour = playable.includes(card) ? "green" : "grey";
      return button(id, {
        label: cardName(card),
        colour: card === chosen ? "blue" : colour,
        disabled: !isOwnTurn(scene),
      });
    }),
  );
}

function otherControls({ match, view, say, isSolo }: Scene): Row {
  const game = { game: match.id };
  const { table: words, menu } = say.kasino;
  if (isSolo) {
    return select(controls.more.id({ ...game, version: match.version }), words.placeholder, [
      view.phase === "playing" && { value: "hint", emoji: "💡", ...words.hint },
      { value: "lesson", emoji: "📖", label: menu.howToPlay },
      { value: "menu", emoji: "🏠", label: menu.mainMenu },
      { value: "give-up", emoji: "🏳️", ...words.giveUp },
    ]);
  }
  return row(
    view.seat === null
      ? button(controls.myHand.id(game), { label: words.myHand, colour: "blue" })
      : button(controls.show.id(game), { label: words.refresh }),
    button(controls.askToLeave.id(game), { label: words.leave }),
  );
}

function controlRows(scene: Scene, remarks: Remarks, isChoosing: boolean): Maybe<Row>[] {
  const { match, view, say } = scene;
  if (view.phase === "between-rounds") {
    const next = view.seat === null ? controls.tableNextRound : controls.nextRound;
    const id = next.id({ game: match.id, version: match.version });
    return [row(button(id, { label: say.kasino.sheet.nextRound, colour: "green" })), otherControls(scene)];
  }
  const rest =
    isChoosing && remarks.chosen
      ? choosingRows(scene, remarks.chosen, remarks.picked ?? [])
      : [otherControls(scene)];
  return [view.seat !== null && handRow(scene, remarks), ...rest];
}

/** At a table anyone can start the next round, so its sheet stays until everyone has had a turn. */
function showsSheet({ view, isSolo }: Scene): boolean {
  return view.phase === "between-rounds" || (!isSolo && view.history.length < view.seats.length);
}

async function playScreen(context: Context, scene: Scene, remarks: Remarks): Promise<Screen> {
  const { view, say } = scene;
  const { chosen } = remarks;
  const isChoosing = chosen !== undefined && playableCards(scene).includes(chosen);
  const prompt = isChoosing ? say.kasino.choosing.prompt(cardName(chosen), handValue(chosen)) : undefined;
  const figure = await tableFigure(context, scene, remarks);
  const status = text(
    `-# ${captionOf(scene)}`,
    ...scoreLines(scene),
    ...latestPlays(scene),
    ...turnLines(scene, prompt),
    remarks.notice,
  );
  const sheet = showsSheet(scene) && view.sheet && panel([text(sheetText(scene, view.sheet))]);
  return screen(
    [figure.component, status, sheet, ...controlRows(scene, remarks, isChoosing)],
    [figure.upload],
  );
}

function stillScreen(
  context: Context,
  match: KasinoMatch,
  seat: Seat | null,
  remarks: Remarks,
): Promise<Screen> | Screen {
  if (match.status === "closed") return closedLobbyScreen(match, sharedPresentation(context, match).say);
  if (match.status === "lobby") return lobbyScreen(match, sharedPresentation(context, match).say);
  const scene = sceneOf(context, match, seat);
  const { ending, seats } = scene.view;
  if (ending) return resultScreen(context, scene, ending, remarks);
  return seat !== null && seats[seat]?.hasLeft
    ? note(context.say.kasino.refusals.hasLeft)
    : playScreen(context, scene, remarks);
}

/** A seat's own screen, or with a null seat the public one. Among people, each follows the others' moves. */
export async function matchScreen(
  context: Context,
  match: KasinoMatch,
  seat: Seat | null,
  remarks: Remarks = {},
): Promise<Screen> {
  const shown = await stillScreen(context, match, seat, remarks);
  if (match.mode === "solo" || match.status === "finished" || match.status === "closed") return shown;
  const redraw = async (): Promise<Screen> =>
    matchScreen(context, await context.host.load(kasino, match.id), seat);
  return {
    ...shown,
    isSecret: seat !== null,
    live: {
      gameId: match.id,
      viewer: seat === null ? everyone : String(seat),
      version: match.version,
      redraw,
    },
  };
}
