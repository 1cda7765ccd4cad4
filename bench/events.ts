import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../src/playground/discord/client.ts";
import type { Message } from "../src/playground/discord/messages.ts";
import { flatten, textsOf } from "../src/playground/discord/rules/components.ts";
import { secretOf } from "../test/support/live/links.ts";
import { PageSocket } from "../test/support/live/socket.ts";
import { notMeasured, percentile, target } from "./figures.ts";
import { type LiveArena, withLiveBoard } from "./live/board.ts";
import { flagger } from "./live/moves.ts";
import { buttonsOf } from "./load/seat.ts";
import { sized } from "./size.ts";

const crowd = sized(200, 4);
/** Over this long, the crowd's games end one by one. */
const roundMs = sized(12_000, 300);
const place = { guildId: "1300000000000000000", channelId: "1400000000000001999" };

/** An event in its first round, with half of its players in chat and half on pages. */
async function gather({ discord, url }: LiveArena) {
  const clients = Array.from({ length: crowd }, (_, seat) => {
    const user = { id: String(1600000000000000000n + BigInt(seat)), name: `player${seat}` };
    return discord.clientOf({ user, place, locale: "en-US" });
  });
  /** What the user is shown, after any deferral. */
  async function shownTo(client: Client, answering: ReturnType<Client["command"]>): Promise<Message> {
    const answer = await answering;
    if (answer.kind === "message" || answer.kind === "update") return answer.message;
    for (const until = performance.now() + 10_000; performance.now() < until; await sleep(20)) {
      const shown = client.visibleMessages().findLast(({ privateTo, thinking }) => privateTo && !thinking);
      if (shown) return shown;
    }
    throw new Error("A press got no answer");
  }
  const [opener] = clients as [Client];
  const { id: messageId } = await shownTo(opener, opener.command("event", { rounds: 1 }));
  function press(client: Client, control: string): Promise<Message> {
    const message = discord.messages.get(messageId) as Message;
    const id = buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(control))?.custom_id;
    return shownTo(client, client.press(message, `${id}`));
  }
  const pages: PageSocket[] = [];
  for (const [seat, client] of clients.entries()) {
    await press(client, "event.presence");
    if (seat % 2 === 0) continue;
    const { components } = await shownTo(client, client.command("play"));
    const link = flatten(components).flatMap((part) => ("url" in part && part.url) || [])[0];
    pages.push(await new PageSocket(url).signIn({ link: secretOf(`${link}`) }));
  }
  await press(opener, "event.start");
  return { messageId, press, pages, inChat: clients.filter((_, seat) => seat % 2 === 0) };
}

/** A player of another game, who clicks ten times a second for as long as `work` takes. */
async function waitsBeside(move: () => Promise<unknown>, work: Promise<unknown>): Promise<number[]> {
  let isDone = false;
  const stop = (): boolean => (isDone = true);
  work.then(stop, stop);
  const waits: number[] = [];
  do {
    const start = performance.now();
    await move();
    waits.push(performance.now() - start);
    await sleep(100);
  } while (!isDone);
  await work;
  return waits;
}

async function measure(arena: LiveArena): Promise<boolean[]> {
  const move = flagger(await arena.newPage());
  for (let warmUp = 0; warmUp < sized(1000, 1); warmUp++) await move();
  const calm = await waitsBeside(move, sleep(sized(5000, 100)));
  const { messageId, press, pages, inChat } = await gather(arena);
  const id = pages[0]?.welcome.destination.id;
  const edits: number[] = [];
  arena.discord.world.events.on(
    "message",
    (message) => message.id === messageId && edits.push(performance.now()),
  );

  const dealtMs: number[] = [];
  const start = performance.now();
  const dealt = (): Promise<void> => {
    const order = dealtMs.push(performance.now() - start);
    return sleep(sized(3000, 0) + (order * roundMs) / crowd);
  };
  async function playInChat(client: Client): Promise<void> {
    const board = await press(client, "event.play");
    if (!buttonsOf(board).some(({ custom_id }) => custom_id.startsWith("ms.")))
      throw new Error("No board came");
    await dealt();
    await client.command("minesweeper move", { moves: "a1 a9 i1 i9 e5 c3 g7 c7 g3", game: "event" });
  }
  let isOver = false;
  async function playOnPage(page: PageSocket): Promise<void> {
    await page.ask("common/open", await page.ask("event/play", { id }));
    await dealt();
    await page.ask("minesweeper/giveUp", { id: page.shown.id, seen: 0 });
    void followStandings(page).catch(() => null);
  }
  async function followStandings(page: PageSocket): Promise<void> {
    while (!isOver) {
      const { refreshMs } = await page.ask("event/read", { id });
      page.received.length = 0;
      await sleep(refreshMs);
    }
  }
  const round = Promise.all([...inChat.map(playInChat), ...pages.map(playOnPage)]);
  const beside = await waitsBeside(move, round);
  await sleep(3500);
  isOver = true;

  const text = textsOf((arena.discord.messages.get(messageId) as Message).components).join("\n");
  if (!text.includes("point")) return [notMeasured("The standings were never shown")];
  const slowest = Math.max(...dealtMs);
  const gap = Math.min(...edits.slice(1).map((at, before) => at - Number(edits[before])));
  const [usual, during] = [percentile(calm, 0.5), percentile(beside, 0.5)];
  console.log(
    `Another player's median wait: ${usual.toFixed(2)} ms in peace, ${during.toFixed(2)} ms in the round`,
  );
  return [
    target(`${crowd} players had their boards in ${slowest.toFixed(0)} ms (at most 3000)`, slowest <= 3000),
    target(`${edits.length} edits of the standings, at least ${gap.toFixed(0)} ms apart (2000)`, gap >= 2000),
    target(`${(during / usual).toFixed(2)}× another player's median wait (at most 2×)`, during / usual <= 2),
  ];
}

export async function run(): Promise<boolean> {
  return (await withLiveBoard(measure)).every(Boolean);
}
