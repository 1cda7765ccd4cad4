import { type APIComponentInContainer, ComponentType } from "discord-api-types/v10";
import { z } from "zod";
import { languages } from "../../common/languages.ts";
import { type Sentences, sentences } from "../../i18n/index.ts";
import type { PostReason, PostSettings } from "../../services/posts/settings.ts";
import type { Context, Screen } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  button,
  divider,
  type Maybe,
  panel,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";
import { plain, timeOfDay } from "../ui/markdown.ts";
import { grantForProblem, grantForRefusal } from "./grant.ts";

const use = z.enum(["ping", "champion"]);
type RoleUse = z.infer<typeof use>;

export const postControls = {
  here: control("admin-post-here", {}),
  open: control("admin-post", {}),
  hour: control("admin-post-hour", {}),
  language: control("admin-post-language", {}),
  role: control("admin-post-role", { use, uses: field.count }),
  noRole: control("admin-post-no-role", { use }),
  preview: control("admin-post-preview", {}),
  records: control("admin-post-records", { areOff: field.flag }),
  off: control("admin-post-off", {}),
};

function statusLines(settings: PostSettings | null, { post }: Sentences): Maybe<string>[] {
  if (!settings) return [post.admin.isOff];
  const { channelId, nextAt, pause, roleProblem } = settings;
  const channel = `<#${channelId}>`;
  return [
    pause
      ? `⏸️ ${post.admin.pauses[pause](channel)} ${post.admin.howToResume}`
      : post.admin.isOn(channel, timeOfDay(nextAt)),
    roleProblem && `⚠️ ${post.admin.roleProblems[roleProblem]}`,
  ];
}

/** Its part of the first screen of `/admin`. */
export function postSection(settings: PostSettings | null, context: Context): APIComponentInContainer[] {
  const { say } = context;
  const { heading, here, settings: label } = say.post.admin;
  return [
    text(`**${heading}**`, ...statusLines(settings, say)),
    row(
      button(postControls.here.id({}), {
        label: here,
        colour: settings && !settings.pause ? "grey" : "green",
      }),
      settings && button(postControls.open.id({}), { label }),
      grantForProblem(context, settings),
    ),
  ];
}

export interface Extras {
  readonly notice?: string;
  /** The refusal that the notice tells of. */
  readonly reason?: PostReason;
  /** Empties the role selects. */
  readonly uses?: number;
}

export function postSettingsScreen(
  settings: PostSettings,
  context: Context,
  back: Button,
  { notice, reason, uses = 0 }: Extras,
): Screen {
  const { say } = context;
  const { admin } = say.post;
  const resume = settings.pause && button(postControls.here.id({}), { label: admin.here, colour: "green" });
  const grant = (reason && grantForRefusal(context, settings, reason)) ?? grantForProblem(context, settings);
  const hours = Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: admin.atHour(admin.clock(hour)),
    emoji: "🕒",
    chosen: hour === settings.hour,
  }));
  const spoken = languages.map((value) => ({
    value,
    label: sentences[value].post.admin.inThisLanguage,
    emoji: "💬",
    chosen: value === settings.language,
  }));
  const roleRows = (use: RoleUse, roleId: string | null): Maybe<Row | ReturnType<typeof text>>[] => {
    const words = admin.roles[use];
    return [
      text(
        `**${words.heading}**`,
        roleId ? words.is(`<@&${roleId}>`) : words.isNone,
        use === "champion" && `-# ${admin.roles.unseenChannels}`,
      ),
      row({
        type: ComponentType.RoleSelect,
        custom_id: postControls.role.id({ use, uses }),
        placeholder: words.pick,
      }),
      roleId && row(button(postControls.noRole.id({ use }), { label: words.clear })),
    ];
  };
  return screen([
    panel([
      text(
        `### ${admin.heading}`,
        notice,
        ...statusLines(settings, say),
        `-# ${admin.quietDays} ${admin.hoursAreIn(plain(settings.zone))}`,
      ),
      (resume || grant) && row(resume, grant),
      select(postControls.hour.id({}), admin.pickHour, hours),
      select(postControls.language.id({}), admin.pickLanguage, spoken),
      divider(),
      ...roleRows("ping", settings.pingRoleId),
      ...roleRows("champion", settings.championRoleId),
      divider(),
      row(
        back,
        button(postControls.preview.id({}), { label: admin.preview }),
        button(postControls.off.id({}), { label: admin.turnOff, colour: "red" }),
      ),
    ]),
  ]);
}
