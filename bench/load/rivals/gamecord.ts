import { createRequire } from "node:module";
import { GatewayIntentBits, type Interaction } from "discord.js";
import { serve } from "./login.ts";

interface Gamecord {
  Minesweeper: new (options: {
    message: Interaction;
    isSlashGame: boolean;
  }) => { startGame(): Promise<void> };
}

const { Minesweeper } = createRequire(import.meta.url)("discord-gamecord") as Gamecord;

// It edits its board through the channel, which the library must therefore know.
await serve([GatewayIntentBits.Guilds], async (interaction) => {
  if (interaction.isChatInputCommand())
    await new Minesweeper({ message: interaction, isSlashGame: true }).startGame();
});
