import { type Answer, type Context, type Feature, Refusal } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { note, postPrivately, screen, update } from "../ui/answers.ts";
import { download, text } from "../ui/components.ts";
import { described } from "../ui/definitions.ts";
import { settings, switches } from "./choices.ts";
import { coloursForm, saveColours } from "./colours.ts";
import { controls } from "./controls.ts";
import { dataUpload, deleteData } from "./data.ts";
import { nicknameForm, saveNickname } from "./nickname.ts";
import { deletionScreen, settingsScreen } from "./screen.ts";

async function redraw(changed: Promise<Context> | Context): Promise<Answer> {
  return update(await settingsScreen(await changed));
}

export function settingsFeature(games: readonly GameFeature[]): Feature {
  return {
    command: {
      definition: described((say) => say.settings.command),
      run: async (context) => postPrivately(await settingsScreen(context)),
    },
    controls: [
      controls.show.handle((context) => redraw(context)),
      controls.choose.handle((context, { name }, { values }) =>
        redraw(settings[name].save(context, values[0])),
      ),
      controls.switch.handle((context, { name, on }) => redraw(switches[name].save(context, on))),
      controls.askNickname.handle(async (context) => nicknameForm(context, controls.nickname.id({}))),
      controls.nickname.handle((context, _, entered) => redraw(saveNickname(context, entered))),
      controls.askColours.handle(async (context) => coloursForm(context)),
      controls.colours.handle((context, _, entered) => saveColours(context, entered)),
      controls.download.handle(async (context) => {
        const upload = await dataUpload(context);
        return postPrivately(
          screen([text(context.say.settings.data.downloaded), download(upload)], [upload]),
        );
      }),
      controls.askToDelete.handle(async (context) => update(deletionScreen(context))),
      controls.delete.handle(async (context, { user }) => {
        if (user !== context.caller.userId) throw new Refusal(context.say.common.problems.notUnderstood);
        await deleteData(context, games);
        return update(note(context.say.settings.data.deleted));
      }),
    ],
  };
}
