import type { KasinoTypes } from "../../../games/kasino/game.ts";
import { drawLesson } from "../../../render/kasino/lesson.ts";
import type { Actor } from "../../../services/actor.ts";
import { finishedMatch } from "../../../services/kasino/finished-games.ts";
import { hosted, type KasinoFacts, type KasinoSnapshot } from "../../../services/kasino/hosted.ts";
import {
  callOff,
  comeBack,
  hint,
  leave,
  nextRound,
  play,
  playStyle,
} from "../../../services/kasino/playing.ts";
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
import { rowMatch } from "../../../services/kasino/watching.ts";
import { turnMentions } from "../../../services/notices/turns.ts";
import { looks } from "../../../services/preferences/general.ts";
import { type KasinoAnswers, kasinoRequests, type ShownMatch } from "../../protocol/kasino.ts";
import { type Handlers, type LivePart, routes, showing } from "../live-game.ts";
import { styleInChat } from "../preferences/index.ts";
import { shownGame } from "../shown.ts";
import { startOnce } from "../starts.ts";

function shownMatch(actor: Actor, snapshot: KasinoSnapshot): ShownMatch {
  return shownGame(actor, liveKasino, snapshot) as ShownMatch;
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
    startOnce(actor, hosted, null, async ({ metadata }) => {
      const rules = { ...ownRules(actor, variant), teams: inPairs ? "pairs" : "none" } as const;
      return {
        value: null,
        show: await openTable(actor, { rules, metadata: { ...metadata, ...styleInChat(actor) } }),
      };
    }),
  arrange: async (actor, { id, change }) => ({ value: null, show: await arrangeTable(actor, id, change) }),
  side: async (actor, { id, side }) => ({ value: null, show: await joinSide(actor, id, side) }),
  play: (actor, { id, seen, ...cards }) => showing(play(actor, { id, seen }, cards)),
  nextRound: (actor, turn) => showing(nextRound(actor, turn)),
  hint: (actor, turn) => showing(hint(actor, turn)),
  leave: (actor, turn) => showing(leave(actor, turn)),
  back: (actor, { id }) => showing(comeBack(actor, id)),
  callOff: async (actor, { id }) => ({ value: null, show: await callOff(actor, id) }),
  async review(actor, { id }) {
    const { snapshot, chances, notes } = await review(actor, id);
    return { value: { chances, notes, match: shownMatch(actor, snapshot) } };
  },
  tryAgain: async (actor, { id, round, move, ...cards }) => ({
    value: (await tryAgain(actor, id, { round, move }, cards)).verdict,
  }),
  replay: async (actor, { id }) => ({ value: shownMatch(actor, await finishedMatch(actor, id)) }),
  lesson: async (actor, { page, rules }) => ({
    value: drawLesson(page, looks.of(actor), rules).toString("base64"),
  }),
};

export const liveKasino: LivePart<KasinoTypes, KasinoFacts> = {
  hosted,
  routes: routes(kasinoRequests, handlers),
  openToGuests: {
    arrange: "plays",
    side: "plays",
    play: "plays",
    nextRound: "plays",
    back: "plays",
    callOff: "plays",
    leave: "plays",
    settings: "reads",
    lesson: "reads",
  },
  // It is watched from no seat, or a solo match would call its player "you".
  async showRow(actor, row): Promise<ShownMatch> {
    const match = shownMatch(actor, await rowMatch(actor, row));
    return { ...match, seat: null, view: { ...match.view, seat: null } };
  },
  showFacts: ({ mayHint, isFirst, rating, computers, runningScore }): KasinoFacts => ({
    mayHint,
    isFirst,
    rating,
    computers,
    runningScore,
  }),
};
