import { randomBytes } from "node:crypto";
import { type BaseMessageOptions, ButtonStyle, ComponentType } from "discord.js";
import { serve } from "./login.ts";

// The least that a bot with a picture can do: no game, no drawing and no database.

const side = 5;
const picture = randomBytes(15_000);

/** The ids differ from those of the last board, so that a player can tell that it is a new one. */
function board(stamp: string): BaseMessageOptions {
  return {
    files: [{ name: "board.png", attachment: picture }],
    components: Array.from({ length: side }, (_, row) => ({
      type: ComponentType.ActionRow,
      components: Array.from({ length: side }, (_, column) => ({
        type: ComponentType.Button,
        style: ButtonStyle.Primary,
        label: "?",
        custom_id: `${stamp}:${row}:${column}`,
      })),
    })),
  };
}

await serve([], async (interaction) => {
  if (interaction.isChatInputCommand()) await interaction.reply(board(interaction.id));
  else if (interaction.isButton()) await interaction.update({ ...board(interaction.id), attachments: [] });
});
