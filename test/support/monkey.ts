import { featuresFor } from "../../src/commands/index.ts";
import { overflowId } from "../../src/commands/ui/overflow.ts";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { labelsOf } from "../../src/playground/discord/rules/modal.ts";
import { games } from "../../src/registry.ts";
import type { Answer, Shown, TestUser } from "./discord.ts";
import { playToEnd, rigRound } from "./kasino.ts";
import { flagAll, tap, winSolo } from "./minesweeper.ts";
import type { World } from "./open-world.ts";
import { playersRole, tourDailyPost, tourEvents, tourKasinoCoach, tourMinesweeperCoach } from "./tour.ts";

// A walk over every screen of the bot, for the test that checks each answer and the benchmark that times it.

export const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];
const nameOf = (customId: string) => customId.split(":")[0];
export const everyControl = featuresFor(games).flatMap(({ controls }) => controls.map(({ name }) => name));
const typings = ["a1", "f b2 c3", "5", "12", "#f80", "@everyone", "ä", "```", "-1"];

/** The cards are put back afterwards, since a rigged match could not be replayed from its log. */
async function tourManyCaptures(world: World, player: TestUser): Promise<void> {
  const table = await player.command("casino", { level: "easy", display: "text" });
  const dealt = (await world.state(table)).match.round;
  await world.rig(table, ({ match }) =>
    rigRound(match.round, ["9D", "KC", "QC", "JC"], ["9C", "9H", "9S", "8C"]),
  );
  await player.choose(await player.press(await player.command("casino"), "9♦"), "9♥");
  await world.rig(table, ({ match }) => Object.assign(match.round, dealt));
}

/** Screens that chance would seldom reach. It is played in English, and the monkey draws each again. */
async function setScenes(world: World, [ann, bob]: TestUser[]): Promise<void> {
  await world.db.insertInto("meta").values({ key: "daily", value: "a seeded secret" }).execute();
  const stalled = await bob.command("event", { "starts-in": 60 });
  await ann.command("minesweeper daily");
  await world.jump(24 * 3600_000);
  await ann.command("minesweeper daily");
  await bob.press(await flagAll(world, bob, await bob.command("minesweeper daily")), "Share");
  await tourEvents(bob, stalled);
  for (const size of ["small", "medium"]) await winSolo(world, ann, { size });
  await ann.command("stats");
  await ann.press(await ann.command("leaderboard"), "Moderate");
  await tourMinesweeperCoach(ann, bob);
  await tourKasinoCoach(ann);
  await tourDailyPost(world.discord, ann);
  await ann.command("history");
  await ann.command("play");
  await tap(ann, await ann.command("minesweeper start", { size: "medium" }), "I9");
  for (const question of ["Restart", "Give up"])
    await ann.choose(await ann.command("minesweeper resume", { game: "solo" }), question);
  await ann.command("minesweeper start");
  await bob.command("minesweeper coop");
  await ann.command("minesweeper hint");
  const race = await ann.command("minesweeper race");
  await ann.press(race, "Invite a guest");
  await ann.press(await bob.press(race, "Join"), "Start");

  const menu = await ann.command("casino");
  await playToEnd(ann, await ann.press(menu, "Easy"));
  await ann.press(await ann.command("history"), "Replay");
  await tourManyCaptures(world, ann);
  await ann.choose(await ann.press(menu, "Play with friends"), "4 players in pairs");
  await ann.press(await ann.press(menu, "How to play"), "Main menu");
  const ended = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await ann.press(await ann.press(ended, "Leave the table"), "Yes, leave");
  await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await bob.command("casino", { opponent: ann });
  await ann.press(await ann.press(menu, "How to play"), "Main menu");
  await ann.choose(await ann.command("admin"), ann);
  await ann.press(await ann.command("settings"), "Delete my data");
}

/** One thing that can be done on a screen: a button, or one option of a select. */
interface Deed {
  /** The same for deeds that differ only in their game, cell or card. */
  kind: string;
  customId: string;
  run(user: TestUser): Promise<Answer>;
}

function deedsOn(screen: Shown, roleId: string): Deed[] {
  const presses = screen.buttons
    .filter(({ disabled, customId }) => !disabled && customId !== "")
    .map((button) => ({
      ...button,
      kind: nameOf(button.customId),
      run: (user: TestUser) => user.press(screen, button),
    }));
  const choices = screen.selects.flatMap((select) => {
    const values =
      select.kind !== "string"
        ? [null]
        : select.options.map(({ value }) => value).filter((value) => !select.picked.includes(value));
    const isOverflow = select.customId === overflowId;
    return values.map((value) => ({
      customId: isOverflow ? `${value}` : select.customId,
      kind: isOverflow ? nameOf(`${value}`) : `${nameOf(select.customId)} ${value?.replace(/[^a-z]/g, "")}`,
      run: (user: TestUser) => user.choose(screen, value ?? (select.kind === "role" ? roleId : user), select),
    }));
  });
  return [...presses, ...choices];
}

// These take many co-op games, a whole round, a wait, a crowded table, a guest, a setting or a long history,
// so their own tests press them.
export const farOff = [
  "ms.end-idle",
  "ms.racing",
  "ks.table-next-round",
  "ks.turn-hand",
  "ks.call-off",
  "ks.review-captures",
  "ks.trail",
  "ranks-replay-page",
  "set.download-more",
  "stats-share",
  "guests.remove",
  "guests.renew",
];

/** Sets the scenes, and then presses what it finds at random. Both of the cast must be able to manage the server. */
export async function* pressEverything(
  world: World,
  cast: TestUser[],
  locale: string,
  skipped: readonly string[] = [],
): AsyncGenerator<{ deed: Deed; answer: Answer; controls: string[] }> {
  const random = seededRandom(`monkey ${locale}`);
  await setScenes(world, cast);
  await world.app.dispatcher.idle();
  const [ann, bob] = cast.map((user) => user.in({ locale }));
  const commands = [
    ...["start", "resume", "hint", "daily", "coop", "race"].map((name) => `minesweeper ${name}`),
    ...["casino", "leaderboard", "stats", "puzzle", "history", "settings", "help", "admin"],
  ];
  // The newest of each kind, wherever it was seen: a player can press any render that has reached them.
  const known = new Map<string, { deed: Deed; user: TestUser; uses: number }>();
  const learn = (user: TestUser, screen: Shown) => {
    const deeds = deedsOn(screen, playersRole(world.discord));
    for (const deed of shuffled(deeds, random).filter(({ kind }) => !skipped.includes(kind)))
      known.set(deed.kind, { uses: 0, ...known.get(deed.kind), deed, user });
  };
  for (const user of [bob, ann]) for (const screen of user.received()) learn(user, screen);
  learn(ann, await ann.command("casino", { level: "hard" }));

  const unpressed = new Set(
    everyControl.filter((name) => ![...farOff, ...skipped, "set.delete"].includes(name)),
  );
  let steps = 500;
  for (let step = 0; step < steps; step++) {
    // A control can be missed by chance, as when its game has just ended, so the walk goes on until it is not.
    if (step === steps - 20 && unpressed.size > 0 && steps < 1500) steps += 20;
    world.advance(500);
    if (step % 10 === 0) {
      const user = step % 7 === 6 ? bob : ann;
      learn(user, await user.command(commands[(step / 10) % commands.length]));
    }
    // Deleting everything is left for the end, and otherwise what was used least goes first.
    const open = [...known.values()].filter(({ deed }) => step > steps - 20 || deed.kind !== "set.delete");
    const [next] = shuffled(open, random).sort((one, other) => one.uses - other.uses);
    const { deed, user } = next;
    next.uses++;
    const controls = [nameOf(deed.customId)];
    let answer = await deed.run(user);
    if (answer.modal) {
      controls.push(nameOf(answer.modal.form.custom_id));
      const fields = labelsOf(answer.modal.form).map(({ component }) => [
        component.custom_id,
        pick(typings, random).slice(0, 6),
      ]);
      answer = await user.submit(answer, Object.fromEntries(fields));
    }
    for (const name of controls) unpressed.delete(name);
    yield { deed, answer, controls };
    learn(user, answer);
  }
}
