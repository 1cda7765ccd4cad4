import { Refusal } from "../../refusal.ts";
import { eraseData, playsPrivately, privacy, setNickname } from "../../services/players.ts";
import type { Answer, Context, Feature } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { note, postPrivately, update } from "../ui/answers.ts";
import { described } from "../ui/definitions.ts";
import { generalSettings } from "./choices.ts";
import { coloursForm, saveColours } from "./colours.ts";
import { controls } from "./controls.ts";
import { downloadData } from "./download.ts";
import { nicknameForm } from "./nickname.ts";
import { deletionScreen, type NamedGroup, settingsScreen } from "./screen.ts";

type Change = () => Promise<Context & { readonly notice?: string }>;

export function settingsFeature(games: readonly GameFeature[]): Feature {
  const groups: NamedGroup[] = [
    generalSettings,
    ...games.map(({ settings, hosted }) => ({ ...settings, game: hosted.rules.name })),
  ];

  function find<Found>(
    among: (group: NamedGroup) => Readonly<Record<string, Found>> | undefined,
    name: string,
    game?: string,
  ): Found {
    const entries = groups.flatMap((group) =>
      game && game !== group.game ? [] : Object.entries(among(group) ?? {}),
    );
    const found = entries.find(([key]) => key === name)?.[1];
    if (!found) throw new Refusal({ code: "not-understood" });
    return found;
  }

  async function redraw(context: Context, change: Change = async () => context): Promise<Answer> {
    const usually = await playsPrivately(context);
    const changed = await change();
    return update(settingsScreen(changed, groups, privacy.of(changed).private ?? usually, changed.notice));
  }

  return {
    command: {
      definition: described((say) => say.settings.command),
      run: async (context) => postPrivately(settingsScreen(context, groups, await playsPrivately(context))),
    },
    controls: [
      controls.show.handle((context) => redraw(context)),
      controls.choose.handle((context, { name, game }, { values }) =>
        redraw(context, () => find((group) => group.choices, name, game).save(context, values[0])),
      ),
      controls.switch.handle((context, { name, on, game }) =>
        redraw(context, () => find((group) => group.switches, name, game).save(context, on)),
      ),
      controls.askNickname.handle(async (context) => nicknameForm(context, controls.nickname.id({}))),
      controls.nickname.handle((context, _, { fields }) =>
        redraw(context, () => setNickname(context, fields.nickname ?? "")),
      ),
      controls.askColours.handle(async (context) => coloursForm(context)),
      controls.colours.handle((context, _, press) => redraw(context, () => saveColours(context, press))),
      controls.download.handle((context) => downloadData(context)),
      controls.downloadMore.handle(downloadData),
      controls.askToDelete.handle(async (context) => update(deletionScreen(context))),
      controls.delete.handle(async (context, { user }) => {
        if (user !== context.userId) throw new Refusal({ code: "not-understood" });
        await eraseData(context);
        return update(note(context.say.settings.data.deleted));
      }),
    ],
  };
}
