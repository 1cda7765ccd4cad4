import { Refusal } from "../../common/refusal.ts";
import { parseHexColour } from "../../render/appearance.ts";
import { playsPrivately, privacy, setNickname } from "../../services/preferences/profile.ts";
import { eraseData } from "../../services/privacy/index.ts";
import { signOutEverywhere } from "../../services/sign-in/index.ts";
import type { Answer, Context, Feature } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { downloadData } from "../privacy/download.ts";
import { note, postPrivately, update } from "../ui/answers.ts";
import { described } from "../ui/definitions.ts";
import { generalSettings } from "./choices.ts";
import { coloursForm, saveColours } from "./colours.ts";
import { type Section, sectionOf } from "./contract.ts";
import { controls } from "./controls.ts";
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

  async function redraw(
    context: Context,
    section: Section,
    change: Change = async () => context,
  ): Promise<Answer> {
    const prefersPrivate = await playsPrivately(context);
    const changed = await change();
    const shown = {
      section,
      playsPrivately: privacy.of(changed).private ?? prefersPrivate,
      notice: changed.notice,
    };
    return update(settingsScreen(changed, groups, shown));
  }

  return {
    command: {
      definition: described((say) => say.settings.command),
      run: async (context) =>
        postPrivately(
          settingsScreen(context, groups, {
            section: "looks",
            playsPrivately: await playsPrivately(context),
          }),
        ),
    },
    controls: [
      controls.show.handle((context, { section = "profile" }) => redraw(context, section)),
      controls.choose.handle(async (context, { name, game }, { values }) => {
        const found = find((group) => group.choices, name, game);
        return redraw(context, sectionOf(found), () => found.save(context, values[0]));
      }),
      controls.switch.handle(async (context, { name, on, game }) => {
        const found = find((group) => group.switches, name, game);
        return redraw(context, sectionOf(found), () => found.save(context, on));
      }),
      controls.askNickname.handle(async (context) => nicknameForm(context, controls.nickname.id({}))),
      controls.nickname.handle((context, _, { fields }) =>
        redraw(context, "profile", () => setNickname(context, fields.nickname ?? "")),
      ),
      controls.askColours.handle(async (context) => coloursForm(context)),
      controls.colours.handle(async (context, _, press) => ({
        ...(await redraw(context, "looks", () => saveColours(context, press))),
        refusesForm: !Object.values(press.fields).every(parseHexColour),
      })),
      controls.download.handle((context) => downloadData(context)),
      controls.downloadMore.handle(downloadData),
      controls.signOutEverywhere.handle((context) =>
        redraw(context, "profile", async () => {
          await signOutEverywhere(context);
          return { ...context, notice: context.say.settings.signOut.done };
        }),
      ),
      controls.askToDelete.handle(async (context) => update(deletionScreen(context))),
      controls.delete.handle(async (context, { user }) => {
        if (user !== context.userId) throw new Refusal({ code: "not-understood" });
        await eraseData(context);
        return update(note(context.say.settings.data.deleted));
      }),
    ],
  };
}
