import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import type { Ending } from "../../../games/kasino/types.ts";
import { findResult } from "../../../storage/results.ts";
import type { Context, Screen, Upload } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import { sitterName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  button,
  divider,
  download,
  type Maybe,
  outcomeColours,
  panel,
  type Row,
  row,
  text,
} from "../../ui/components.ts";
import { packWishes } from "../../wishes.ts";
import { controls } from "../controls.ts";
import { type Scene, soloScreenOf } from "../seat.ts";
import { type Remarks, tableFigure } from "./figure.ts";
import { sheetText } from "./sheet.ts";
import { captionOf, scoreLines } from "./status.ts";
import { latestPlays, seatName } from "./wording.ts";

export function recordUpload({ view }: Scene): Upload {
  return { name: "kasino-match.jsonl", data: Buffer.from(`${JSON.stringify(view.record)}\n`) };
}

async function soloLines({ db, caller }: Context, { match, view, say }: Scene): Promise<Maybe<string>[]> {
  const words = say.kasino.result;
  const streak = (await findResult(db, match.id, caller.userId))?.streak;
  return [
    streak && `🔥 ${words.streak(streak.current, streak.best)}`,
    view.seats[0]?.assisted && `-# ${words.assisted}`,
    !areDefaultRules(view.rules) && `-# ${words.houseRules}`,
  ];
}

async function ratingLines({ db }: Context, { match, say }: Scene): Promise<string[]> {
  const words = say.kasino.result;
  const lines: string[] = [];
  for (const { seat, userId } of match.sitters) {
    const rating = userId === null ? null : (await findResult(db, match.id, userId))?.rating;
    if (rating === "pair-limit") return [`-# ${words.pairLimit}`];
    if (rating) lines.push(`📈 ${words.rating(sitterName(match, seat, say), rating.before, rating.after)}`);
  }
  return lines;
}

function buttonRow(context: Context, { match, view, say, isSolo }: Scene): Row {
  const game = { game: match.id };
  const level = view.seats[1]?.computer;
  if (isSolo && level) {
    return row(
      button(controls.start.id({ level, ...packWishes(context, soloScreenOf(match)) }), {
        label: say.common.playAgain,
        colour: "green",
      }),
      leaderboardButton({ say }, { game: "casino", ranking: "wins", level }),
      button(controls.newMenu.id({}), { label: say.kasino.menu.mainMenu }),
    );
  }
  return row(
    button(controls.rematch.id(game), { label: say.kasino.result.rematch, colour: "green" }),
    leaderboardButton({ say }, { game: "casino", ranking: "rating" }),
    button(controls.record.id(game), { label: say.kasino.result.record }),
  );
}

function heading(scene: Scene, { winner }: Ending): string {
  const { view, say } = scene;
  if (view.seat === null) return `🏆 ${say.kasino.result.winner(seatName(scene, winner))}`;
  return view.seat === winner ? `🏆 ${say.common.victory}` : `🃏 ${say.common.gameOver}`;
}

export async function resultScreen(
  context: Context,
  scene: Scene,
  ending: Ending,
  remarks: Remarks,
): Promise<Screen> {
  const { view, say, isSolo } = scene;
  const figure = await tableFigure(context, scene, remarks);
  const summary = text(
    `## ${heading(scene, ending)}`,
    `-# ${captionOf(scene)}`,
    ...scoreLines(scene),
    ...(ending.by === "forfeit" ? [say.kasino.result.forfeit] : latestPlays(scene)),
    ...(isSolo ? await soloLines(context, scene) : await ratingLines(context, scene)),
    remarks.notice,
  );
  const sheet = ending.by === "points" && view.sheet && text(sheetText(scene, view.sheet));
  // At a table the record is sent only to a player who asks, as it shows every hand.
  const record = isSolo && recordUpload(scene);
  const colour = outcomeColours[view.seat === null || view.seat === ending.winner ? "won" : "lost"];
  const card = panel(
    [
      summary,
      sheet && divider(),
      sheet,
      record && text(`-# ${say.kasino.result.recordHelp}`),
      record && download(record),
    ],
    colour,
  );
  return screen([figure.component, card, buttonRow(context, scene)], [figure.upload, record]);
}
