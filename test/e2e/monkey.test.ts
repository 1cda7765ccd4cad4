import { expect, test } from "vitest";
import { featuresFor, games } from "../../src/commands/index.ts";
import { controls as casinoControls } from "../../src/commands/kasino/controls.ts";
import { controls as minesweeperControls } from "../../src/commands/minesweeper/controls.ts";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { sentences } from "../../src/i18n/index.ts";
import { labelsOf } from "../../src/playground/discord/rules/modal.ts";
import type { Answer, Shown, TestUser } from "../support/discord.ts";
import { playToEnd, playTurn, startRigged } from "../support/kasino.ts";
import { flagAll, startDrawn, tap, winSolo } from "../support/minesweeper.ts";
import { playersRole, tourDailyPost, tourKasinoCoach, tourMinesweeperCoach } from "../support/tour.ts";
import { gameIdOf, startWorld, type World } from "../support/world.ts";

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];
const nameOf = (customId: string) => customId.split(":")[0];
const everyControl = featuresFor(games).flatMap(({ controls }) => controls.map(({ name }) => name));
const typings = ["a1", "f b2 c3", "5", "12", "#f80", "@everyone", "ä", "```", "-1"];

/** Screens that chance would seldom reach. It is played in English, and the monkey draws each again. */
async function setScenes(world: World, [ann, bob]: TestUser[]): Promise<{ riggedId: string }> {
  await world.db.insertInto("meta").values({ key: "daily", value: "a seeded secret" }).execute();
  await ann.command("minesweeper daily");
  await world.jump(24 * 3600_000);
  await ann.command("minesweeper daily");
  await flagAll(world, bob, await bob.command("minesweeper daily"));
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
  await ann.press(await bob.press(await ann.command("minesweeper race"), "Join"), "Start");

  const menu = await ann.command("casino");
  await playToEnd(ann, await ann.press(menu, "Easy"));
  await ann.press(await ann.command("history"), "Replay");
  const rigged = await startRigged(world, ann, ["9D", "KC", "QC", "JC"], ["9C", "9H", "9S", "8C"]);
  await ann.choose(await ann.press(rigged, "9♦"), "9♥");
  await ann.choose(await ann.press(menu, "Play with friends"), "4 players in pairs");
  await ann.press(await ann.press(menu, "How to play"), "Main menu");
  const ended = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await ann.press(await ann.press(ended, "Leave the table"), "Yes, leave");
  await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await ann.choose(await ann.command("admin"), ann);
  await ann.press(await ann.command("settings"), "Delete my data");
  return { riggedId: gameIdOf(rigged) };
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
    return values.map((value) => ({
      customId: select.customId,
      kind: `${nameOf(select.customId)} ${value?.replace(/[^a-z]/g, "")}`,
      run: (user: TestUser) => user.choose(screen, value ?? (select.kind === "role" ? roleId : user), select),
    }));
  });
  return [...presses, ...choices];
}

test.each([
  ["en-US", sentences.en],
  ["fi", sentences.fi],
])("in %s, every control of every screen, pressed at random, gets one valid answer", async (locale, say) => {
  const live = { url: "https://mokki.example/", clientSecret: "secret", serve: () => {} };
  const world = await startWorld({ live, activities: true, channelMessages: true });
  const random = seededRandom(`monkey ${locale}`);
  const cast = ["Ann", "Bob"].map((name) => world.user({ name, permissions: "ManageGuild" }));
  const { riggedId } = await setScenes(world, cast);
  const [ann, bob] = cast.map((user) => user.in({ locale }));
  const commands = [
    ...["start", "resume", "hint", "daily", "coop", "race"].map((name) => `minesweeper ${name}`),
    ...["casino", "leaderboard", "stats", "puzzle", "history", "settings", "help", "admin"],
  ];
  // The newest of each kind, wherever it was seen: a player can press any render that has reached them.
  const known = new Map<string, { deed: Deed; user: TestUser; uses: number }>();
  const used = new Set<string>();
  const learn = (user: TestUser, screen: Shown) => {
    // A rigged match does not follow from its log.
    const deeds = deedsOn(screen, playersRole(world.discord)).filter(
      ({ customId }) => !customId.startsWith(`ks.replay:${riggedId}`),
    );
    for (const deed of shuffled(deeds, random))
      known.set(deed.kind, { uses: 0, ...known.get(deed.kind), deed, user });
  };
  for (const user of [bob, ann]) for (const screen of user.received()) learn(user, screen);
  learn(ann, await ann.command("casino", { level: "hard" }));

  for (let step = 0; step < 500; step++) {
    world.advance(500);
    if (step % 10 === 0) {
      const user = step % 7 === 6 ? bob : ann;
      learn(user, await user.command(commands[(step / 10) % commands.length]));
    }
    // Deleting everything is left for the end, and otherwise what was used least goes first.
    const open = [...known.values()].filter(({ deed }) => step > 480 || deed.kind !== "set.delete");
    const [next] = shuffled(open, random).sort((one, other) => one.uses - other.uses);
    const { deed, user } = next;
    next.uses++;
    used.add(nameOf(deed.customId));
    let answer = await deed.run(user);
    if (answer.modal) {
      used.add(nameOf(answer.modal.form.custom_id));
      const fields = labelsOf(answer.modal.form).map(({ component }) => [
        component.custom_id,
        pick(typings, random).slice(0, 6),
      ]);
      answer = await user.submit(answer, Object.fromEntries(fields));
    }
    expect(deed.kind === "play.activity" ? ["activity"] : ["message", "update"]).toContain(answer.kind);
    expect(answer.text).not.toMatch(/\b(undefined|NaN|null)\b|\[object/);
    expect(answer.text, deed.customId).not.toContain(say.common.problems.notUnderstood);
    learn(user, answer);
  }

  // These take many co-op games, a whole round, a wait, a crowded table, a setting or a long history,
  // so their own tests press them.
  const farOff = [
    "ms.end-idle",
    "ks.table-next-round",
    "ks.turn-hand",
    "ks.review-captures",
    "ks.trail",
    "set.download-more",
  ];
  expect(everyControl.filter((name) => !used.has(name) && !farOff.includes(name))).toEqual([]);
});

test("a forged id or value is answered, and neither changes nor shows another player's game", async () => {
  const world = await startWorld();
  const random = seededRandom("forger");
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const forger = world.user({ guild: "99" });
  const lobby = await ann.command("minesweeper race");
  const screens = [
    (await playToEnd(bob, await bob.command("casino", { level: "easy", private: true }))).at(-2) as Shown,
    await playTurn(ann, await ann.command("casino", { level: "easy", private: true })),
    await bob.press(await ann.command("casino", { opponent: bob }), "Join"),
    await ann.command("casino", { opponent: bob }),
    await flagAll(world, bob, await bob.command("minesweeper daily")),
    await tap(ann, await startDrawn(world, ann, ".*.*.", { private: true }), "A1"),
    await ann.command("minesweeper daily"),
    await ann.command("minesweeper coop"),
    await ann.press(await bob.press(lobby, "Join"), "Start"),
  ];
  const saved = () => Promise.all(screens.map(world.row));
  const before = await saved();
  const tails = [
    "",
    ":1",
    ":2",
    ":2:open:2",
    ":2:flag:1",
    ":flag",
    ":true",
    ":left:0:false",
    ":2:AS",
    ":2:AS:0",
    ":2:AS:0:0",
    ":seats",
    ":usual:null",
    ":2:easy:usual:null",
    ":2:5:5:4:random:classic:anywhere:0:usual:null",
  ];
  const noise = () =>
    String.fromCodePoint(...Array.from({ length: 1 + random.below(8) }, () => 32 + random.below(600)));
  const fieldsOf = new Map(
    [...Object.values(minesweeperControls), ...Object.values(casinoControls)].map(({ name, fields }) => [
      name,
      Object.values(fields),
    ]),
  );
  const fits = (name: string, tail: string) => {
    const [fields, count] = [fieldsOf.get(name) ?? [], tail.split(":").length];
    return count <= fields.length && fields.slice(count).every((field) => field.safeParse(undefined).success);
  };
  const base = await forger.command("help");

  for (const name of everyControl.filter((control) => fieldsOf.has(control))) {
    for (const game of screens.filter((shown) => shown.buttons[0].customId.startsWith(name.slice(0, 2)))) {
      for (const tail of [...tails.filter((some) => fits(name, some)), `:${noise()}`]) {
        const answer = await forger.forge.choose(base, `${name}:${gameIdOf(game)}${tail}`, [
          pick(["hint", "give-up", "type", "2", "go-3", noise()], random),
        ]);
        expect(answer, name + tail).toMatchObject({
          kind: "message",
          private: true,
          pictures: [],
          files: [],
          buttons: [],
        });
        expect(answer.text).not.toMatch(/[♠♥♦♣]|```|Ann|Bob/);
      }
    }
  }
  expect(await saved()).toEqual(before);
});

test("a player's own ids and values, mangled, never cause an error", async () => {
  const world = await startWorld();
  const random = seededRandom("mangler");
  const ann = world.user({ permissions: "ManageGuild" });
  const parts = [
    "",
    "0",
    "-1",
    "899",
    "9999999999999999",
    "1e3",
    "NaN",
    "true",
    "null",
    "AS",
    "open",
    "hint",
    "go--5",
    "go-99999",
    "__proto__",
    "💣",
  ];
  const screens: Shown[] = [];
  for (let step = 0; step < 600; step++) {
    if (step % 100 === 0) {
      for (const name of [
        "minesweeper start",
        "minesweeper coop",
        "casino",
        "leaderboard",
        "settings",
        "help",
        "admin",
      ])
        screens.push(await ann.command(name));
      screens.push(await ann.command("casino", { level: "easy" }));
    }
    const screen = pick(screens.slice(-20), random);
    const fields = pick([...screen.buttons, ...screen.selects], random).customId.split(":");
    const place = random.below(fields.length + 1);
    if (place < fields.length) fields[place] = place === 0 ? pick(everyControl, random) : pick(parts, random);
    const id = fields.join(":").slice(0, 100);
    const answer = await (random.below(2)
      ? ann.forge.choose(screen, id, [pick(parts, random)])
      : ann.forge.press(screen, id));
    expect(["message", "update", "modal"], id).toContain(answer.kind);
    expect(world.errors, id).toEqual([]);
    if (answer.buttons.length > 0) screens.push(answer);
  }
});
