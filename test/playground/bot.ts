import { once } from "node:events";
import {
  Client,
  type ClientOptions,
  ComponentType,
  Events,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  Routes,
} from "discord.js";
import { onTestFinished } from "vitest";
import { type DiscordOptions, startDiscord, type TestDiscord, type TestUser } from "../support/discord.ts";

export const V2 = MessageFlags.IsComponentsV2;

export const text = (content: string): object => ({ type: ComponentType.TextDisplay, content });
export const row = (...components: object[]): object => ({ type: ComponentType.ActionRow, components });
export const screen = (...components: object[]): object => ({ flags: V2, components });

export function button(id: string, fields: object = {}): object {
  return { type: ComponentType.Button, style: 2, custom_id: id, label: id, ...fields };
}

export function select(values: string[], fields: object = {}): object {
  const options = values.map((value) => ({ value, label: value.toUpperCase() }));
  return { type: ComponentType.StringSelect, custom_id: "select", options, ...fields };
}

export function gallery(name: string, description = "A board"): object {
  return {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: `attachment://${name}` }, description }],
  };
}

export function field(id: string, fields: object = {}): object {
  const component = { type: ComponentType.TextInput, style: 1, custom_id: id, ...fields };
  return { type: ComponentType.Label, label: id.toUpperCase(), component };
}

export const modal = (...components: object[]): object => ({ custom_id: "form", title: "Form", components });

/** As much of a PNG as the stand-in reads. */
export function png(name: string, width = 100, height = 100): RawFile & { data: Buffer } {
  const data = Buffer.alloc(24);
  data.write("\x89PNG", "latin1");
  data.writeUInt32BE(width, 16);
  data.writeUInt32BE(height, 20);
  return { name, data };
}

/** Answers without discord.js's builders, which would catch some mistakes before the stand-in could. */
export function answer(
  interaction: Interaction,
  data?: object,
  type: InteractionResponseType = InteractionResponseType.ChannelMessageWithSource,
  files?: RawFile[],
): Promise<unknown> {
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  return interaction.client.rest.post(route, { body: { type, data }, files, auth: false });
}

export async function logIn(
  { apiUrl, token }: { apiUrl: string; token: string },
  options: Partial<ClientOptions> = {},
): Promise<Client<true>> {
  const client = new Client({ intents: [], rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return ready;
}

async function nextInteraction(client: Client): Promise<Interaction> {
  const [interaction] = await once(client, Events.InteractionCreate);
  return interaction;
}

export function register(client: Client<true>, commands: object[]): Promise<unknown> {
  return client.rest.put(Routes.applicationCommands(client.application.id), { body: commands });
}

export interface Scene {
  readonly discord: TestDiscord;
  readonly client: Client<true>;
  readonly ann: TestUser;
  /** Takes a user's action, and has the bot respond to it. */
  exchange<Result>(
    act: () => Promise<Result>,
    respond: (it: Interaction) => Promise<unknown>,
  ): Promise<Result>;
  /** An interaction of `/play`, for the test to answer. What the user sees of it is ignored. */
  pending(user?: TestUser): Promise<Interaction>;
}

/** A stand-in and a real discord.js client with the command `/play`, both closed after the test. */
export async function setUp(options: DiscordOptions = {}): Promise<Scene> {
  const discord = await startDiscord(options);
  onTestFinished(discord.close);
  const client = await logIn(discord);
  const installs = options.userInstall === false ? [0] : [0, 1];
  await register(client, [{ name: "play", description: "Play", integration_types: installs }]);
  const ann = discord.user({ name: "Ann" });
  return {
    discord,
    client,
    ann,
    exchange: async (act, respond) => (await Promise.all([nextInteraction(client).then(respond), act()]))[1],
    pending: (user = ann) => {
      const actor = { user, place: user.place, locale: "en-US" };
      void discord.standIn.clientOf(actor).command("play");
      return nextInteraction(client);
    },
  };
}
