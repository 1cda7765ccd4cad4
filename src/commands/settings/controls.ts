import { z } from "zod";
import { control, field } from "../ui/controls.ts";

const choiceNames = ["language", "display", "controls", "theme", "deck", "back"] as const;
export type ChoiceName = (typeof choiceNames)[number];

const switchNames = ["follows", "private", "animations", "global"] as const;
export type SwitchName = (typeof switchNames)[number];

export const controls = {
  show: control("set.show", {}),
  choose: control("set.choose", { name: z.enum(choiceNames) }),
  switch: control("set.switch", { name: z.enum(switchNames), on: field.flag }),
  askNickname: control("set.ask-nickname", {}),
  nickname: control("set.nickname", {}),
  askColours: control("set.ask-colours", {}),
  colours: control("set.colours", {}),
  download: control("set.download", {}),
  askToDelete: control("set.ask-delete", {}),
  delete: control("set.delete", { user: field.userId }),
};
