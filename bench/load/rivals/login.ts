import { Client, Events, type GatewayIntentBits, type Interaction } from "discord.js";

/** Logs in to the stand-in with discord.js's defaults, and offers `/play`. */
export async function serve(
  intents: GatewayIntentBits[],
  answer: (interaction: Interaction) => Promise<unknown>,
): Promise<void> {
  const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
  if (!api) throw new Error("DISCORD_API_URL must name the stand-in.");
  const client = new Client({ intents, rest: { api } });
  client.on(Events.InteractionCreate, answer);
  client.once(Events.ClientReady, async ({ application }) => {
    await application.commands.set([{ name: "play", description: "Start a game" }]);
    console.log("Logged in");
  });
  await client.login(token);
}
