import { minesweeperFeature } from "../../../commands/minesweeper/index.ts";
import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import { liveScoreBoard, scoreBoard } from "../../../games/minesweeper/rankings.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import type { Actor } from "../../../services/actor.ts";
import { lastRules, rulesFor } from "../../../services/minesweeper/choices.ts";
import { replaceDaily, startDaily } from "../../../services/minesweeper/daily.ts";
import type { MinesweeperFacts } from "../../../services/minesweeper/facts.ts";
import { hosted, type MinesweeperSession } from "../../../services/minesweeper/hosted.ts";
import { beginRacing, giveUp, hint, playClicks } from "../../../services/minesweeper/playing.ts";
import { replaySteps } from "../../../services/minesweeper/review.ts";
import { practise } from "../../../services/minesweeper/same-board.ts";
import { openRace, replaceSolo, startCoop, startSolo } from "../../../services/minesweeper/starting.ts";
import {
  type MinesweeperAnswers,
  minesweeperRequests,
  type ShownBoardFacts,
  type ShownReview,
} from "../../protocol/minesweeper.ts";
import { type Handlers, type LiveGame, routes, showing } from "../live-game.ts";
import { shownEntry, shownGame, shownScores } from "../shown.ts";
import { startOnce } from "../starts.ts";
import { styleInChat } from "../viewer.ts";
import { shownReview } from "./looking-back.ts";

function checked(actor: Actor, { size, timeLimit, ...rest }: Rules): Rules {
  return rulesFor(actor, { ...size, ...rest, timeLimit: timeLimit ?? undefined });
}

function shownFinished(actor: Actor, session: MinesweeperSession): ShownReview["game"] {
  return shownGame(actor, liveMinesweeper, session) as ShownReview["game"];
}

const started: MinesweeperAnswers["solo"] = [{ type: "started" }];

const handlers: Handlers<typeof minesweeperRequests, MinesweeperAnswers> = {
  setup: async (actor) => ({ value: { rules: lastRules.of(actor).rules } }),
  solo: (actor, { rules: asked, replace }) =>
    startOnce(actor, hosted, started, (options) => {
      const rules = checked(actor, asked);
      return showing(
        replace ? replaceSolo(actor, replace, rules, options) : startSolo(actor, rules, options),
      );
    }),
  daily: (actor, { replace }) =>
    startOnce(actor, hosted, started, (options) =>
      showing(replace ? replaceDaily(actor, replace, options) : startDaily(actor, options)),
    ),
  shared: (actor, { mode, rules }) =>
    startOnce(actor, hosted, null, async ({ ui }) => ({
      value: null,
      show: await (mode === "coop" ? startCoop : openRace)(actor, checked(actor, rules), {
        ui: { ...ui, ...styleInChat(actor) },
      }),
    })),
  // Sent again, it finds the practice that it began.
  practise: (actor, { id }) => showing(practise({ ...actor, numbered: undefined }, id)),
  click: {
    belongTogether: (one, other) => one.id === other.id,
    async run(actor, requests) {
      const clicks = requests.map(({ n, input: { verb, cell, seen } }) => ({ n, verb, cell, seen }));
      const { session, events } = await playClicks(actor, requests[0]?.input.id ?? "", clicks);
      return { value: events, show: session };
    },
  },
  // With no number, so that one sent again is answered again. It plays nothing.
  hint: (actor, { id }) => showing(hint({ ...actor, numbered: undefined }, id)),
  reveal: (actor, { id }) => showing(beginRacing(actor, id)),
  giveUp: (actor, { id, seen }) => showing(giveUp(actor, id, seen)),
  review: async (actor, { id, place }) => ({
    value: await shownReview(actor, id, place, (session) => shownFinished(actor, session)),
  }),
  async replay(actor, { id }) {
    const { session, steps } = await replaySteps(actor, id);
    return { value: { game: shownFinished(actor, session), steps } };
  },
  async scores(actor, asked) {
    const board = asked.playedIn === "live" ? liveScoreBoard : scoreBoard;
    return { value: await shownScores(actor, board, asked.page) };
  },
};

function showFacts(
  { streak, serverRecords, mayRepeat, leaders }: MinesweeperFacts,
  actor: Actor,
): ShownBoardFacts {
  const lists = Object.entries(leaders).map(([name, top]) => [name, top.map((it) => shownEntry(actor, it))]);
  return { streak, serverRecords, mayRepeat, leaders: Object.fromEntries(lists) };
}

export const liveMinesweeper: LiveGame<MinesweeperTypes, MinesweeperFacts> = {
  hosted,
  routes: routes(minesweeperRequests, handlers),
  showFacts,
  explain: minesweeperFeature.explain,
  categories: minesweeperFeature.rankings.categories,
};
