import { setTimeout as sleep } from "node:timers/promises";
import { legalPlays } from "../../src/games/kasino/captures.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { lessonPages } from "../../src/games/kasino/lessons.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { games } from "../../src/registry.ts";
import { limits } from "../../src/web/server/limits.ts";
import { routeTable } from "../../src/web/server/router.ts";
import { solve } from "../../test/support/live/boards.ts";
import type { PageSocket } from "../../test/support/live/socket.ts";
import { notMeasured, percentile, target } from "../figures.ts";
import { sized } from "../size.ts";
import { clickBeside, type Holds, toggleFlag } from "./holds.ts";

/** The latest input that each request was answered for, by the request's name in the router's table. */
export type Inputs = Map<string, object>;

type Ask = (name: string, input?: object, page?: PageSocket) => ReturnType<PageSocket["ask"]>;

interface Cast {
  readonly ann: PageSocket;
  readonly bob: PageSocket;
  /** Opens an event in chat as Ann, and gives its id. */
  openEvent(): Promise<string>;
  /** Seats Bob in a Kasino match that waits for its opener, and gives its id. */
  acceptLateMatch(): Promise<string>;
}

const routes = routeTable(games, "");

async function playMinesweeper(ask: Ask, { ann, bob }: Cast): Promise<void> {
  const [game, rules] = ["minesweeper", { ...usualRules, size: presets.large }];
  const seen = () => ({ id: ann.shown.id, seen: ann.shown.view.actions });
  await ask("minesweeper/solo", { rules });
  await ask("minesweeper/click", { ...seen(), verb: "open", cell: 255 });
  await ask("minesweeper/hint", seen());
  const givenUp = seen();
  await ask("minesweeper/restart", givenUp);
  await ask("minesweeper/practise", givenUp);
  await ask("minesweeper/daily");
  await solve(ann);
  const won = seen();
  for (const name of ["times", "review", "replay", "share", "shareStatus"])
    await ask(`minesweeper/${name}`, won);
  await ask("minesweeper/shared", { mode: "race", rules });
  const race = await playLobby(ask, game, { ann, bob });
  await ask("minesweeper/reveal", race);
  for (const page of [ann, bob]) await ask("minesweeper/giveUp", { ...race, seen: 0 }, page);
  await ask("common/rematch", race);
}

async function playLobby(ask: Ask, game: string, { ann, bob }: Pick<Cast, "ann" | "bob">): Promise<object> {
  const lobby = { game, kind: game, id: ann.shown.id };
  for (const name of ["guests/invite", "guests/read", "guests/withdraw", "common/lobbyLink"])
    await ask(name, lobby);
  for (const name of ["join", "leave", "join"]) await ask(`common/${name}`, lobby, bob);
  await ask("common/begin", lobby);
  return lobby;
}

async function playKasino(ask: Ask, { ann, bob }: Cast): Promise<void> {
  const seen = () => ({ id: ann.shown.id, seen: ann.shown.version });
  for (const page of lessonPages.toReversed()) await ask("kasino/lesson", { page, rules: defaultRules });
  await ask("kasino/solo", { level: "easy", variant: "standard" });
  await ask("kasino/hint", seen());
  while (ann.shown.status !== "finished") {
    const { rules, hand, table, phase } = ann.shown.view;
    const [play] = phase === "playing" ? legalPlays(rules, hand.filter(Boolean), table, 1) : [];
    await (play ? ask("kasino/play", { ...seen(), ...play }) : ask("kasino/nextRound", seen()));
  }
  await ask("kasino/replay", seen());
  const [note] = (await ask("kasino/review", seen())).notes;
  await ask("kasino/tryAgain", { ...seen(), round: note.round, move: note.move, ...note.played });
  await ask("kasino/table", { variant: "standard", inPairs: true });
  await ask("kasino/arrange", { ...seen(), change: { computers: "easy" } });
  await ask("kasino/side", { ...seen(), side: 1 });
  const table = await playLobby(ask, "kasino", { ann, bob });
  await ask("kasino/back", table);
  for (const page of [ann, bob]) await ask("kasino/leave", { ...table, seen: page.shown.version }, page);
  await ask("common/rematch", table);
}

async function callOffMatch(ask: Ask, { bob, acceptLateMatch }: Cast): Promise<void> {
  await ask("kasino/callOff", { id: await acceptLateMatch() }, bob);
}

/** The rows that were written in bulk have no games, so Ann first earns one of her own in each game. */
async function openRowReplays(ask: Ask, { ann, bob }: Cast): Promise<void> {
  await ask("minesweeper/solo", { rules: { ...usualRules, size: presets.large } });
  await ask("minesweeper/click", { id: ann.shown.id, seen: 0, verb: "open", cell: 255 });
  await solve(ann);
  await ask("kasino/table", { variant: "standard", inPairs: false });
  const table = { game: "kasino", id: ann.shown.id };
  await ask("kasino/arrange", { ...table, change: { seats: 2 } });
  await ask("common/join", table, bob);
  await ask("common/begin", table);
  await ask("kasino/leave", { ...table, seen: ann.shown.version }, bob);
  for (const [game, words] of Object.entries({ minesweeper: ["time", "large"], kasino: ["rating"] })) {
    const { lists } = await ask("common/leaderboard", { game, words });
    await ask("common/rowReplay", { game, id: lists[0].rows.find(({ isViewer }) => isViewer)?.replay });
  }
}

async function playEvent(ask: Ask, { bob, openEvent }: Cast): Promise<void> {
  const event = { id: await openEvent(), round: 1, seat: 1, to: "in" };
  await ask("event/presence", event, bob);
  for (const name of ["start", "play", "read", "status", "resume", "endRound", "remove", "end", "again"])
    await ask(`event/${name}`, event);
}

/** Plays both games and an event on pages. Any request that this leaves out is then sent with only a game's name. */
export async function timePages(holds: Holds, cast: Cast, inputs: Inputs): Promise<boolean> {
  const refusals = new Map<string, string>();
  const ask: Ask = async (name, input = {}, page = cast.ann) => {
    const key = routes.has(name) ? name : `${name} ${"game" in input && input.game}`;
    await holds.begin(key);
    const answer = page.ask(name, input);
    await answer.then(
      () => inputs.set(key, input),
      (error: Error) => refusals.set(key, error.message),
    );
    return answer.catch(() => null);
  };
  const isMet = await holds.measure("Every request of a page", async () => {
    for (const play of [playMinesweeper, playKasino, openRowReplays, playEvent, callOffMatch])
      await play(ask, cast);
    const settings = { game: "minesweeper", nickname: "Ann" };
    await ask("common/settings", settings);
    await ask("guests/remove", { ...inputs.get("guests/read"), guest: "nobody" });
    for (const [key, { route }] of routes) {
      const [name = "", game] = key.split(" ");
      const isLeft = !holds.has(key) && name !== "common/signOut";
      if (isLeft && route.schema.safeParse({ game }).success) await ask(name, { game });
    }
    await ask("common/signOut", settings, cast.bob);
  });
  // The time of a refusal says nothing about the request.
  const untimed = [...routes.keys()]
    .filter((key) => !inputs.has(key) && !key.startsWith("common/signOut"))
    .map((key) => `${key} (${refusals.get(key) ?? "not sent"})`);
  return untimed.length > 0 ? notMeasured(`Add ${untimed.join(", ")} to bench/requests/pages.ts.`) : isMet;
}

async function waitsBeside(bystander: PageSocket, job: () => Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  await clickBeside(bystander, job, ({ waitMs }) => waits.push(waitMs));
  return waits;
}

/** One player loops each request in turn on as many pages as they may have. */
export async function timeTabs(
  bystander: PageSocket,
  openTab: () => Promise<PageSocket>,
  inputs: Inputs,
): Promise<boolean> {
  const tabs: PageSocket[] = [];
  while (tabs.length < limits.socketsOfAPlayer) tabs.push(await openTab());
  for (const tab of tabs) await tab.ask("minesweeper/shared", { mode: "coop", rules: usualRules });
  const loop = (ms: number, request: (tab: PageSocket) => Promise<unknown>): Promise<unknown> => {
    const end = performance.now() + ms;
    return Promise.all(
      tabs.map(async (tab) => {
        // A refusal takes the server's time too.
        do await request(tab).catch((error: Error) => ("refused" in error ? null : Promise.reject(error)));
        while (performance.now() < end);
      }),
    );
  };
  const requests = new Map([["minesweeper/click", toggleFlag]]);
  for (const [key, input] of inputs)
    if (!requests.has(key) && !key.startsWith("common/signOut"))
      requests.set(key, (tab) => tab.ask(`${key.split(" ")[0]}`, input));

  // The player's burst is spent first, and the loops follow each other too closely for it to come back.
  const ms = sized(500, 1);
  const calm = await waitsBeside(bystander, () => sleep(6 * ms));
  await loop(2 * ms, toggleFlag);
  const ratios: { key: string; median: number; waits: number[] }[] = [];
  for (const [key, request] of requests) {
    const waits = await waitsBeside(bystander, () => loop(ms, request));
    ratios.push({ key, waits, median: percentile(waits, 0.5) / percentile(calm, 0.5) });
  }
  ratios.sort((one, other) => other.median - one.median);
  const p99s = [ratios.flatMap(({ waits }) => waits), calm].map((waits) =>
    percentile(waits, 0.99).toFixed(1),
  );
  const worst = ratios.slice(0, 3).map(({ key, median }) => `${median.toFixed(2)}× for ${key}`);
  return target(
    `${tabs.length} pages looping each of ${ratios.length} requests: another's median wait of ${percentile(calm, 0.5).toFixed(1)} ms ` +
      `grows ${worst.join(", ")} (at most 2×). Over all, the p99 is ${p99s.join(" ms against ")} ms`,
    ratios.every(({ median }) => median <= 2),
  );
}
