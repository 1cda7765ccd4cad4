import { z } from "zod";
import { overviewWord } from "../../presenters/leaderboards/menus.ts";
import { readOverview } from "../../presenters/leaderboards/overview.ts";
import { type BoardWanted, readBoard } from "../../presenters/leaderboards/reading.ts";
import { nearestSelection, type Selection, wordsOf } from "../../presenters/leaderboards/selection.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import type { Context, Feature, Screen, SlashCommand } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { rankingsOf } from "../game-feature.ts";
import { share } from "../play/sharing.ts";
import { podiumPng } from "../podium/index.ts";
import { post, update } from "../ui/answers.ts";
import type { Maybe } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import { browseControl, shareControl } from "./controls.ts";
import { definitionFor } from "./definition.ts";
import { openControl, wordSeparator, wordsSchema } from "./link.ts";
import { overviewScreen, podiumCard } from "./overview-screen.ts";
import { replayControls } from "./replays.ts";
import { leaderboardScreen } from "./screen.ts";

/** A row has five buttons, and Share and Moderate can take two. */
const mostPlayButtons = 3;

const wordListSchema = z.array(wordsSchema);

/** Says so when the options ask for a leaderboard that does not exist, such as streaks by week. */
function unmet({ say }: Context, selection: Selection, words: readonly string[]): Maybe<string> {
  const shown = wordsOf(selection);
  const ignored = words.filter((word) => !shown.includes(word));
  if (ignored.includes("server")) return say.leaderboard.noServerHere;
  return ignored.length > 0 && say.leaderboard.nearest;
}

function split(...lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(wordSeparator));
}

export function leaderboardFeature(features: GameFeatures): Feature {
  const games = rankingsOf(features);
  const names = games.flatMap(({ word, rankings }) => [word, ...rankings.map(({ name }) => name)]);

  async function showOverview(context: Context, isPrivate: boolean): Promise<Screen> {
    const overview = await readOverview(context, games);
    const card = podiumCard(context, overview);
    const png = card && (await podiumPng(context.workers, card, context.userId));
    const play = features.slice(0, mostPlayButtons).map(({ guide }) => guide.playButton(context));
    return overviewScreen(context, overview, { png, play, isPrivate });
  }

  async function show(context: Context, wanted: BoardWanted, isPrivate: boolean): Promise<Screen> {
    if (wanted.words[0] === overviewWord) return showOverview(context, isPrivate);
    return leaderboardScreen(context, await readBoard(context, games, wanted), isPrivate);
  }

  const command: SlashCommand = {
    definition: definitionFor(games),
    async run(context, options) {
      const words = split(...parseInput(wordListSchema, Object.values(options)));
      const isPrivate = await playsPrivately(context);
      if (words.length === 0) return post(await showOverview(context, isPrivate), isPrivate);
      // Options beyond the game and ranking name one list, whose other parts are the defaults even if it is empty.
      const nearest = nearestSelection(context, games, words);
      const isExact = !nearest.game.preferred && words.some((it) => !names.includes(it));
      const shown = await readBoard(context, games, { words: isExact ? wordsOf(nearest) : words });
      const notice = unmet(context, shown.selection, words);
      return post(leaderboardScreen(context, shown, isPrivate, notice), isPrivate);
    },
  };
  // A result's button names its own kind of game, which gives way if nobody has won one yet.
  const open = openControl.handle(async (context, link) => {
    const hints = split(link.words);
    return post(await show(context, { words: hints.filter((it) => names.includes(it)), hints }, true), true);
  });
  const browse = browseControl.handle(async (context, { owner, words, page }, press) => {
    const isOwn = owner === context.userId;
    const wanted = { words: split(...parseInput(wordListSchema, press.values), words), page };
    const shown = await show(context, wanted, press.isOnPrivateMessage || !isOwn);
    return isOwn ? update(shown) : post(shown, true);
  });
  const shareBoard = shareControl.handle(async (context, { words, page }, press) =>
    share(context, press, await show(context, { words: split(words), page }, false)),
  );
  return { command, controls: [open, browse, shareBoard, ...replayControls(games)] };
}
