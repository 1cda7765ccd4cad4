import {
  InteractionResponseType as Callback,
  ComponentType,
  type Interaction,
  MessageFlags,
  type RawFile,
} from "discord.js";
import type { Locator } from "playwright-core";
import { afterAll, assert, beforeEach, expect, onTestFinished, test } from "vitest";
import { startPlayground } from "../../src/playground/index.ts";
import { boardEmoji } from "../../src/render/minesweeper/emoji.ts";
import {
  answer,
  button,
  field,
  logIn,
  modal,
  register,
  row,
  screen,
  select,
  text,
  V2,
} from "../playground/bot.ts";
import { openPhone, type Phone } from "./support.ts";

const finnish = (name: string): object => ({ name_localizations: { fi: name } });

const gameCommand = {
  name: "game",
  description: "Games",
  ...finnish("peli"),
  options: [
    {
      type: 1,
      name: "start",
      description: "Start a game",
      ...finnish("aloita"),
      options: [
        {
          type: 3,
          name: "size",
          description: "Size",
          ...finnish("koko"),
          choices: [{ name: "Big", value: "large", ...finnish("Iso") }],
        },
        { type: 4, name: "mines", description: "Mines", max_value: 9 },
        { type: 5, name: "private", description: "Private" },
        { type: 6, name: "opponent", description: "Opponent" },
      ],
    },
    {
      type: 1,
      name: "move",
      description: "Move",
      options: [{ type: 3, name: "moves", description: "Moves", required: true }],
    },
  ],
};

let phone: Phone;
let respond: (interaction: Interaction) => Promise<unknown>;

/** Says back what the bot received. */
function echo(it: Interaction): Promise<unknown> {
  assert(it.isRepliable());
  const words: unknown[] = [];
  if (it.isChatInputCommand())
    words.push(
      ...(it.options.data[0]?.options ?? []).map(
        (each) => `${each.name}=${each.user?.displayName ?? each.value}`,
      ),
    );
  if (it.isButton()) words.push(it.customId);
  if (it.isStringSelectMenu()) words.push(...it.values);
  if (it.isUserSelectMenu()) words.push(it.users.first()?.displayName);
  if (it.isModalSubmit())
    words.push(it.fields.getTextInputValue("name"), it.fields.getStringSelectValues("select"));
  return it.reply([it.user.displayName, it.locale, it.guildId ? "server" : "dm", ...words].join(" "));
}

async function show(message: object, files?: RawFile[]): Promise<Locator> {
  respond = (it) => answer(it, message, Callback.ChannelMessageWithSource, files);
  const shown = await phone.command("/game start");
  respond = echo;
  return shown;
}

async function newestText(): Promise<string> {
  return (await phone.newest()).locator(".markdown").innerText();
}

/** From the end of a message to the end of the chat's visible part. */
async function gapBelow(message: Locator): Promise<number> {
  const [chat, box] = [await phone.page.locator("main").boundingBox(), await message.boundingBox()];
  assert(chat && box);
  return chat.y + chat.height - box.y - box.height;
}

beforeEach(async () => {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(playground.close);
  const client = await logIn(playground);
  await register(client, [
    gameCommand,
    { name: "admin", description: "Admin", default_member_permissions: "32" },
    // The playground has Activities on, so its Entry Point command must be kept.
    { type: 4, name: "launch", description: "Launch", handler: 2 },
  ]);
  respond = echo;
  client.on("interactionCreate", (it) => respond(it));
  if (phone) await phone.open(playground.url);
  else phone = await openPhone(playground.url);
  // Leaves before the playground closes, so that the page does not try to reconnect.
  onTestFinished(async () => void (await phone.page.goto("about:blank")));
});

afterAll(() => phone.close());

test("the page says that it is not Discord, and its hint runs a command", async () => {
  expect(await phone.page.locator("header").innerText()).toContain("This is not Discord");
  await phone.press(phone.page.getByRole("button", { name: "/game start" }));
  expect(await newestText()).toBe("Aino en-US server");
});

test.each([
  [
    "/game start size:large mines: 3 private:true opponent:@Eero",
    "size=large mines=3 private=true opponent=Eero",
  ],
  ["/peli aloita koko:iso", "size=large"],
  ["/game move moves:a1 f b2 x:y", "moves=a1 f b2 x:y"],
  ["/game move a1 b2", "moves=a1 b2"],
])("the command box reads %s", async (line, options) => {
  await phone.command(line);
  expect(await newestText()).toBe(`Aino en-US server ${options}`);
});

test("the command box names what is wrong with a line", async () => {
  await expect(phone.command("/nothing")).rejects.toThrow("no such command");
  await expect(phone.command("/game start lives:3")).rejects.toThrow(
    "Not an option of this command: lives:3",
  );
  await expect(phone.command("/game start size:huge")).rejects.toThrow("Not a valid value: size:huge");
  await expect(phone.command("/game start mines:10")).rejects.toThrow("to 9");
});

test("a command can be put together by taps alone, in Finnish", async () => {
  await phone.switchLanguage("fi");
  await phone.page.getByRole("button", { name: "Komennot" }).tap();
  for (const name of ["/peli aloita", "koko", "Iso", "opponent", "@Otso"]) {
    await phone.page.getByRole("listbox").getByRole("option", { name }).tap();
  }
  await phone.press(phone.page.getByRole("button", { name: "Lähetä" }));
  expect(await newestText()).toBe("Aino fi server size=large opponent=Otso");
});

test("Tab and the arrow keys complete a command", async () => {
  await phone.commandBox.fill("/game st");
  for (const key of ["Tab", "ArrowDown", "Enter", "Tab"]) await phone.commandBox.press(key);
  expect(await phone.commandBox.inputValue()).toBe("/game start size:large ");
});

test("five emoji buttons line up in one row of a container, and each can be pressed", async () => {
  const cells = ["🟦", "1️⃣", "🚩", "💣", "⬜"].map((name, index) =>
    button(`cell${index}`, { label: undefined, emoji: { name } }),
  );
  const board = await show(screen({ type: ComponentType.Container, components: [row(...cells)] }));
  const boxes = await Promise.all(cells.map((_cell, index) => phone.buttonAt(0, index, board).boundingBox()));
  expect(new Set(boxes.map((box) => `${box?.y} ${box?.width}`)).size).toBe(1);
  await phone.press("🚩");
  expect(await newestText()).toContain("cell2");
});

test("single, multiple and user selects send their picks", async () => {
  const menu = await show(
    screen(
      row(select(["a", "b"])),
      row(select(["x", "y", "z"], { custom_id: "many", max_values: 2 })),
      row({ type: ComponentType.UserSelect, custom_id: "who" }),
    ),
  );
  for (const [labels, sent] of [
    [["B"], "b"],
    [["X", "Z"], "x z"],
    [["Liisa"], "Liisa"],
  ] as const) {
    await phone.choose([...labels], menu);
    expect(await newestText()).toBe(`Aino en-US server ${sent}`);
  }
});

test("a modal sends its text and its pick, and then closes", async () => {
  await show(screen(row(button("Type"))));
  const form = modal(field("name"), {
    type: ComponentType.Label,
    label: "Size",
    component: select(["s", "m"]),
  });
  respond = (it) => (it.isButton() ? answer(it, form, Callback.Modal) : echo(it));
  await phone.press("Type");
  await phone.choose("M", phone.page.getByRole("dialog"));
  await phone.submit({ NAME: "Tonttu" });
  expect(await newestText()).toBe("Aino en-US server Tonttu m");
  expect(await phone.page.getByRole("dialog").count()).toBe(0);
});

test("a private message shows to its user alone, who can dismiss it", async () => {
  const secret = await show({ flags: V2 | MessageFlags.Ephemeral, components: [text("Secret")] });
  await phone.switchUser("Eero");
  expect(await secret.count()).toBe(0);
  await phone.switchUser("Aino");
  await phone.press(secret.getByRole("button", { name: "Dismiss message" }));
  expect(await secret.count()).toBe(0);
});

test("the switches change who acts and where, and what they are offered", async () => {
  await phone.command("/admin");
  await phone.switchUser("Eero");
  await expect(phone.command("/admin")).rejects.toThrow("no such command");
  await phone.commandBox.clear();
  await phone.switchPlace("dm");
  await phone.command("/game start");
  expect(await phone.page.locator("article .markdown").allInnerTexts()).toEqual(["Eero en-US dm"]);
});

test("a reload keeps the user, the place and the language", async () => {
  await phone.switchUser("Liisa");
  await phone.switchPlace("dm");
  await phone.switchLanguage("fi");
  await phone.open(phone.page.url());
  await phone.command("/game start");
  expect(await newestText()).toBe("Liisa fi dm");
});

test("someone else's messages leave the board where it is, and a button leads down to them", async () => {
  const tall = (line: string): object => screen(text(`${line}\n`.repeat(30)), row(button("Go")));
  const board = await show(tall("Mine"));
  const other = await openPhone(phone.page.url());
  onTestFinished(() => other.close());
  await other.switchUser("Eero");
  respond = async (it) => {
    assert(it.isRepliable());
    await it.deferReply();
    await phone.page.getByText("is thinking").waitFor();
    await it.editReply("Theirs\n".repeat(30));
  };
  await other.command("/game start");
  await phone.page.getByText("Theirs").waitFor();
  expect(await gapBelow(board)).toBeCloseTo(0, -1);

  respond = (it) => answer(it, tall("Mine\nlonger"), Callback.UpdateMessage);
  await phone.press("Go", board);
  expect(await gapBelow(board)).toBeCloseTo(0, -1);

  const wayDown = phone.page.getByRole("button", { name: "New messages" });
  await wayDown.click();
  await wayDown.waitFor({ state: "detached" });
  expect(await gapBelow(await phone.newest())).toBeCloseTo(0, -1);
});

test("an answer to one's own press is scrolled into view", async () => {
  const board = await show(screen(row(button("Go"))));
  await show(screen(text("Tall\n".repeat(60))));
  await phone.press("Go", board);
  expect(await newestText()).toContain("Go");
  expect(await gapBelow(await phone.newest())).toBeCloseTo(0, -1);
  expect(await phone.page.getByRole("button", { name: "New messages" }).count()).toBe(0);
});

test("the widest emoji board does not wrap on a narrow phone", async () => {
  const marks = { window: { column: 0, row: 5, width: 5, height: 5 } };
  const gridOf = (width: number, height: number): string | null =>
    boardEmoji({ width, height, mines: 1, faces: "#".repeat(width * height) }, marks);
  const size = phone.page.viewportSize();
  assert(size);
  onTestFinished(() => phone.page.setViewportSize(size));
  await phone.page.setViewportSize({ ...size, width: 360 });
  for (const rows of [5, 10]) {
    const grids = Array.from({ length: 30 }, (_, less) => gridOf(30 - less, rows));
    const widest = await show(screen(text(`${grids.find((grid) => grid !== null)}`)));
    const narrow = await show(screen(text(`${gridOf(5, rows)}`)));
    expect((await widest.boundingBox())?.height).toBeCloseTo((await narrow.boundingBox())?.height ?? 0, 0);
  }
});

test("markdown is shown as Discord shows it, and HTML stays text", async () => {
  const lines = [
    "## Title",
    "-# Small",
    "**bold *both*** `code` [link](https://example.com)",
    "> Quote",
    "- One",
    "- Two",
  ];
  const hostile = "\\_a\\_ snake_case_name <img src=x> [x](javascript:alert(1))";
  const shown = await show(
    screen(text([...lines, "```\n# . 1\n```", "<@1220000000000000020>"].join("\n")), text(hostile)),
  );
  const expected = {
    h2: ["Title"],
    small: ["Small"],
    "strong em": ["both"],
    code: ["code"],
    a: ["link"],
    blockquote: ["Quote\n"],
    li: ["One", "Two"],
    pre: ["# . 1"],
    ".mention": ["@Eero"],
  };
  for (const [selector, texts] of Object.entries(expected)) {
    expect(await shown.locator(`.markdown ${selector}`).allTextContents(), selector).toEqual(texts);
  }
  expect(await shown.locator(".markdown").last().innerText()).toBe(hostile.replaceAll("\\", ""));
});

test("a relative timestamp ticks", async () => {
  const shown = await show(screen(text(`<t:${Math.floor(Date.now() / 1000) - 5}:R>`)));
  const time = shown.locator(".markdown time");
  const first = await time.innerText();
  expect(first).toMatch(/^\d+ seconds ago$/);
  await expect.poll(() => time.innerText(), { timeout: 30_000 }).not.toBe(first);
});

test("a picture loads with its alt text, and a file downloads", async () => {
  const picture = await phone.screenshot(await show(screen(text("Tall\n".repeat(12)))));
  const items = [{ media: { url: "attachment://board.png" }, description: "The board" }];
  const shown = await show(
    screen(
      { type: ComponentType.MediaGallery, items },
      { type: ComponentType.File, file: { url: "attachment://data.json" } },
    ),
    [
      { name: "board.png", data: picture },
      { name: "data.json", data: "{}" },
    ],
  );
  await phone.screenshot(shown);
  expect(await shown.getByAltText("The board").evaluate((image) => Reflect.get(image, "naturalWidth"))).toBe(
    780,
  );
  const [download] = await Promise.all([
    phone.page.waitForEvent("download"),
    shown.getByText("data.json").click(),
  ]);
  expect(download.suggestedFilename()).toBe("data.json");
});

test("a deferred reply shows as thinking until its edit", async () => {
  respond = async (it) => {
    assert(it.isRepliable());
    await it.deferReply();
    await phone.page.getByText("is thinking").waitFor();
    await it.editReply("Thought");
  };
  await phone.command("/game start");
  expect(await newestText()).toBe("Thought");
});

test("a refused answer is shown loudly, and the press then fails", async () => {
  await show(screen(row(button("Go"))));
  respond = (it) => answer(it, screen(row(button("same"), button("same")))).catch(() => undefined);
  await expect(phone.press("Go")).rejects.toThrow(/50035 .*"same" is used twice.*This interaction failed/s);
});
