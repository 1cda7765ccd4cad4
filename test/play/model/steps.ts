import { expect } from "vitest";
import { Refusal } from "../../../src/common/refusal.ts";
import { defaultRules } from "../../../src/games/kasino/house-rules.ts";
import { cellName } from "../../../src/games/minesweeper/grid.ts";
import { type Rules, usualRules } from "../../../src/games/minesweeper/rules.ts";
import { presets } from "../../../src/games/minesweeper/sizes.ts";
import { layoutFor } from "../../../src/games/minesweeper/state.ts";
import type { Random } from "../../../src/games/random.ts";
import type { Actor } from "../../../src/services/actor.ts";
import * as cards from "../../../src/services/kasino/playing.ts";
import * as matches from "../../../src/services/kasino/starting.ts";
import { startDaily } from "../../../src/services/minesweeper/daily.ts";
import * as cells from "../../../src/services/minesweeper/playing.ts";
import { MinesweeperRefusal } from "../../../src/services/minesweeper/refusal.ts";
import { shareDaily } from "../../../src/services/minesweeper/sharing.ts";
import * as boards from "../../../src/services/minesweeper/starting.ts";
import { touch } from "../../../src/services/play/actions.ts";
import { hasBegun } from "../../../src/services/play/game-snapshot.ts";
import type { HostedGame } from "../../../src/services/play/hosted-game.ts";
import { beginLobby, joinLobby, rematch } from "../../../src/services/play/lobbies.ts";
import type { Player, Services } from "../../support/services.ts";
import { kasino, minesweeper, personOf } from "../support.ts";
import { boardIn, hasLeft, isGathering, type Model, type Stored } from "./model.ts";

export interface Turn {
  readonly world: Services;
  readonly model: Model;
  readonly random: Random;
  readonly player: Player;
  readonly other: Player;
  /** Presses of screens that were drawn earlier, to be made later. */
  readonly later: (() => Promise<void>)[];
}

const pick = <Item>(items: readonly Item[], random: Random): Item | undefined =>
  items.length > 0 ? items[random.below(items.length)] : undefined;
const hostedOf = ({ game }: Stored) => (game === "kasino" ? kasino : minesweeper) as HostedGame;

/** One of the latest few, so that games get played to their ends. */
function recent({ model, random }: Turn, fits: (game: Stored) => boolean): Stored | undefined {
  return pick(model.games.filter(fits).slice(-3), random);
}

function ownBoard(turn: Turn, status = "playing"): Stored | undefined {
  const isOpenToThem = ({ mode, seats }: Stored) => mode === "coop" || seats.includes(turn.player.id);
  return recent(turn, (game) => game.game === "minesweeper" && game.status === status && isOpenToThem(game));
}

function ownMatch(turn: Turn): Stored | undefined {
  const { player } = turn;
  return recent(
    turn,
    (game) =>
      game.game === "kasino" &&
      game.status === "playing" &&
      game.seats.includes(player.id) &&
      !hasLeft(game, player),
  );
}

function rulesFrom(random: Random): Rules {
  return {
    ...usualRules,
    size: presets.tiny,
    controls: random.below(2) ? "swift" : "classic",
    timeLimit: random.below(2) ? 120 : null,
  };
}

const oneRound = { ...defaultRules, target: "one-round" } as const;

/** Makes a call `times` at once. The answers are of those that were not refused. */
async function call<Answer>({ model, player }: Turn, service: (actor: Actor) => Promise<Answer>, times = 1) {
  const before = [...model.games];
  const actors = await Promise.all(Array.from({ length: times }, () => player.actor()));
  const outcomes = await Promise.allSettled(actors.map(service));
  for (const outcome of outcomes)
    if (outcome.status === "rejected" && !(outcome.reason instanceof Refusal)) throw outcome.reason;
  const answers = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const changed = await model.refresh();
  return { answers, changed, made: model.games.slice(before.length) };
}

async function pressTwice<Answer>(turn: Turn, service: (actor: Actor) => Promise<Answer>) {
  const { answers, made } = await call(turn, service, 2);
  expect(Math.max(answers.length, made.length), "A double press posts once").toBeLessThan(2);
  return answers.at(0);
}

const requestFor = ({ world }: Turn) => ({ request: String(world.now()) });

const begunBoards = (model: Model) =>
  model.games
    .filter(({ mode }) => mode === "race")
    .map(({ state }) => state?.boards.map(({ startedAt }: { startedAt: unknown }) => startedAt));

/** Mostly safe cells, a few or all of them. */
function cellsToOpen(game: Stored, { player, random }: Turn): number[] {
  const { faces } = boardIn(game, player);
  const seat = game.state.boards.indexOf(boardIn(game, player));
  const mines = layoutFor(game.state, seat)?.mines ?? [];
  if (mines.length > 0 && random.below(8) === 0) return mines.slice(0, 3);
  const safe = [...[...faces].keys()].filter((cell) => faces[cell] === "#" && !mines.includes(cell));
  return mines.length > 0 && random.below(3) === 0 ? safe : safe.slice(0, 1);
}

type Command = (
  actor: Actor,
  target: cells.Target | cells.PickedBoard,
  moves: string,
) => Promise<cells.BoardResult>;

/** A command that names no board. If it asks which, the player picks the first. */
async function command(turn: Turn, service: Command) {
  const { model, player } = turn;
  const meant = model.boardMeantBy(player);
  const moves = meant ? cellsToOpen(meant, turn).map((cell) => cellName(meant.setup.rules.size, cell)) : [];
  const clocks = begunBoards(model);
  const {
    answers: [answer],
    changed,
  } = await call(turn, async (actor) => {
    const typed = moves.join(" ") || "a1";
    try {
      return await service(actor, {}, typed);
    } catch (error) {
      if (!(error instanceof MinesweeperRefusal) || error.reason.code !== "which-board") throw error;
      const {
        id,
        boards: [first],
      } = error.reason.question;
      await cells.answerQuestion(await player.actor(), id);
      return service(await player.actor(), { id: first.id, seen: first.view.actions }, typed);
    }
  });
  const kind = "A move goes to the board last seen";
  expect(begunBoards(model), "Looking starts no clock").toEqual(clocks);
  expect(
    changed.filter((id) => id !== answer?.snapshot.id),
    kind,
  ).toEqual([]);
  if (meant) {
    expect(answer?.snapshot.id, kind).toBe(meant.id);
    if (boardIn(meant, player).ending) {
      expect([changed, answer.events], kind).toEqual([[], [{ type: "finished" }]]);
      model.met.add("ended unseen");
    }
  }
  if (answer) await model.shown(player, answer.snapshot);
}

/** A start either gives what was asked for, or asks first and touches nothing. */
async function started(
  turn: Turn,
  answer: boards.BoardStart | matches.MatchStart | undefined,
  setup: object,
) {
  if (!answer || answer.events[0]?.type === "in-the-way") return;
  expect(turn.model.game(answer.snapshot.id).setup, "A press does what it showed").toMatchObject(setup);
  await turn.model.shown(turn.player, answer.snapshot);
}

async function lookAgain(turn: Turn, game: Stored): Promise<void> {
  const { answers } = await call(turn, (actor) => touch(actor, hostedOf(game), game.id));
  if (answers[0]) await turn.model.shown(turn.player, answers[0].snapshot);
}

async function playCard(turn: Turn, drawn: Stored): Promise<void> {
  const { model, player } = turn;
  const now = model.game(drawn.id);
  const { hand } = drawn.state.match.round.holdings[drawn.seats.indexOf(player.id)];
  const play = hand.find(Boolean);
  const pressed = { id: drawn.id, seen: drawn.version };
  const {
    answers: [answer],
    changed,
  } = await call(turn, (actor) =>
    play ? cards.play(actor, pressed, { play, take: [] }) : cards.nextRound(actor, pressed),
  );
  if (JSON.stringify(now.state.match) !== JSON.stringify(drawn.state.match)) {
    expect(changed, "A press does what it showed").toEqual([]);
    model.met.add("stale card");
  } else if (isGathering(now)) {
    expect(model.game(drawn.id).state.match, "No card is played until everyone has come").toEqual(
      now.state.match,
    );
  } else if (answer) {
    expect(answer.events, "A press does what it showed").not.toContainEqual({ type: "stale" });
  }
  if (answer) await model.shown(player, answer.snapshot);
}

/** By name, each with how often it is taken. */
export const steps: Record<string, [weight: number, step: (turn: Turn) => Promise<unknown>]> = {
  "solo board": [
    3,
    async (turn) => {
      const rules = rulesFrom(turn.random);
      await started(
        turn,
        await pressTwice(turn, (actor) => boards.startSolo(actor, rules, requestFor(turn))),
        { rules },
      );
    },
  ],
  daily: [
    1,
    async (turn) => {
      const { answers, made } = await call(turn, (actor) => startDaily(actor), 2);
      expect(made.length, "A double press posts once").toBeLessThan(2);
      await started(turn, answers[0], { mode: "daily" });
      if (answers[0].snapshot.status === "finished")
        await pressTwice(turn, (actor) => shareDaily(actor, answers[0].snapshot.id));
    },
  ],
  "co-op": [
    2,
    async (turn) => {
      const rules = rulesFrom(turn.random);
      const game = await pressTwice(turn, (actor) =>
        boards.openSharedBoard(actor, "coop", rules, requestFor(turn)),
      );
      if (game && hasBegun(game)) await started(turn, { snapshot: game, events: [] }, { rules });
    },
  ],
  race: [
    2,
    (turn) => {
      const rules = rulesFrom(turn.random);
      return pressTwice(turn, (actor) => boards.openSharedBoard(actor, "race", rules, requestFor(turn)));
    },
  ],
  "solo match": [
    2,
    async (turn) => {
      const level = turn.random.below(2) ? "easy" : "normal";
      const answer = await pressTwice(turn, (actor) =>
        matches.startSolo(actor, { level, rules: oneRound }, requestFor(turn)),
      );
      await started(turn, answer, { players: [null, level], rules: oneRound });
    },
  ],
  table: [
    2,
    async (turn) => {
      const lobby = await pressTwice(turn, (actor) =>
        matches.openTable(actor, { rules: oneRound, ...requestFor(turn) }),
      );
      if (lobby) await call(turn, (actor) => matches.arrangeTable(actor, lobby.id, { computers: "easy" }));
    },
  ],
  challenge: [
    3,
    async (turn) => {
      const {
        made: [lobby],
      } = await call(turn, (actor) => matches.challenge(actor, personOf(turn.other)));
      if (lobby)
        await call({ ...turn, player: turn.other }, (actor) => joinLobby(actor, kasino, lobby.id), 2);
    },
  ],
  "join and begin": [
    6,
    async (turn) => {
      const lobby = recent(turn, ({ status, seats }) => status === "lobby" && seats[0] === turn.player.id);
      if (!lobby) return;
      await call({ ...turn, player: turn.other }, (actor) => joinLobby(actor, hostedOf(lobby), lobby.id), 2);
      await call(turn, (actor) => beginLobby(actor, hostedOf(lobby), lobby.id), 2);
      const { seats } = turn.model.game(lobby.id);
      expect(seats, "A double press seats once").toEqual([...new Set(seats)]);
    },
  ],
  rematch: [
    3,
    async (turn) => {
      const old = recent(
        turn,
        ({ status, mode }) => status === "finished" && ["coop", "race", "table"].includes(mode),
      );
      const next = old && (await pressTwice(turn, (actor) => rematch(actor, hostedOf(old), old.id)));
      if (!old || !next) return;
      expect(turn.model.game(next.game.id).setup.rules, "A press does what it showed").toEqual(
        old.setup.rules,
      );
      if (old.setup.players?.length > 2)
        expect(next.game.facts, "A press does what it showed").toMatchObject({ computers: "easy" });
      if (old.mode === "coop" && hasBegun(next.game)) await turn.model.shown(turn.player, next.game);
      turn.model.met.add("rematch");
    },
  ],

  tap: [
    12,
    async (turn) => {
      const game = ownBoard(turn);
      if (!game) return;
      const { actions: seen, startedAt } = boardIn(game, turn.player);
      const actions = cellsToOpen(game, turn).map((cell) => ({ verb: "open" as const, cell }));
      const isFaceDown = game.mode === "race" && startedAt === null;
      const { answers, changed } = await call(
        turn,
        (actor) =>
          isFaceDown ? cells.beginRacing(actor, game.id) : cells.play(actor, game.id, actions, { seen }),
        2,
      );
      expect(
        changed.filter((id) => id !== game.id),
        "A press does what it showed",
      ).toEqual([]);
      expect(
        boardIn(turn.model.game(game.id), turn.player).actions,
        "A double press acts once",
      ).toBeLessThanOrEqual(seen + actions.length);
      await turn.model.shown(turn.player, answers[1].snapshot);
    },
  ],
  type: [12, (turn) => command(turn, cells.playTyped)],
  hint: [2, (turn) => command(turn, (actor, target) => cells.hint(actor, target))],
  resume: [2, (turn) => command(turn, (actor) => cells.resume(actor, {}))],
  "old result": [
    3,
    async (turn) => {
      const old = recent(
        turn,
        ({ status, seats }) => status === "finished" && seats.includes(turn.player.id),
      );
      if (old) await lookAgain(turn, old);
    },
  ],
  "ask to give up": [
    2,
    async (turn) => {
      const { model, player } = turn;
      const asked = ownBoard(turn);
      if (!asked || (asked.mode === "coop" && asked.seats[0] !== player.id)) return;
      const { actions: seen, startedAt } = boardIn(asked, player);
      if (asked.mode === "race" && startedAt === null) return;
      turn.later.push(async () => {
        const { actions, ending } = boardIn(model.game(asked.id), player);
        const { answers } = await call(turn, (actor) => cells.giveUp(actor, asked.id, seen));
        const expected = ending?.how ?? (asked.mode === "coop" || actions === seen ? "gave-up" : undefined);
        expect(boardIn(model.game(asked.id), player).ending?.how, "A press does what it showed").toBe(
          expected,
        );
        await model.shown(player, answers[0].snapshot);
      });
    },
  ],

  cards: [
    10,
    async (turn) => {
      const match = ownMatch(turn);
      if (!match) return;
      if (turn.random.below(3) === 0) turn.later.push(() => playCard(turn, match));
      for (
        let turns = match.mode === "solo" ? 8 : 1;
        turns > 0 && turn.model.game(match.id).status === "playing";
        turns--
      )
        await playCard(turn, turn.model.game(match.id));
    },
  ],
  "ask to leave": [
    5,
    async (turn) => {
      const { model, player } = turn;
      const asked = ownMatch(turn);
      if (!asked) return;
      if (turn.random.below(2)) await playCard(turn, asked);
      const confirm = async (): Promise<void> => {
        const now = model.game(asked.id);
        const { answers } = await call(turn, (actor) =>
          cards.leave(actor, { id: asked.id, seen: asked.version }),
        );
        const hasMoved = now.version !== asked.version;
        const holds = now.status === "playing" && !isGathering(now) && (now.mode === "table" || !hasMoved);
        expect(hasLeft(model.game(asked.id), player), "A press does what it showed").toBe(
          holds || hasLeft(now, player),
        );
        if (holds && hasMoved) model.met.add("left after a move");
        if (answers[0]) await model.shown(player, answers[0].snapshot);
        if (asked.seats.includes(turn.other.id)) await lookAgain({ ...turn, player: turn.other }, asked);
      };
      // A table seldom lasts until a later step, so one that has moved on is left at once.
      const hasMovedOn = asked.mode === "table" && model.game(asked.id).version !== asked.version;
      if (hasMovedOn && !model.met.has("left after a move")) await confirm();
      else turn.later.push(confirm);
    },
  ],

  "older screen": [
    9,
    async ({ later, random }) => later.length > 0 && later.splice(random.below(later.length), 1)[0](),
  ],
  wait: [3, async ({ world }) => world.advance(181_000)],
  restart: [1, ({ world, random }) => world.restart(random.below(4) === 0 ? 24 * 3600_000 : 0)],
};
