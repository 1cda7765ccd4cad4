import { expect, test } from "vitest";
import { lessonPages } from "../../src/games/kasino/lessons.ts";
import { houseRulesSchema } from "../../src/games/kasino/schemas.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { games } from "../../src/registry.ts";
import { hashOf, signedIn } from "../../src/services/sign-in/index.ts";
import { routeTable } from "../../src/web/server/router.ts";
import { eventOf } from "../events/support.ts";
import { startInvited, visit } from "../support/guests.ts";

/** Written out again, so that opening a request to guests takes a change here too. */
const open = [
  ...["open", "close", "settings", "signOut", "join", "leave", "rematch", "begin"].map(
    (it) => `common/${it}`,
  ),
  ...["arrange", "side", "play", "nextRound", "back", "callOff", "leave", "settings", "lesson"].map(
    (it) => `kasino/${it}`,
  ),
  ...["read", "status", "presence", "play", "resume"].map((it) => `event/${it}`),
  ...["click", "hint", "reveal", "giveUp"].map((it) => `minesweeper/${it}`),
];

/** Inputs that between them fit the protocol's requests, all about one game. */
function inputsAbout(game: string, id: string): object[] {
  const move = { seen: 0, verb: "open", cell: 0, play: "KD", take: [], side: 0, round: 1, move: 1 };
  const terms = { level: "easy", variant: "standard", inPairs: false, mode: "coop", change: { seats: 3 } };
  const all = {
    ...move,
    ...terms,
    game,
    kind: game,
    id,
    guest: "guest-1",
    ranking: "wins",
    page: 0,
    to: "in",
  };
  return [
    { ...all, rules: usualRules },
    { ...all, page: lessonPages[0], rules: houseRulesSchema.parse({}) },
    all,
  ];
}

test("a guest who sends every request that there is reaches no other game, list or name", async () => {
  const { world, live, link } = await startInvited();
  // Every kind of game in the very channel of the guest's table, and a leaderboard with names on it.
  const [one, other] = [
    await live.socket(world.user({ name: "Stranger" })),
    await live.socket(world.user({ name: "Stranger 2" })),
  ];
  const others: { game: string; id: string }[] = [];
  const start = async (name: string, input: object) => {
    await one.ask(name, input);
    others.push({ game: one.shown.game, id: one.shown.id });
    return others[others.length - 1];
  };
  const table = { variant: "standard", inPairs: false };
  for (const isFinished of [true, false]) {
    const match = await start("kasino/table", table);
    await one.ask("kasino/arrange", { id: match.id, change: { seats: 2 } });
    await other.ask("common/join", match);
    if (isFinished) await other.ask("kasino/leave", { id: match.id, seen: other.shown.version });
  }
  // It has a guest link of its own, which is no way in for anyone else's guest.
  await one.ask("guests/invite", { kind: "kasino", ...(await start("kasino/table", table)) });
  await start("kasino/solo", { level: "easy", variant: "standard" });
  await start("minesweeper/solo", { rules: usualRules });
  for (const mode of ["coop", "race"]) await start("minesweeper/shared", { mode, rules: usualRules });
  const event = await eventOf(world, [world.user({ name: "Stranger 3" })]);
  others.push({ game: "event", id: (await event.start()).id });

  const guest = await visit(link, "Mummo");
  const actor = await signedIn(world.backend, hashOf(guest.welcome.session));
  const stored = () => world.db.selectFrom("games").selectAll().orderBy("id").execute();
  const before = await stored();
  const served = new Set<string>();
  for (const [key, { route, live: own }] of routeTable(games, live.url)) {
    const [name] = key.split(" ");
    if (name === "common/signOut") served.add(name);
    else
      for (const { id } of others) {
        const input = inputsAbout(own.hosted.rules.name, id).find((it) => route.schema.safeParse(it).success);
        if (open.includes(name)) expect(input, name).toBeDefined();
        // A request that no input above fits is given to its route directly, past its schema.
        const asked = input
          ? guest.ask(name, input)
          : route.run({ ...actor, requestId: { tab: "other-tab", n: 1 } }, [
              { n: 1, input: {}, arrivedAt: 0 },
            ]);
        const code = await asked.then(
          () => "answered",
          (error) => error.message,
        );
        if (code !== "not-for-guests") served.add(name);
        if (!/close|settings|lesson/.test(name)) expect(code, name).not.toBe("answered");
      }
  }
  expect([...served].sort()).toEqual(open.toSorted());
  expect(await stored()).toEqual(before);
  expect(guest.received.join()).not.toMatch(
    new RegExp(["Stranger", "\\d{17}", ...others.map(({ id }) => id)].join("|")),
  );
});

test("a guest who is invited to a rematch does not reach the game before it", async () => {
  const { opener, game, id } = await startInvited("coop");
  await opener.ask("minesweeper/giveUp", { id, seen: 0 });
  await opener.ask("common/rematch", { game, id });
  const { link } = await opener.ask("guests/invite", { kind: game, id: opener.shown.id });
  await expect((await visit(link.url, "Mummo")).ask("common/open", { game, id })).rejects.toThrow("gone");
});

type Invited = Awaited<ReturnType<typeof startInvited>>;

/** All that a guest is sent while playing, but for the random id of the game. */
async function bytesOf(
  mode: "table" | "race" | "coop",
  hide: (state) => void,
  play: (invited: Invited, guest) => Promise<unknown>,
  prepare: typeof play,
) {
  const invited = await startInvited(mode);
  const guest = await visit(invited.link, "Mummo");
  await prepare(invited, guest);
  await invited.world.rig(invited.id, hide);
  const again = await guest.reconnect();
  await again.ask("common/open", { game: invited.game });
  await play(invited, again);
  const sent = again.received.slice(1).join("\n").replaceAll(invited.id, "ID");
  return { sent, state: await invited.world.state(invited.id) };
}

test("two matches that differ only in hidden cards send a guest the same bytes", async () => {
  const begin = ({ opener, game, id }: Invited) => opener.ask("common/begin", { game, id });
  async function play({ opener, id }: Invited, guest) {
    await opener.ask("kasino/play", {
      id,
      seen: guest.shown.version,
      play: opener.shown.view.hand[0],
      take: [],
    });
    await guest.until(({ shown }) => shown.version === opener.shown.version);
    await guest.ask("kasino/hint", { id, seen: guest.shown.version }).catch(() => null);
  }
  function swap({ match: { round } }) {
    const [held, last] = [round.holdings[0].hand[3], round.deck[51]];
    round.holdings[0].hand[3] = last;
    round.deck = round.deck.map((card) => (card === held ? last : card === last ? held : card));
  }
  const [one, other] = [
    await bytesOf("table", () => {}, play, begin),
    await bytesOf("table", swap, play, begin),
  ];
  expect(other.state).not.toEqual(one.state);
  expect(one.sent).toContain('"hand":["');
  expect(other.sent).toBe(one.sent);
});

test.each(["coop", "race"] as const)(
  "two %s boards that differ only in hidden mines send a guest the same bytes",
  async (mode) => {
    async function begin({ opener, game, id }: Invited, guest) {
      if (mode === "coop") return guest.ask("minesweeper/click", { id, seen: 0, verb: "open", cell: 40 });
      await opener.ask("common/begin", { game, id });
      return guest.ask("minesweeper/reveal", { id });
    }
    function flag({ id }: Invited, guest) {
      const { actions, board } = guest.shown.view;
      return guest.ask("minesweeper/click", {
        id,
        seen: actions,
        verb: "flag",
        cell: board.faces.indexOf("#"),
      });
    }
    function move({ layout, boards: [{ faces }] }) {
      const free = [...faces].findIndex((face, cell) => face === "#" && !layout.mines.includes(cell));
      layout.mines = [free, ...layout.mines.slice(0, -1)].sort((a, b) => a - b);
    }
    const [one, other] = [await bytesOf(mode, () => {}, flag, begin), await bytesOf(mode, move, flag, begin)];
    expect(other.state.layout).not.toEqual(one.state.layout);
    expect(one.sent).toMatch(/"faces":"[^"]*F/);
    expect(other.sent).toBe(one.sent);
  },
);
