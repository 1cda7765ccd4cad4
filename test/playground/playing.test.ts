import { InteractionResponseType as Callback, ComponentType, MessageFlags, Routes } from "discord.js";
import { assert, describe, expect, test } from "vitest";
import type { Answer } from "../support/discord.ts";
import {
  answer,
  button,
  field,
  gallery,
  modal,
  png,
  register,
  row,
  type Scene,
  screen,
  select,
  setUp,
  text,
  V2,
} from "./bot.ts";

function shown({ ann, exchange }: Scene, message: object): Promise<Answer> {
  return exchange(
    () => ann.command("play"),
    (it) => answer(it, message),
  );
}

const startCommand = {
  name: "game",
  description: "Games",
  options: [
    {
      type: 1,
      name: "start",
      description: "Start",
      options: [
        { type: 4, name: "mines", description: "Mines", required: true, min_value: 1, max_value: 9 },
        { type: 3, name: "size", description: "Size", choices: [{ name: "Small", value: "small" }] },
        { type: 6, name: "opponent", description: "Opponent" },
      ],
    },
  ],
};

describe("an unmodified discord.js client", () => {
  test("reads a command's options, user and place", async () => {
    const { discord, client, exchange } = await setUp();
    await register(client, [startCommand]);
    const ann = discord.user({ name: "Ann", locale: "fi", permissions: "ManageGuild" });
    const options = { mines: 3, size: "small", opponent: discord.user({ name: "Bo" }) };
    const reply = await exchange(
      () => ann.command("game start", options),
      (it) => {
        assert(it.isChatInputCommand());
        const read = [
          it.options.getSubcommand(),
          it.options.getInteger("mines"),
          it.options.getUser("opponent")?.displayName,
        ];
        return it.reply(
          [
            ...read,
            it.user.displayName,
            it.locale,
            it.memberPermissions?.has("ManageGuild"),
            it.channelId,
          ].join(),
        );
      },
    );
    expect(reply.text).toBe(`start,3,Bo,Ann,fi,true,${ann.place.channelId}`);
  });

  test("updates a message with a picture, leaving the older render as it was", async () => {
    const scene = await setUp();
    const { discord, ann, exchange } = scene;
    const first = await shown(scene, screen(text("One"), row(button("Next"))));
    const { name, data } = png("board.png");
    const second = await exchange(
      () => ann.press(first, "Next"),
      (it) => {
        assert(it.isButton());
        const items = [{ media: { url: "attachment://board.png" }, description: "A board" }];
        return it.update({
          components: [{ type: ComponentType.MediaGallery, items }],
          files: [{ name, attachment: data }],
        });
      },
    );
    expect(second).toMatchObject({
      kind: "update",
      id: first.id,
      pictures: [{ alt: "A board", bytes: data }],
    });
    expect(discord.latest(first).pictures).toHaveLength(1);
    expect(ann.received().map((it) => it.text)).toEqual(["One", ""]);
    const served = await fetch(second.raw?.attachments[0]?.url ?? "");
    expect(Buffer.from(await served.arrayBuffer())).toEqual(data);
  });

  test("reads a modal's fields, and updates the message that it came from", async () => {
    const scene = await setUp();
    const { ann, exchange } = scene;
    const board = await shown(scene, screen(row(button("Type"))));
    const form = modal(field("moves"), {
      type: ComponentType.Label,
      label: "Size",
      component: select(["s", "m"]),
    });
    const opened = await exchange(
      () => ann.press(board, "Type"),
      (it) => answer(it, form, Callback.Modal),
    );
    const updated = await exchange(
      () => ann.submit(opened, { moves: "a1", Size: ["m"] }),
      (it) => {
        assert(it.isModalSubmit() && it.isFromMessage());
        const read = `${it.fields.getTextInputValue("moves")} ${it.fields.getStringSelectValues("select")}`;
        return answer(it, screen(text(read)), Callback.UpdateMessage);
      },
    );
    expect(updated).toMatchObject({ id: board.id, text: "a1 m" });
  });

  test("reads the picks of both kinds of select", async () => {
    const scene = await setUp();
    const { ann, exchange } = scene;
    const people = { type: ComponentType.UserSelect, custom_id: "who" };
    const menu = await shown(scene, screen(row(select(["a", "b"], { max_values: 2 })), row(people)));
    const letters = await exchange(
      () => ann.choose(menu, ["a", "B"]),
      (it) => {
        assert(it.isStringSelectMenu());
        return it.reply(it.values.join());
      },
    );
    const person = await exchange(
      () => ann.choose(menu, ann),
      (it) => {
        assert(it.isUserSelectMenu());
        return it.reply(`${it.users.first()?.displayName}`);
      },
    );
    expect([letters.text, person.text]).toEqual(["a,b", "Ann"]);
  });

  test("defers a private reply, edits it and follows it up", async () => {
    const { discord, ann, exchange } = await setUp();
    const reply = await exchange(
      () => ann.command("play"),
      async (it) => {
        assert(it.isChatInputCommand());
        await it.deferReply({ flags: MessageFlags.Ephemeral });
        await it.editReply("Done");
        await it.followUp("And more");
      },
    );
    expect(reply).toMatchObject({ kind: "message", deferred: true, private: true, text: "Done" });
    expect(discord.followUps(reply)).toMatchObject([{ text: "And more", private: false }]);
    expect(
      discord
        .user()
        .sees()
        .map((it) => it.text),
    ).toEqual(["And more"]);
  });

  test("defers an update, with or without an edit after it", async () => {
    const scene = await setUp();
    const { ann, exchange } = scene;
    const board = await shown(scene, screen(row(button("Go"))));
    const bare = await exchange(
      () => ann.press(board, "Go"),
      (it) => answer(it, undefined, Callback.DeferredMessageUpdate),
    );
    const edited = await exchange(
      () => ann.press(board, "Go"),
      async (it) => {
        await answer(it, undefined, Callback.DeferredMessageUpdate);
        await it.client.rest.patch(Routes.webhookMessage(it.applicationId, it.token), {
          body: screen(text("Late")),
        });
      },
    );
    expect([bare.kind, edited.kind, edited.text]).toEqual(["acknowledged", "update", "Late"]);
  });
});

test.each([
  ["everyone named, by default", undefined, ["1", "2", "everyone"]],
  ["nobody, when nothing is parsed", { parse: [] }, []],
  ["only the users that are listed", { users: ["1", "3"] }, ["1"]],
])("a message pings %s", async (_name, allowed_mentions, pings) => {
  const reply = await shown(await setUp(), { ...screen(text("<@1> <@&2> @everyone")), allowed_mentions });
  expect(reply.pings).toEqual(pings);
});

test("a test's action rejects when the bot's answer is refused, even if a second try passes", async () => {
  const { ann, exchange } = await setUp();
  const sent = exchange(
    () => ann.command("play"),
    (it) => answer(it, screen(gallery("lost.png"))).catch(() => answer(it, { content: "Sorry" })),
  );
  await expect(sent).rejects.toThrow("attachment://lost.png was not uploaded");
});

describe("a user cannot", () => {
  test.each([
    ["run an unregistered command", "other", {}, "not offered"],
    ["leave out the subcommand", "game", {}, "needs a subcommand"],
    ["leave out a required option", "game start", {}, '"mines" is required'],
    ["invent an option", "game start", { mines: 1, lives: 2 }, 'no option "lives"'],
    ["go outside an option's range", "game start", { mines: 10 }, "from 1 to 9"],
    ["invent a choice", "game start", { mines: 1, size: "huge" }, "one of small"],
  ])("%s", async (_name, command, options, reason) => {
    const { client, ann } = await setUp();
    await register(client, [startCommand]);
    await expect(ann.command(command, options)).rejects.toThrow(reason);
  });

  test("run a command without its permission, or outside its contexts and installs", async () => {
    const { client, ann } = await setUp();
    await register(client, [
      { name: "admin", description: "Admin", default_member_permissions: "32", contexts: [0] },
    ]);
    for (const user of [
      ann,
      ann.in({ dm: true }),
      ann.in({ permissions: "ManageGuild", userInstall: true }),
    ]) {
      await expect(user.command("admin")).rejects.toThrow("not offered");
    }
  });

  test("press a disabled button, or pick what is picked or not offered", async () => {
    const scene = await setUp();
    const options = [{ label: "A", value: "a", default: true }];
    const menu = await shown(
      scene,
      screen(row(button("Off", { disabled: true })), row(select([], { options }))),
    );
    await expect(scene.ann.press(menu, "Off")).rejects.toThrow("disabled");
    await expect(scene.ann.choose(menu, "a")).rejects.toThrow("already picked");
    await expect(scene.ann.choose(menu, "z", menu.selects[0])).rejects.toThrow("does not offer");
  });

  test("press on someone else's private message, or on their own after a reload", async () => {
    const scene = await setUp();
    const hand = await shown(scene, { flags: V2 | MessageFlags.Ephemeral, components: [row(button("Go"))] });
    await expect(scene.discord.user().press(hand, "Go")).rejects.toThrow("cannot see");
    scene.ann.reload();
    await expect(scene.ann.press(hand, "Go")).rejects.toThrow("gone");
  });

  test("submit a modal with a field empty or too long", async () => {
    const { ann, exchange } = await setUp();
    const form = modal(field("name", { max_length: 3 }));
    const opened = await exchange(
      () => ann.command("play"),
      (it) => answer(it, form, Callback.Modal),
    );
    await expect(ann.submit(opened)).rejects.toThrow("required");
    await expect(ann.submit(opened, "long")).rejects.toThrow("0 to 3 characters");
  });

  test("send an id that no control has, except by forging it", async () => {
    const scene = await setUp();
    const board = await shown(scene, screen(text("No buttons")));
    await expect(scene.ann.press(board, "Go")).rejects.toThrow("No button");
    const reply = await scene.exchange(
      () => scene.ann.forge.press(board, "made-up"),
      (it) => {
        assert(it.isButton());
        return it.reply(it.customId);
      },
    );
    expect(reply.text).toBe("made-up");
  });
});
