import { Client, Events } from "discord.js";

// discord.js logged in, and nothing else. It is JavaScript, as tsx would add its own memory and time.

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.once(Events.ClientReady, () => console.log("Logged in"));
await client.login(process.env.DISCORD_TOKEN);
