import {
  InteractionResponseType as Callback,
  ComponentType,
  MessageFlags,
  type RawFile,
  Routes,
} from "discord.js";
import { describe, expect, test } from "vitest";
import { answer, button, field, gallery, modal, png, row, screen, select, setUp, text, V2 } from "./bot.ts";

const times = <Item>(count: number, make: (name: string) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));

const grid = times(5, (y) => row(...times(5, (x) => button(y + x))));
const container = (...components: object[]): object => ({ type: ComponentType.Container, components });
const emojiButton = (name: string): object => screen(row(button("a", { label: undefined, emoji: { name } })));
const labelled = (component: object): object => ({ type: ComponentType.Label, label: "Label", component });

type Case = [name: string, body: object, reason: string, files?: RawFile[]];

async function expectRefusal(type: Callback, [, body, reason, files]: Case): Promise<void> {
  const { discord, pending } = await setUp();
  await expect(answer(await pending(), body, type, files)).rejects.toMatchObject({
    status: 400,
    code: 50035,
  });
  expect(discord.violations).toMatchObject([{ code: 50035, reason: expect.stringContaining(reason) }]);
}

describe("a message is refused with", () => {
  test.each<Case>([
    ["41 components, counting nested ones", screen(container(...grid, ...times(10, text))), "41 components"],
    [
      "4,001 characters over its texts",
      screen(text("a".repeat(2000)), text("b".repeat(2001))),
      "4001 characters",
    ],
    ["a blank text", screen(text(" ")), "blank"],
    ["content beside the V2 flag", { ...screen(text("a")), content: "b" }, "no content or embeds"],
    ["embeds beside the V2 flag", { ...screen(text("a")), embeds: [{ title: "b" }] }, "no content or embeds"],
    ["a V2 component without the flag", { components: [text("a")] }, "Without the V2 flag"],
    ["six rows without the flag", { components: times(6, (id) => row(button(id))) }, "Without the V2 flag"],
    ["a container in a container", screen(container(container(text("a")))), "components.0.components.0"],
    ["a button outside a row", screen(button("a")), "components.0.type"],
    ["an empty row", screen(row()), ">=1"],
    ["six buttons in a row", screen(row(...times(6, button))), "<=5"],
    ["a select beside a button", screen(row(select(["a"]), button("b"))), "row of its own"],
    ["a button with no label or emoji", screen(row(button("a", { label: undefined }))), "label or an emoji"],
    ["a label of 81 characters", screen(row(button("a", { label: "a".repeat(81) }))), "<=80"],
    ["an empty custom id", screen(row(button("", { label: "a" }))), "custom_id"],
    ["a custom id of 101 characters", screen(row(button("a".repeat(101), { label: "a" }))), "<=100"],
    [
      "a link button with a custom id",
      screen(row(button("a", { style: 5, url: "https://example.com" }))),
      "link",
    ],
    [
      "a custom id repeated on a disabled button",
      screen(row(button("a"), button("a", { disabled: true }))),
      "twice",
    ],
    ["a repeated component id", screen(row(button("a", { id: 7 }), button("b", { id: 7 }))), "twice"],
    ["a suit without its emoji selector", emojiButton("♠"), "Invalid emoji"],
    ["a playing card as an emoji", emojiButton("🂡"), "Invalid emoji"],
    ["a select with no options", screen(row(select([]))), ">=1"],
    ["a select with 26 options", screen(row(select(times(26, String)))), "<=25"],
    ["a repeated option value", screen(row(select(["a", "a"]))), "same value"],
    ["an option of 101 characters", screen(row(select(["a".repeat(101)]))), "<=100"],
    ["max_values above the number of options", screen(row(select(["a"], { max_values: 2 }))), "max_values"],
    ["an upload that nothing names", screen(text("a")), "No component names", [png("a.png")]],
    ["a name with no upload", screen(gallery("a.png")), "was not uploaded"],
    ["an empty alt text", screen(gallery("a.png", "")), "description", [png("a.png")]],
    ["an alt text of 1,025 characters", screen(gallery("a.png", "a".repeat(1025))), "<=1024", [png("a.png")]],
    [
      "users both parsed and listed",
      { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
      "both",
    ],
  ])("%s", (...each) => expectRefusal(Callback.ChannelMessageWithSource, each));

  test("nothing in it", async () => {
    const { pending } = await setUp();
    await expect(answer(await pending(), screen())).rejects.toMatchObject({ code: 50006 });
  });

  test("more than 10 MiB of uploads", async () => {
    const { pending } = await setUp();
    const files = [{ name: "a.png", data: Buffer.alloc(10 * 2 ** 20) }];
    const sent = answer(await pending(), screen(gallery("a.png")), undefined, files);
    await expect(sent).rejects.toMatchObject({ status: 413, code: 40005 });
  });

  test("an upload where the app may not attach files", async () => {
    const { ann, pending } = await setUp();
    const it = await pending(ann.in({ noUploads: true }));
    expect(it.appPermissions.has("AttachFiles")).toBe(false);
    await expect(answer(it, screen(gallery("a.png")), undefined, [png("a.png")])).rejects.toMatchObject({
      code: 50013,
    });
  });
});

describe("an edit is refused that", () => {
  test.each([
    ["removes the V2 flag", { flags: 0, components: [], content: "a" }, "cannot be removed"],
    ["gives a V2 message content", { content: "a" }, "no content"],
    ["names a picture without uploading it again", screen(gallery("a.png")), "was not uploaded"],
  ])("%s", async (_name, body, reason) => {
    const { client, pending } = await setUp();
    const it = await pending();
    await answer(it, screen(gallery("a.png")), undefined, [png("a.png")]);
    await expect(
      client.rest.patch(Routes.webhookMessage(it.applicationId, it.token), { body }),
    ).rejects.toThrow(reason);
  });
});

describe("a modal is refused with", () => {
  test.each<Case>([
    ["a title of 46 characters", { ...modal(field("a")), title: "a".repeat(46) }, "<=45"],
    ["no parts", modal(), ">=1"],
    ["six parts", modal(...times(6, field)), "<=5"],
    ["a label of 46 characters", modal(field("a".repeat(46))), "<=45"],
    [
      "a part that is no Label",
      modal(row({ type: ComponentType.TextInput, style: 1, custom_id: "a" })),
      "type",
    ],
    ["a button in a Label", modal(labelled(button("a"))), "component.type"],
    ["a repeated custom id", modal(field("a"), field("a")), "twice"],
    ["a value longer than its input allows", modal(field("a", { value: "abc", max_length: 2 })), "outside"],
    ["a disabled select", modal(labelled(select(["a"], { disabled: true }))), "disabled"],
    ["a required select that may be empty", modal(labelled(select(["a"], { min_values: 0 }))), "required"],
  ])("%s", (...each) => expectRefusal(Callback.Modal, each));
});

describe("a message is taken, but reported, with", () => {
  test.each<Case>([
    ["more emoji than clients show", screen(text("🟦".repeat(201))), "201 emoji"],
    ["regional-indicator letters side by side", screen(text("🇦🇧🇨🇩")), "merge into flags"],
    ["a picture wider than 11:7", screen(gallery("a.png")), "111×70", [png("a.png", 111, 70)]],
  ])("%s", async (_name, body, reason, files) => {
    const { discord, ann, pending } = await setUp();
    await answer(await pending(), body, undefined, files);
    expect(ann.sees()).toHaveLength(1);
    expect(discord.violations).toMatchObject([{ code: null, reason: expect.stringContaining(reason) }]);
  });

  test("a private follow-up that fills a public placeholder", async () => {
    const { discord, client, pending } = await setUp();
    const it = await pending();
    await answer(it, {}, Callback.DeferredChannelMessageWithSource);
    const body = { content: "Secret", flags: MessageFlags.Ephemeral };
    await client.rest.post(Routes.webhook(it.applicationId, it.token), { body });
    expect(discord.user().sees()).toMatchObject([{ text: "Secret" }]);
    expect(discord.violations).toMatchObject([{ reason: expect.stringContaining("cannot make") }]);
  });
});

describe("a message passes with", () => {
  test.each<[string, object, RawFile[]?]>([
    ["exactly 40 components", screen(container(...grid, ...times(9, text)))],
    ["exactly 4,000 characters", screen(text("a".repeat(2000)), text("b".repeat(2000)))],
    ["a suit with its emoji selector", emojiButton("♠️")],
    [
      "200 emoji, and any number in a code block",
      screen(text(`${"🟦".repeat(200)}\`\`\`${"🟦".repeat(9)}\`\`\``)),
    ],
    ["a picture of exactly 11:7", { flags: V2, components: [gallery("a.png")] }, [png("a.png", 110, 70)]],
    ["content, embeds and rows", { content: "a", embeds: [{ title: "b" }], components: grid }],
  ])("%s", async (_name, body, files = undefined) => {
    const { discord, pending } = await setUp();
    await answer(await pending(), body, undefined, files);
    expect(discord.violations).toEqual([]);
  });
});
