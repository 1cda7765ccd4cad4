import {
  InteractionResponseType as Callback,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
} from "discord.js";
import { assert, describe, expect, test } from "vitest";
import { homeChannelId, until } from "../support/discord.ts";
import { answer, field, logIn, modal, setUp } from "./bot.ts";

const hello = { content: "Hello" };

function edit(it: Interaction, messageId?: string): Promise<unknown> {
  return it.client.rest.patch(Routes.webhookMessage(it.applicationId, it.token, messageId), {
    body: hello,
    auth: false,
  });
}

function followUp(it: Interaction): Promise<unknown> {
  return it.client.rest.post(Routes.webhook(it.applicationId, it.token), { body: hello, auth: false });
}

describe("an interaction refuses", () => {
  test("a second answer", async () => {
    const { discord, pending } = await setUp();
    const it = await pending();
    await answer(it, hello);
    await expect(answer(it, hello)).rejects.toMatchObject({ status: 400, code: 40060 });
    expect(discord.violations).toMatchObject([{ code: 40060, interactionId: it.id }]);
  });

  test("an answer after the deadline", async () => {
    const { discord, pending } = await setUp({ answerWithinMs: 1 });
    const it = await pending();
    await until(() => discord.violations.some(({ reason }) => reason.startsWith("No answer")));
    await expect(answer(it, hello)).rejects.toMatchObject({ status: 404, code: 10062 });
  });

  test("an update to a command, which has no message", async () => {
    const { pending } = await setUp();
    await expect(answer(await pending(), hello, Callback.UpdateMessage)).rejects.toThrow(
      "no message to update",
    );
  });

  test("a modal in answer to a modal", async () => {
    const { ann, exchange } = await setUp();
    const open = (it: Interaction): Promise<unknown> => answer(it, modal(field("a")), Callback.Modal);
    const opened = await exchange(() => ann.command("play"), open);
    await expect(exchange(() => ann.submit(opened, "a"), open)).rejects.toThrow("cannot answer a modal");
  });

  test("a follow-up before the answer", async () => {
    const { pending } = await setUp();
    await expect(followUp(await pending())).rejects.toMatchObject({ status: 404, code: 10015 });
  });

  test("an edit once the token is more than 15 minutes old", async () => {
    let now = Date.now();
    const { pending } = await setUp({ now: () => now });
    const it = await pending();
    await answer(it, hello);
    now += 15 * 60_000;
    await edit(it);
    now += 1;
    await expect(edit(it)).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test("an edit of another interaction's message", async () => {
    const { ann, pending } = await setUp();
    await answer(await pending(), hello);
    const second = await pending();
    await answer(second, hello);
    await expect(edit(second, ann.sees()[0]?.id)).rejects.toMatchObject({ code: 10008 });
  });

  test("an edit of a deleted message, and does not blame the bot", async () => {
    const { discord, ann, pending } = await setUp();
    const it = await pending();
    await answer(it, hello);
    ann.sees().forEach(discord.deleteMessage);
    await expect(edit(it)).rejects.toMatchObject({ status: 404, code: 10008 });
    expect(discord.violations).toEqual([]);
  });
});

describe("under a user install", () => {
  test("the sixth follow-up is refused", async () => {
    const { ann, pending } = await setUp();
    const it = await pending(ann.in({ userInstall: true }));
    await answer(it, hello);
    for (let count = 0; count < 5; count++) await followUp(it);
    await expect(followUp(it)).rejects.toMatchObject({ code: 40094 });
  });

  test("an answer can be forced private, and the bot can tell before and after", async () => {
    const { discord, ann, pending } = await setUp();
    const it = await pending(ann.in({ userInstall: true, forcePrivate: true }));
    assert(it.isRepliable());
    expect(it.authorizingIntegrationOwners).toMatchObject({ guildId: null, userId: ann.id });
    expect([it.appPermissions, it.memberPermissions].map((bits) => bits?.has("UseExternalApps"))).toEqual([
      false,
      false,
    ]);
    const response = await it.reply({ ...hello, withResponse: true });
    expect(response.interaction.responseMessageEphemeral).toBe(true);
    expect(response.resource?.message?.flags.has(MessageFlags.Ephemeral)).toBe(true);
    expect(discord.user().sees()).toEqual([]);
  });
});

describe("a channel route", () => {
  const messages = Routes.channelMessages(homeChannelId);

  test("answers 403", async () => {
    const { client } = await setUp();
    await expect(client.rest.post(messages, { body: hello })).rejects.toMatchObject({
      status: 403,
      code: 50001,
    });
  });

  test("once permitted, lets a bot with the Guilds intent send and edit", async () => {
    const { discord, ann } = await setUp({ channelMessages: true });
    const channel = (await logIn(discord, { intents: ["Guilds"] })).channels.cache.get(homeChannelId);
    assert(channel?.isSendable());
    await (await channel.send("One")).edit("Two");
    expect(ann.sees()).toMatchObject([{ text: "Two" }]);
  });

  test("once permitted, still cannot reach a private message", async () => {
    const { client, ann, pending } = await setUp({ channelMessages: true });
    await answer(await pending(), { ...hello, flags: MessageFlags.Ephemeral });
    const sent = client.rest.patch(`${messages}/${ann.sees()[0]?.id}`, { body: hello });
    await expect(sent).rejects.toMatchObject({ code: 10008 });
  });

  test("pings only a role that may be mentioned, and a thread needs its own permission", async () => {
    const { discord, client, ann } = await setUp({ channelMessages: true });
    const guild = discord.standIn.world.guilds.get(`${ann.place.guildId}`);
    const content = guild.roles.map(({ id }) => `<@&${id}>`).join();
    await client.rest.post(messages, { body: { content } });
    expect(ann.sees()[0]?.pings).toEqual([guild.roles.find(({ name }) => name === "Players")?.id]);

    const thread = { guildId: guild.id, channelId: "1300000000000000002", isThread: true };
    discord.standIn.world.guilds.botPermissions(thread);
    guild.denied = PermissionFlagsBits.SendMessagesInThreads;
    const sent = client.rest.post(Routes.channelMessages(thread.channelId), { body: hello });
    await expect(sent).rejects.toMatchObject({ code: 50013 });
  });

  test("once permitted, is refused beyond 50 requests a second", async () => {
    const now = Date.now();
    const { discord } = await setUp({ channelMessages: true, now: () => now });
    const request = {
      method: "POST",
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify(hello),
    };
    while (discord.requests.length < 50) await (await fetch(discord.apiUrl + messages, request)).text();
    expect(discord.violations).toEqual([]);
    const refused = await fetch(discord.apiUrl + messages, request);
    expect([refused.status, refused.headers.get("x-ratelimit-global")]).toEqual([429, "true"]);
  });
});

describe("an injected fault", () => {
  test.each([500, 429] as const)("of %i is retried by discord.js", async (error) => {
    const { discord, ann, exchange } = await setUp();
    discord.failNext({ on: "answer", error });
    const reply = await exchange(
      () => ann.command("play"),
      (it) => answer(it, hello),
    );
    expect(reply.text).toBe("Hello");
    expect(discord.requests.slice(-2).map(({ status }) => status)).toEqual([error, 204]);
  });

  test("after the effect turns the retry into 40060, and does not blame the bot", async () => {
    const { discord, ann, pending } = await setUp();
    discord.failNext({ on: "answer", error: 502, afterEffect: true });
    await expect(answer(await pending(), hello)).rejects.toMatchObject({ code: 40060 });
    expect(ann.sees()).toHaveLength(1);
    expect(discord.violations).toEqual([]);
  });

  test.each([10062, 40060] as const)("of %i fails the user's action at once", async (error) => {
    const { discord, ann, exchange } = await setUp();
    discord.failNext({ on: "answer", error });
    const reply = await exchange(
      () => ann.command("play"),
      (it) => expect(answer(it, hello)).rejects.toMatchObject({ code: error }),
    );
    expect(reply.kind).toBe("failed");
  });

  test("waits for its kind of request, and strikes once", async () => {
    const { discord, pending } = await setUp();
    discord.failNext({ on: "edit", error: 10008 });
    const it = await pending();
    await answer(it, hello);
    await expect(edit(it)).rejects.toMatchObject({ code: 10008 });
    await expect(edit(it)).resolves.toMatchObject(hello);
  });
});
