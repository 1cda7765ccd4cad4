import { kasinoFeature } from "../../../commands/kasino/index.ts";
import { playedLive } from "../../../commands/kasino/scene.ts";
import { looks } from "../../../commands/preferences.ts";
import type { KasinoTypes } from "../../../games/kasino/game.ts";
import { ratingBoard, streakBoard, winsBoard } from "../../../games/kasino/rankings.ts";
import { drawLesson } from "../../../render/kasino/lesson.ts";
import type { Actor } from "../../../services/actor.ts";
import { hosted, type KasinoFacts, type KasinoSession } from "../../../services/kasino/hosted.ts";
import { finishedMatch } from "../../../services/kasino/looking-back.ts";
import { hint, leave, nextRound, play, playStyle, type Turn } from "../../../services/kasino/playing.ts";
import { review, tryAgain } from "../../../services/kasino/review.ts";
import {
  arrangeTable,
  houseRules,
  joinSide,
  openTable,
  ownRules,
  replaceSolo,
  startSolo,
} from "../../../services/kasino/starting.ts";
import { turnMentions } from "../../../services/turn-mentions.ts";
import { type KasinoAnswers, kasinoRequests, type ShownMatch } from "../../protocol/kasino.ts";
import { type Handlers, type LiveGame, routes, showing } from "../live-game.ts";
import { shownGame, shownScores } from "../shown.ts";
import { startOnce } from "../starts.ts";
import { styleInChat } from "../viewer.ts";

function shownMatch(actor: Actor, session: KasinoSession): ShownMatch {
  return shownGame(actor, liveKasino, session) as ShownMatch;
}

function turnOf({ id, seen }: Turn): Turn {
  return { id, seen, ui: playedLive };
}

const handlers: Handlers<typeof kasinoRequests, KasinoAnswers> = {
  async settings(asking, { rules, mentions, ...style }) {
    let actor = rules ? await houseRules.change(asking, rules) : asking;
    if (mentions !== undefined) actor = await turnMentions.change(actor, { turns: mentions });
    if (Object.keys(style).length > 0) actor = await playStyle.change(actor, style);
    return {
      value: { ...playStyle.of(actor), rules: ownRules(actor), mentions: turnMentions.of(actor).turns },
    };
  },
  solo: (actor, { level, variant, replace }) =>
    startOnce<KasinoTypes, KasinoAnswers["solo"]>(actor, hosted, [{ type: "started" }], (options) => {
      const terms = { level, rules: ownRules(actor, variant) };
      return showing(
        replace ? replaceSolo(actor, replace, terms, options) : startSolo(actor, terms, options),
      );
    }),
  table: (actor, { variant, inPairs }) =>
    startOnce(actor, hosted, null, async ({ ui }) => {
      const rules = { ...ownRules(actor, variant), teams: inPairs ? "pairs" : "none" } as const;
      return { value: null, show: await openTable(actor, { rules, ui: { ...ui, ...styleInChat(actor) } }) };
    }),
  arrange: async (actor, { id, change }) => ({ value: null, show: await arrangeTable(actor, id, change) }),
  side: async (actor, { id, side }) => ({ value: null, show: await joinSide(actor, id, side) }),
  play: (actor, { id, seen, ...cards }) => showing(play(actor, turnOf({ id, seen }), cards)),
  nextRound: (actor, turn) => showing(nextRound(actor, turnOf(turn))),
  hint: (actor, turn) => showing(hint(actor, turnOf(turn))),
  leave: (actor, turn) => showing(leave(actor, turnOf(turn))),
  async review(actor, { id }) {
    const { session, chances, notes } = await review(actor, id);
    return { value: { chances, notes, match: shownMatch(actor, session) } };
  },
  tryAgain: async (actor, { id, round, move, ...cards }) => ({
    value: (await tryAgain(actor, id, { round, move }, cards)).verdict,
  }),
  replay: async (actor, { id }) => ({ value: shownMatch(actor, await finishedMatch(actor, id)) }),
  lesson: async (actor, { page, rules }) => ({
    value: drawLesson(page, looks.of(actor), rules).toString("base64"),
  }),
  async scores(actor, { ranking, level, variant, page }) {
    const board = {
      wins: winsBoard(level, variant),
      streak: streakBoard(level, variant),
      rating: ratingBoard,
    }[ranking];
    return { value: await shownScores(actor, board, page) };
  },
};

export const liveKasino: LiveGame<KasinoTypes, KasinoFacts> = {
  hosted,
  routes: routes(kasinoRequests, handlers),
  showFacts: ({ rating, computers, runningScore }): KasinoFacts => ({ rating, computers, runningScore }),
  explain: kasinoFeature.explain,
  categories: kasinoFeature.rankings.categories,
};
