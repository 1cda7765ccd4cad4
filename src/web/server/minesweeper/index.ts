import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { sentencesFor } from "../../../i18n/wording/language.ts";
import { sharedDailyText } from "../../../i18n/wording/minesweeper/sharing.ts";
import type { Actor } from "../../../services/actor.ts";
import { lastRules, nextSoloRules, rulesFor } from "../../../services/minesweeper/choices.ts";
import { replaceDaily, startDaily } from "../../../services/minesweeper/daily.ts";
import type { MinesweeperFacts } from "../../../services/minesweeper/facts.ts";
import { hosted, type MinesweeperSnapshot } from "../../../services/minesweeper/hosted.ts";
import { beginRacing, giveUp, hint, playClicks } from "../../../services/minesweeper/playing.ts";
import { practise, restart } from "../../../services/minesweeper/repeats.ts";
import { replaySteps } from "../../../services/minesweeper/review.ts";
import { rowSteps } from "../../../services/minesweeper/row-replay.ts";
import { readShareStatus, shareFromPage } from "../../../services/minesweeper/sharing.ts";
import { openSharedBoard, replaceSolo, startSolo } from "../../../services/minesweeper/starting.ts";
import { playerView } from "../../../services/play/actions.ts";
import {
  type MinesweeperAnswers,
  minesweeperRequests,
  type ShownBoardFacts,
  type ShownReview,
  type ShownRowReplay,
} from "../../protocol/minesweeper.ts";
import { type Handlers, type LivePart, routes, showing } from "../live-game.ts";
import { styleInChat } from "../preferences/index.ts";
import { shownGame } from "../shown.ts";
import { startOnce } from "../starts.ts";
import { shownReview } from "./finished-games.ts";
import { shownTimes } from "./times.ts";

function checked(actor: Actor, { size, timeLimit, ...rest }: Rules): Rules {
  return rulesFor(actor, { ...size, ...rest, timeLimit: timeLimit ?? undefined });
}

function shownFinished(actor: Actor, snapshot: MinesweeperSnapshot): ShownReview["game"] {
  return shownGame(actor, liveMinesweeper, snapshot) as ShownReview["game"];
}

const started: MinesweeperAnswers["solo"] = [{ type: "started" }];

const handlers: Handlers<typeof minesweeperRequests, MinesweeperAnswers> = {
  setup: async (actor) => ({ value: { rules: lastRules.of(actor).rules } }),
  solo: (actor, { rules: asked, after, replace }) =>
    startOnce(actor, hosted, started, async (options) => {
      const again = after && nextSoloRules(actor, (await playerView(actor, hosted, after)).view);
      const rules = asked ? checked(actor, asked) : again || lastRules.of(actor).rules;
      return showing(
        replace ? replaceSolo(actor, replace, rules, options) : startSolo(actor, rules, options),
      );
    }),
  restart: (actor, board) =>
    startOnce(actor, hosted, started, (options) => showing(restart(actor, board, options))),
  daily: (actor, { replace }) =>
    startOnce(actor, hosted, started, (options) =>
      showing(replace ? replaceDaily(actor, replace, options) : startDaily(actor, options)),
    ),
  shared: (actor, { mode, rules }) =>
    startOnce(actor, hosted, null, async ({ metadata }) => ({
      value: null,
      show: await openSharedBoard(actor, mode, checked(actor, rules), {
        metadata: { ...metadata, ...styleInChat(actor) },
      }),
    })),
  // A repeated request finds the practice that it began, so it needs no idempotency key.
  practise: (actor, { id }) => showing(practise({ ...actor, requestId: undefined }, id)),
  click: {
    belongTogether: (one, other) => one.id === other.id,
    async run(actor, requests) {
      const clicks = requests.map(({ n, arrivedAt, input: { verb, cell, seen, follows } }) => ({
        n,
        arrivedAt,
        verb,
        cell,
        seen,
        follows,
      }));
      const { snapshot, events } = await playClicks(actor, requests[0]?.input.id ?? "", clicks);
      return { value: events, show: snapshot };
    },
  },
  hint: (actor, { id }) => showing(hint(actor, id)),
  reveal: (actor, { id }) => showing(beginRacing(actor, id)),
  giveUp: (actor, { id, seen }) => showing(giveUp(actor, id, seen)),
  times: async (actor, { id }) => ({ value: await shownTimes(actor, id) }),
  async share(actor, { id }) {
    const say = sentencesFor(actor, actor.locale);
    const { status, snapshot } = await shareFromPage(actor, id, say.language);
    const text = sharedDailyText(snapshot, actor.nickname ?? actor.name, say).replaceAll("**", "");
    return { value: { status, text } };
  },
  shareStatus: async (actor, { id }) => ({ value: await readShareStatus(actor, id) }),
  review: async (actor, { id, place }) => ({
    value: await shownReview(actor, id, place, (snapshot) => shownFinished(actor, snapshot)),
  }),
  async replay(actor, { id }) {
    const { snapshot, steps } = await replaySteps(actor, id);
    return { value: { game: shownFinished(actor, snapshot), steps } };
  },
};

function showFacts({ streak, serverRecords, may, isKeptFromActor }: MinesweeperFacts): ShownBoardFacts {
  return { streak, serverRecords, may, isKeptFromActor };
}

export const liveMinesweeper: LivePart<MinesweeperTypes, MinesweeperFacts> = {
  hosted,
  routes: routes(minesweeperRequests, handlers),
  openToGuests: { click: "plays", hint: "plays", reveal: "plays", giveUp: "plays" },
  showFacts,
  async showRow(actor, row): Promise<ShownRowReplay> {
    const { snapshot, steps } = await rowSteps(actor, row);
    return { name: row.name, view: snapshot.view, steps };
  },
};
