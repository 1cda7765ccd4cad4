import { reviewControls } from "../../src/commands/kasino/review/controls.ts";
import { hourMs } from "../../src/games/days.ts";
import { copyGame } from "../../test/support/copies.ts";
import { type Shown, type TestUser, until } from "../../test/support/discord.ts";
import { visit } from "../../test/support/guests.ts";
import { handOf, has, playTurn, startRigged } from "../../test/support/kasino.ts";
import { winSolo } from "../../test/support/minesweeper.ts";
import { gameIdOf, type World } from "../../test/support/open-world.ts";
import { tourKasinoCoach } from "../../test/support/tour.ts";

// A way to each control that a random walk does not reach: see `farOff`.

type Tour = (world: World, ann: TestUser, bob: TestUser) => Promise<void>;

/** Waits for a message with a control, such as a mention. */
function messageWith(user: TestUser, control: string): Promise<Shown> {
  return until(() =>
    user.received().findLast(({ buttons }) => buttons.some(({ customId }) => customId.startsWith(control))),
  );
}

/** The time of a refusal would say nothing about the control. */
function expectText({ text }: Shown, words: string): void {
  if (!text.includes(words)) throw new Error(`Expected "${words}" in: ${text}`);
}

/** Bob accepts Ann's challenge so late that the match waits for her. */
export async function acceptLate(world: World, ann: TestUser, bob: TestUser): Promise<Shown> {
  const challenge = await ann.command("casino", { opponent: bob });
  await world.jump(hourMs);
  return bob.press(challenge, "Join");
}

const tooManyTeams: Tour = async (_, ann) => {
  let answer = await ann.command("minesweeper coop");
  while (!answer.private) answer = await ann.command("minesweeper coop");
  expectText(await ann.press(answer, "End the quietest game"), "That game is over");
};

const raceWithGuest: Tour = async (world, ann, bob) => {
  const lobby = await ann.command("minesweeper race");
  const offer = await ann.press(lobby, "Invite a guest");
  const guest = await visit(offer.buttons.find(({ url }) => url)?.url ?? "", "Guest");
  const listed = await world.discord.changed(offer, ({ selects }) => selects.length > 0);
  const removed = await ann.choose(listed, "Guest (guest)");
  guest.socket.close();
  await ann.press(await ann.press(removed, "Withdraw the link"), "Make a new link");
  await ann.press(await bob.press(lobby, "Join"), "Start");
  await world.jump(60_000);
  await world.app.sweep();
  gameIdOf(await bob.press(await messageWith(bob, "ms.racing"), "My board"));
};

const matchCalledOff: Tour = async (world, ann, bob) => {
  const table = await acceptLate(world, ann, bob);
  await world.app.sweep();
  await bob.press(await messageWith(bob, "ks.turn-hand"), "My hand");
  const question = await bob.press(table, /^Call/);
  expectText(await bob.press(question, /^Yes/), "called off");
};

const playsInRound = 48;

const ratedMatch: Tour = async (world, ann, bob) => {
  const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  const first = (await world.state(table)).match.round.leader;
  for (let turn = first; turn < first + playsInRound; turn++) {
    const player = turn % 2 ? bob : ann;
    const answer = await player.press(table, "My hand");
    await playTurn(player, await until(() => world.discord.followUps(answer)[0]));
  }
  const sheet = await world.discord.changed(table, (latest) => has(latest, "Next round"));
  const next = await ann.press(sheet, "Next round");
  await ann.press(await ann.press(next, "Leave the table"), "Yes, leave");
  const list = await bob.command("leaderboard", { game: "casino", ranking: "rating" });
  const rows = list.selects.find(({ customId }) => customId.startsWith("ranks-replay"));
  expectText(await bob.press(await bob.choose(list, `${rows?.options[0]?.value}`, rows), /Next/), "🎞️");
};

/** No seeded match has a reviewed move with the five captures that bring the menu, so its choice is made up. */
const reviewedCapture: Tour = async (_, ann) => {
  await tourKasinoCoach(ann);
  const retry = await messageWith(ann, reviewControls.card.name);
  const menu = `${handOf(retry)[0]?.customId}`.replace(
    reviewControls.card.name,
    reviewControls.moreCaptures.name,
  );
  const verdict = await ann.forge.choose(retry, menu, ["0"]);
  if (verdict.id !== retry.id) throw new Error(`The play was refused: ${verdict.text}`);
};

const onePressTrail: Tour = async (world, _, bob) => {
  const table = await bob.command("casino", { level: "easy" });
  const result = await bob.press(await bob.choose(table, "Give up"), "Yes, give up");
  await bob.press(result, "Turn on one-press capture");
  const rigged = await startRigged(world, bob, ["KD", "9H", "3C"], ["KC", "5D", "4H"]);
  expectText(await bob.choose(rigged, "Trail K♦"), "You laid K♦");
};

const longHistory: Tour = async (world, ann) => {
  await copyGame(world.db, gameIdOf(await winSolo(world, ann)), { count: 150, apartMs: 1000 });
  const limited = ann.in({ uploadLimit: 4000 });
  await limited.press(await limited.command("settings"), "Download my data");
  expectText(await limited.press(await messageWith(limited, "set.download-more"), "Next parts"), "Part 6");
  await world.app.dispatcher.idle();
};

const privateStats: Tour = async (world, ann) => {
  await winSolo(world, ann);
  await ann.press(await ann.command("admin"), "Make private by default");
  expectText(await ann.press(await ann.command("stats"), "Share"), ann.name);
};

export const rareTours: readonly Tour[] = [
  tooManyTeams,
  raceWithGuest,
  matchCalledOff,
  ratedMatch,
  reviewedCapture,
  onePressTrail,
  longHistory,
  privateStats,
];
