import { z } from "zod";
import { control, field } from "../ui/controls.ts";
import { sections } from "./contract.ts";

/** `game` is left out for a general setting. Without it, the first setting of that name is meant. */
const game = z.string().optional();

export const controls = {
  show: control("set.show", { section: z.enum(sections).optional() }),
  choose: control("set.choose", { name: z.string(), game }),
  switch: control("set.switch", { name: z.string(), on: field.flag, game }),
  askNickname: control("set.ask-nickname", {}),
  nickname: control("set.nickname", {}),
  askColours: control("set.ask-colours", {}),
  colours: control("set.colours", {}),
  download: control("set.download", {}),
  /** It names no player: whoever presses it gets their own data. */
  downloadMore: control("set.download-more", {
    part: field.count,
    section: field.count,
    at: field.count,
    skip: field.count,
  }),
  signOutEverywhere: control("set.sign-out", {}),
  askToDelete: control("set.ask-delete", {}),
  delete: control("set.delete", { user: field.userId }),
};
