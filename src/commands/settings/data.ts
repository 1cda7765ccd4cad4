import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { nullOn } from "../../host/problems.ts";
import { gamesOf } from "../../storage/games.ts";
import { erasePersonalData, exportPersonalData } from "../../storage/personal-data.ts";
import type { Context, Upload } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { leaveLobby } from "../lobby.ts";

/** Discord takes files of 10 MB. */
const largestPlainFile = 8_000_000;

export async function dataUpload({ db, caller }: Context): Promise<Upload> {
  const data = Buffer.from(JSON.stringify(await exportPersonalData(db, caller.userId), null, 1));
  if (data.length <= largestPlainFile) return { name: "mokki-data.json", data };
  return { name: "mokki-data.json.gz", data: await promisify(gzip)(data) };
}

async function withdraw(context: Context, game: GameFeature, id: string): Promise<void> {
  await context.host
    .change(game.rules, id, async (draft) => {
      if (draft.status === "lobby") return leaveLobby(context, draft);
      const move = game.leavingMove(draft);
      if (move !== null) await draft.play(context.caller, move);
    })
    .catch(nullOn("damaged"));
}

/** First leaves every game in progress, so that nobody is left waiting for an empty seat. */
export async function deleteData(context: Context, games: readonly GameFeature[]): Promise<void> {
  const { db, caller } = context;
  for (const saved of await gamesOf(db, caller.userId, "playing")) {
    const game = games.find(({ rules }) => rules.name === saved.game);
    if (game) await withdraw(context, game, saved.id);
  }
  await erasePersonalData(db, caller.userId);
}
